import { describeValue, HmError } from '@hm/core';
import { cleanText } from '../cells/classify.js';
import { isTimeName } from '../cells/names.js';
import type { Heading } from '../column/evidence.js';
import { textOf, type RawRow } from '../formats/records.js';
import type { Notes } from '../notes.js';
import { filledCount, isBlank, lookOf, type Look } from './sample.js';

/** Where a table stands among the first rows of a file. Rows are positions in the sample. */
export interface Header {
  /** The header's cells, as text. Empty if there is no header. */
  cells: string[];
  /** The row of group or tag names above it. */
  groups: string[];
  units: string[];
  /** The first row of data. */
  start: number;
}

const UNIT =
  /^([[(].*[\])]|[-–%‰]|(wt|vol)\.? ?%|[°º] ?[CFK]?|deg ?[CF]?|units?|[kMmµcdhGN]?(m[23²³]?|g|t|Pa|bar[ag]?|W|Wh|VA|var|V|A|J|l|L|s|Hz|cal|mol)|[CFK]|h|min|sec|pp[mb]|psi[ag]?|rpm|lbs?|pH|tons?|pcs|EUR|USD|[€$£]|[^/]{1,8}\/[^/]{1,6}|[dmyhs:/. -]{5,})$/i;

const textsOf = (row: RawRow | undefined): string[] =>
  Array.from(row ?? [], (cell) => cleanText(textOf(cell)));

function isUnitRow(row: RawRow): boolean {
  const filled = textsOf(row).filter((text) => text !== '' && lookOf(text) !== 'status');
  return filled.length > 0 && filled.filter((text) => UNIT.test(text)).length * 2 >= filled.length;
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
  const time = looks.indexOf('time');
  const stamp = time < 0 ? 'blank' : lookOf(row[time]);
  return { agree, differ, isData: stamp === 'time' || (stamp !== 'word' && agree > differ) };
}

/** Many different names score high; a title, a row of groups or a `Plant:` label scores low. */
function headerScore(row: RawRow, looks: readonly Look[]): number {
  const names = textsOf(row).filter((text) => text !== '' && !text.endsWith(':'));
  const time = looks.indexOf('time');
  const namesTime = time >= 0 && isTimeName(textOf(row[time]));
  return names.length + new Set(names).size + (namesTime ? 1.5 : 0);
}

/** The best-scoring row above the data, or -1 if the data has no header. */
function findHeaderRow(rows: readonly RawRow[], looks: readonly Look[]): number {
  const width = looks.filter((look) => look !== 'blank').length;
  if (!looks.includes('number') && !looks.includes('time')) {
    return rows.findIndex((row) => filledCount(row) * 2 > width);
  }
  let best = -1;
  let most = 0;
  let isAfterGap = false;
  for (const [i, row] of rows.entries()) {
    const filled = filledCount(row);
    const { isData, differ } = fit(row, looks);
    // Export details such as "Rows, 120" look like data, but an empty row sets them off.
    const isDetail = filled <= 2 && i < 20 && width <= 3 && isSetOff(rows, i, looks);
    if (isData && !isDetail && (filled > 2 || filled * 2 > width)) {
      return best < 0 && differ > 0 && lookOf(row[looks.indexOf('time')]) !== 'time' ? i : best;
    }
    if (filled === 0) isAfterGap = true;
    if (
      isData ||
      filled * 2 < width ||
      filled === 0 ||
      (best >= 0 &&
        isUnitRow(row) &&
        !isAfterGap &&
        filled <= filledCount(rows[best]) + 1 &&
        most > width)
    )
      continue;
    const score = headerScore(row, looks);
    const replacesTitle = width === 1 && differ > 0 && isAfterGap;
    if (score > most || (score === most && isAfterGap) || replacesTitle)
      [best, most, isAfterGap] = [i, score, false];
  }
  return best;
}

/** Whether an empty row and then other names follow within a few rows. */
function isSetOff(rows: readonly RawRow[], at: number, looks: readonly Look[]): boolean {
  const gap = rows.slice(at, at + 10).findIndex((row) => filledCount(row) === 0);
  const [names, data] =
    gap < 0 ? [] : (rows.slice(at + gap + 1, at + gap + 3) as (RawRow | undefined)[]);
  if (!names || !data || fit(names, looks).agree > 0 || filledCount(names) < 2) return false;
  const text = textsOf(names).join();
  return fit(data, looks).isData && !rows.slice(0, at).some((row) => textsOf(row).join() === text);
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
  const hasTypes = looks.includes('number') || looks.includes('time');
  let start = at + 1;
  if (at < 0 && given === undefined) {
    start = Math.max(
      0,
      rows.findIndex((row) => fit(row, looks).isData),
    );
    notes.add(
      'interpreted',
      'there is no header, so the columns are numbered. Set header if there is one.',
    );
  }
  for (let i = 0; i < (at < 0 ? start : at); i++) {
    if (filledCount(rows[i]) > 0) notes.add('skipped-row', 'above the table; left out.', i + 1);
  }
  let units: string[] = [];
  for (; at >= 0 && hasTypes && start < Math.min(rows.length, at + 4); start++) {
    const row = rows[start];
    const { agree, differ } = fit(row, looks);
    const texts = textsOf(row).filter((text) => text !== '');
    const isRule = texts.length > 0 && texts.every((text) => /^[-=]{3,}$/.test(text));
    const areUnits = agree === 0 && differ > 0 && isUnitRow(row);
    const describes = agree === 0 && differ > 1 && new Set(texts).size * 2 > texts.length;
    if (texts.length > 0 && !areUnits && !describes && !isRule) break;
    if (areUnits) units = textsOf(row);
    if (texts.length > 0)
      notes.add('skipped-row', 'units or descriptions; left out of the data.', start + 1);
  }
  return { cells: textsOf(rows[at]), groups: textsOf(rows[at - 1]), units, start };
}

/** A distinct name for each of `width` columns. The row above names those that are blank or repeated. */
export function headingsOf(
  { cells, groups, units }: Omit<Header, 'start'>,
  width: number,
  notes: Notes,
): Heading[] {
  const uses = new Map<string, number>();
  for (const cell of cells) uses.set(cell, (uses.get(cell) ?? 0) + 1);
  const hasGroups = groups.filter((group) => !isBlank(group)).length > 1;
  const taken = new Set<string>();
  let group = '';
  return Array.from({ length: width }, (_, j) => {
    const [cell, above] = [cells.at(j) ?? '', hasGroups ? (groups.at(j) ?? '') : ''];
    group = above || group;
    const isRepeated = cell !== '' && uses.get(cell) !== 1;
    const wanted = (isRepeated ? `${group} ${cell}`.trim() : cell || above) || `Column ${j + 1}`;
    let name = wanted;
    for (let copy = 2; taken.has(name) || (name !== cell && uses.has(name)); copy++)
      name = `${wanted} (${copy})`;
    taken.add(name);
    if (name !== cell && isRepeated && !isTimeName(cell)) {
      notes.add(
        'interpreted',
        `the name ${describeValue(cell)} is repeated; column ${j + 1} is ${describeValue(name)}.`,
      );
    }
    const unit = units
      .at(j)
      ?.replace(/^[[(](.*)[\])]$/, '$1')
      .replace(/^[-–]$/, '');
    return { name, isUnnamed: cell === '', ...(unit && { unit }) };
  });
}
