import { HmError } from '@hm/core';
import { cleanText } from '../cells/classify.js';
import { isTimeName } from '../cells/names.js';
import { textOf, type RawRow } from '../formats/records.js';
import type { Notes } from '../notes.js';
import { filledCount, lookOf, type Look } from './sample.js';

/** Where a table stands among the first rows of a file. */
export interface Header {
  /** The header's cells, as text. Empty if there is no header. */
  cells: string[];
  /** The row of group or tag names above it. */
  groups: string[];
  units: string[];
  /** The position of the first row of data. */
  start: number;
}

const UNIT = new RegExp(
  `^(${[
    '[[(].*[\\])]',
    '[-–%‰€$£]|(wt|vol)\\.? ?%|[°º] ?[CFK]?|deg ?[CF]?|[CFK]',
    '[kmµcdhgn]?(m[23²³]?|g|t|Pa|bar[ag]?|Wh?|VA|var|V|A|J|l|s|Hz|cal|mol)',
    'units?|h|min|sec|pp[mb]|psi[ag]?|rpm|lbs?|tons?|pcs|EUR|USD|UTC',
    '[^/]{1,8}/[^/]{1,6}|[dmyhs:/. -]{5,}',
  ].join('|')})$`,
  'i',
);

/** Export details end within this many rows, and units and descriptions within this many of the header. */
const [MAX_DETAILS, MAX_SUBHEADERS] = [20, 3];

const textsOf = (row: RawRow | undefined): string[] =>
  Array.from(row ?? [], (cell) => cleanText(textOf(cell)));

const filledTexts = (row: RawRow): string[] => textsOf(row).filter((text) => text !== '');

function isUnitRow(row: RawRow): boolean {
  const texts = filledTexts(row);
  const units = texts.filter((text) => UNIT.test(text) && !/^(n\/a|i\/o .*|#.*)$/i.test(text));
  return units.length > 0 && units.length * 2 >= texts.length;
}

/** How a row's cells agree with the columns of numbers and times below. */
function fit(
  row: RawRow,
  looks: readonly Look[],
): { agree: number; differ: number; isData: boolean } {
  let agree = 0;
  let differ = 0;
  looks.forEach((look, j) => {
    if (look !== 'number' && look !== 'time') return;
    const own = lookOf(row[j]);
    if (own === look) agree++;
    else if (own !== 'blank' && own !== 'status') differ++;
  });
  // Tags may be numbers and status words may be anything, but a time column tells them apart.
  const stamp = lookOf(row[looks.indexOf('time')]);
  return { agree, differ, isData: stamp === 'time' || (stamp !== 'word' && agree > differ) };
}

/** Whether an empty row, new names and data follow: then "Rows, 120" was a detail of the export. */
function isSetOff(rows: readonly RawRow[], at: number, looks: readonly Look[]): boolean {
  const gap = rows.findIndex((row, i) => i > at && i <= MAX_DETAILS && filledCount(row) === 0);
  const [names, data] = [rows.at(gap + 1), rows.at(gap + 2)];
  if (gap < 0 || !names || !data || fit(names, looks).agree > 0 || filledCount(names) < 2)
    return false;
  const text = textsOf(names).join();
  return fit(data, looks).isData && !rows.slice(0, at).some((row) => textsOf(row).join() === text);
}

/** The first row that is surely data, or the number of rows if none is. */
function firstDataRow(rows: readonly RawRow[], looks: readonly Look[], width: number): number {
  const first = rows.findIndex((row, i) => {
    const filled = filledCount(row);
    return (
      fit(row, looks).isData && (filled > 2 || (filled * 2 > width && !isSetOff(rows, i, looks)))
    );
  });
  return first < 0 ? rows.length : first;
}

/** Many different names score high; a title, a row of groups or a `Plant:` label scores low. */
function headerScore(row: RawRow, looks: readonly Look[]): number {
  const names = filledTexts(row).filter((text) => !/^#\s|:$/.test(text));
  const namesTime = isTimeName(textOf(row[looks.indexOf('time')]));
  return names.length + new Set(names).size + (namesTime ? 1.5 : 0);
}

/** The best-scoring row above the data, or -1 if the data has no header. */
function findHeaderRow(rows: readonly RawRow[], looks: readonly Look[]): number {
  const width = looks.filter((look) => look !== 'blank').length;
  if (!looks.includes('number') && !looks.includes('time')) {
    return rows.findIndex((row) => filledCount(row) * 2 > width);
  }
  const end = firstDataRow(rows, looks, width);
  let best = -1;
  let most = -1;
  let isAfterGap = false;
  for (const [i, row] of rows.slice(0, end).entries()) {
    const filled = filledCount(row);
    if (filled === 0) isAfterGap = true;
    if (filled * 2 < width || fit(row, looks).isData) continue;
    // Names such as C, S and V look like units, but not below a mere title.
    const isBelowNames =
      best >= 0 && !isAfterGap && filledCount(rows[best]) >= Math.max(2, filled - 1);
    if (isBelowNames && most > filled + 1 && isUnitRow(row)) continue;
    const score = headerScore(row, looks);
    if (score > most || (score === most && isAfterGap))
      [best, most, isAfterGap] = [i, score, false];
  }
  return best < 0 && end < rows.length && isNumberedHeader(rows[end], looks) ? end : best;
}

/** "Heat, 1, 2, 3" or "Plant, 2019, 2020": a word above numbers, or a word and then numbers that count up. */
function isNumberedHeader(row: RawRow, looks: readonly Look[]): boolean {
  if (looks.includes('time')) return false;
  const numbers = textsOf(row)
    .filter((_, j) => looks[j] === 'number')
    .map(Number);
  const countsUp =
    numbers.length > 1 &&
    numbers.every((number, i) => Number.isInteger(number) && (i === 0 || number > numbers[i - 1]));
  return fit(row, looks).differ > 0 || (countsUp && looks.includes('word'));
}

/** What a row just below the header is, if it is not data. */
function subheaderKind(
  row: RawRow,
  looks: readonly Look[],
): 'blank' | 'units' | 'other' | undefined {
  const texts = filledTexts(row);
  if (texts.length === 0) return 'blank';
  const { agree, differ } = fit(row, looks);
  if (agree > 0) return undefined;
  if (texts.every((text) => /^[-=]{3,}$/.test(text))) return 'other';
  if (isUnitRow(row) && (differ > 0 || texts.every((text) => UNIT.test(text)))) return 'units';
  const words = texts.filter((text) => lookOf(text) === 'word');
  return differ > 1 && new Set(words).size * 2 > texts.length ? 'other' : undefined;
}

/** Finds the header, and the titles above and the units below it. `given` counts from 1. */
export function findHeader(
  rows: readonly RawRow[],
  looks: readonly Look[],
  given: number | false | undefined,
  notes: Notes,
): Header {
  if (given && given > rows.length) {
    throw new HmError(
      'invalid-option',
      `${notes.file}: header is ${given}, but there is no such row.`,
    );
  }
  const at = given === undefined ? findHeaderRow(rows, looks) : (given || 0) - 1;
  let start = at + 1;
  if (at < 0 && given === undefined) {
    start = Math.max(
      0,
      rows.findIndex((row) => fit(row, looks).isData),
    );
    notes.addChoice(
      'interpreted',
      'there is no header, so the columns are numbered. Set header if there is one.',
      { option: 'header' },
    );
  }
  rows.slice(0, at < 0 ? start : at).forEach((row, i) => {
    if (filledCount(row) > 0) notes.add('skipped-row', 'above the table; left out.', i + 1);
  });
  if (at < 0) return { cells: [], groups: [], units: [], start };
  let units: string[] = [];
  const hasTypes = looks.includes('number') || looks.includes('time');
  for (const row of hasTypes ? rows.slice(start, start + MAX_SUBHEADERS) : []) {
    const kind = subheaderKind(row, looks);
    if (!kind) break;
    start++;
    if (kind === 'units') units = textsOf(row);
    if (kind !== 'blank')
      notes.add('skipped-row', 'units or descriptions; left out of the data.', start);
  }
  return { cells: textsOf(rows[at]), groups: textsOf(rows[at - 1]), units, start };
}
