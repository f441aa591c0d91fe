import { CellClassifier, cleanText } from '../cells/classify.js';
import { isNumber, isStatus, isTime, Kind } from '../cells/kinds.js';
import { textOf, type RawCell, type RawRow } from '../formats/records.js';

/** A cell, as coarsely as finding the table in a file needs. */
export type Look = 'blank' | 'number' | 'time' | 'status' | 'word';

const classifier = /* @__PURE__ */ new CellClassifier();

export function lookOf(cell: RawCell): Look {
  const kind = classifier.classify(cell);
  if (kind === Kind.blank) return 'blank';
  if (isNumber(kind)) return 'number';
  return isTime(kind) ? 'time' : isStatus(kind) ? 'status' : 'word';
}

export const isBlank = (cell: RawCell): boolean =>
  cell == null || (typeof cell === 'string' && cleanText(cell) === '');

export const textsOf = (row: RawRow): string[] =>
  Array.from(row, (cell) => cleanText(textOf(cell)));

export const filledCount = (row: readonly RawCell[]): number =>
  row.filter((cell) => !isBlank(cell)).length;

/** Enough rows to tell a column's look. */
const VOTERS = 12;

/** The commonest look in each column, going by its last cells, which lie below any title. */
export function columnLooks(rows: readonly RawRow[], width: number): Look[] {
  return Array.from({ length: width }, (_, j) => {
    const votes = { time: 0, number: 0, word: 0, status: 0, blank: 0 };
    for (let i = rows.length - 1, cast = 0; i >= 0 && cast < VOTERS; i--) {
      if (isBlank(rows[i][j])) continue;
      votes[lookOf(rows[i][j])]++;
      cast++;
    }
    const { time, number, word, status } = votes;
    if (time + number + word + status === 0) return 'blank';
    // In a short file the title and the header vote too.
    if (time > 0 && time >= number && time + 3 >= word) return 'time';
    return number > 0 && number + 3 >= word ? 'number' : 'word';
  });
}
