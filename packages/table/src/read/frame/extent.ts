import { textOf, type RawRow } from '../formats/records.js';
import { columnLooks, filledCount, isBlank, lookOf, type Look } from './sample.js';

/** The details of an export end within this many rows. */
const MAX_DETAILS = 20;
/** So many rows of values at the foot of the sample are no preamble and no footer. */
const ENOUGH_ROWS = 16;

export const isValue = (look: Look): boolean => look === 'number' || look === 'time';

/**
 * The form of a file's data: the looks of the columns in its weightiest stretch of rows. A row of
 * words alone ends a stretch, and wide rows weigh most, so that no preamble has a say.
 */
export function formOf(rows: readonly RawRow[]): Look[] {
  let best = { rows, weight: 0 };
  let stretch = { rows: [] as RawRow[], weight: 0 };
  for (let i = rows.length - 1; i >= 0 && stretch.rows.length < ENOUGH_ROWS; i--) {
    const row = rows[i];
    const values = row.filter((cell) => isValue(lookOf(cell))).length;
    if (values === 0 && row.some((cell) => lookOf(cell) === 'word'))
      stretch = { rows: [], weight: 0 };
    if (values === 0) continue;
    stretch.rows.unshift(row);
    stretch.weight += values ** 2;
    if (stretch.weight > best.weight) best = stretch;
  }
  const widths = best.rows.map((row) => row.findLastIndex((cell) => !isBlank(cell)) + 1);
  return columnLooks(best.rows, Math.max(0, ...widths));
}

/** How many of a row's cells agree with a form's numbers and times, and how many do not. */
export function fit(
  row: RawRow,
  form: readonly Look[],
): { agree: number; differ: number; isData: boolean } {
  const margin = form.findIndex((look) => look !== 'blank');
  let agree = 0;
  let differ = 0;
  form.forEach((look, j) => {
    if (!isValue(look) && j >= margin) return;
    const own = lookOf(row[j]);
    if (own === 'blank' || own === 'status') return;
    if (own === look) agree++;
    else differ++;
  });
  // Tags may be numbers and status words may be anything, but a time column tells them apart.
  const stamp = lookOf(row[form.indexOf('time')]);
  return { agree, differ, isData: stamp === 'time' || (stamp !== 'word' && agree > differ) };
}

/** Whether an empty row, new names and data follow: then "Rows, 120" was a detail of the export. */
function isSetOff(rows: readonly RawRow[], at: number, form: readonly Look[]): boolean {
  const gap = rows.findIndex((row, i) => i > at && i <= MAX_DETAILS && filledCount(row) === 0);
  const [names, data] = [rows.at(gap + 1), rows.at(gap + 2)];
  if (gap < 0 || !names || !data || fit(names, form).agree > 0 || filledCount(names) < 2)
    return false;
  const textIn = (row: RawRow): string => row.map(textOf).join();
  return fit(data, form).isData && !rows.slice(0, at).some((row) => textIn(row) === textIn(names));
}

/** The first row that is surely data, or the number of rows if none is. One that starts with a label is not. */
export function firstDataRow(rows: readonly RawRow[], form: readonly Look[]): number {
  const width = form.filter((look) => look !== 'blank').length;
  const first = rows.findIndex((row, i) => {
    if (!fit(row, form).isData || (form[0] !== 'word' && lookOf(row[0]) === 'word')) return false;
    const filled = filledCount(row);
    return filled > 2 || (filled * 2 > width && !isSetOff(rows, i, form));
  });
  return first < 0 ? rows.length : first;
}
