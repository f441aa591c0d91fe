import { describeValue, HmError } from './error.js';

/** Edits that turn one word into the other, where swapping two neighbours is one edit. */
function editDistance(a: string, b: string): number {
  let beforeLast: number[] = [];
  let last = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(last[j] + 1, row[j - 1] + 1, last[j - 1] + Number(a[i - 1] !== b[j - 1]));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        row[j] = Math.min(row[j], beforeLast[j - 2] + 1);
      }
    }
    [beforeLast, last] = [last, row];
  }
  return last[b.length];
}

/** A name without its case, spaces and separators. */
export const simplify = (word: string): string =>
  word
    .slice(0, 100)
    .toLowerCase()
    .replace(/[\s_.-]/g, '');

/** The known name that `name` is most likely a misspelling of, if any is near enough. */
export function nearestName(name: string, known: readonly string[]): string | undefined {
  const typed = simplify(name);
  let nearest: string | undefined;
  let least = Math.floor(typed.length / 3) + 1;
  for (const candidate of known) {
    const distance = editDistance(typed, simplify(candidate));
    if (distance < least) [nearest, least] = [candidate, distance];
  }
  return nearest;
}

/** The sentence that follows "no such name": the nearest known name, or else a list of them. */
export function suggestName(name: string, known: readonly string[]): string {
  const nearest = nearestName(name, known);
  if (nearest !== undefined) return `Did you mean ${describeValue(nearest)}?`;
  if (known.length === 0) return 'There are none.';
  const shown = known.slice(0, 30).map(describeValue).join(', ');
  return `The names are ${shown}${known.length > 30 ? ', …' : '.'}`;
}

/** The error for an option, `owner`, that names a column which is not among `names`. */
export function noSuchColumn(owner: string, name: string, names: readonly string[]): HmError {
  return new HmError(
    'missing-column',
    `${owner} names ${describeValue(name)}, but there is no such column. ${suggestName(name, names)}`,
  );
}
