import { describeValue, HmError } from '../error.js';
import { isMissing, levelOf, type Place } from './cells.js';
import { kindOfText, numberInText } from './text.js';

function unclear(cells: ArrayLike<unknown>, place: Place): HmError {
  const texts = Array.from(cells, (cell) => (typeof cell === 'string' ? cell : ''));
  const unread = texts.findIndex((text) => numberInText(text) === undefined);
  const row = unread >= 0 ? unread : texts.findIndex((text) => /^0\d/.test(text));
  return new HmError(
    'ambiguous',
    `${place(row)} is ${describeValue(cells[row])}, so the column could hold quantities or codes. Convert it to numbers or dates, with null for what is missing, or name it in the option categorical.`,
    { remedy: { option: 'categorical' } },
  );
}

/** The sorted levels of a column that is declared a category, whatever its cells are. */
export function declaredLevels(cells: ArrayLike<unknown>, place: Place): string[] | undefined {
  const levels = new Set<string | undefined>();
  for (let i = 0; i < cells.length; i++) levels.add(levelOf(cells[i], place, i));
  levels.delete(undefined);
  return levels.size > 0 ? ([...levels] as string[]).sort() : undefined;
}

/**
 * The sorted levels of a column of text, or `undefined` for a column of numbers.
 *
 * @param readsText - Whether text may stand for numbers. If not, all text is a category.
 */
export function levelsOf(
  cells: ArrayLike<unknown>,
  place: Place,
  readsText: boolean,
): string[] | undefined {
  if (ArrayBuffer.isView(cells)) return undefined;
  const distinct = new Set<string>();
  let count = 0;
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    if (isMissing(cell)) continue;
    count++;
    if (typeof cell === 'string') distinct.add(cell);
    else {
      const word = [...distinct].find((text) => numberInText(text) === undefined);
      if (word === undefined) return undefined;
      throw new HmError(
        'invalid-value',
        `${place(i)} is ${describeValue(cell)}, but earlier rows hold text such as ${describeValue(word)}. Make the column all numbers or all text.`,
      );
    }
  }
  if (count === 0) return undefined;
  const levels = [...distinct];
  const kind = readsText ? kindOfText(levels, count) : 'category';
  if (kind === 'unclear') throw unclear(cells, place);
  return kind === 'category' ? levels.sort() : undefined;
}
