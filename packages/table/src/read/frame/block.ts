import { isValue } from './extent.js';
import { joinGroups } from './groups.js';
import { filledCount, lookOf, type Look } from './sample.js';
import { areSurelyUnits, isUnit, unitShare } from './units.js';

/** What the rows above a table's data say of its columns. */
export interface Header {
  /** The names. Empty if there is no header. */
  cells: string[];
  /** The row above the names, which completes those that are blank or repeated. */
  groups: string[];
  units: string[];
  descriptions: string[];
  /** All the rows above the data, as text. */
  rows: string[][];
}

/** Beside a well-known unit, cells no longer than this are units too. */
const MAX_UNIT_LENGTH = 5;

/** Whether a row is empty, or a line of dashes. */
export const isRule = (texts: readonly string[]): boolean =>
  texts.every((text) => /^([-=]{3,})?$/.test(text));

/** Whether the row above the names says something of each column, as a line of details does not. */
function describesColumns(texts: readonly string[], form: readonly Look[]): boolean {
  const filled = filledCount(texts);
  if (
    texts.slice(form.length).some(Boolean) ||
    texts.some((text) => /^#/.test(text) || isValue(lookOf(text)))
  )
    return false;
  return texts[0] === '' ? filled * 2 >= form.length : filled > 2 && filled === form.length;
}

/** The names, units and descriptions in the rows above the data, given the row of names. */
export function readBlock(
  rows: string[][],
  at: number,
  form: readonly Look[],
  mayJoin: boolean,
): Header {
  const { cells, from, to } = (mayJoin && joinGroups(rows, at, form)) || {
    cells: rows[at],
    from: at,
    to: at,
  };
  const unitsAbove = from > 1 && areSurelyUnits(rows[from - 1]) ? [rows[from - 1]] : [];
  const groups = rows[from - 1 - unitsAbove.length] ?? [];
  const below = rows.slice(to + 1).filter((texts) => !isRule(texts));
  const others = [...below, ...unitsAbove, ...(describesColumns(groups, form) ? [groups] : [])];
  const isShort = (texts: string[]): boolean =>
    texts.every((text, j) => form[j] === 'time' || text.length <= MAX_UNIT_LENGTH);
  const [units = []] = others
    .filter((texts) => unitShare(texts) >= 0.5 || (unitShare(texts) > 0 && isShort(texts)))
    .sort((a, b) => unitShare(b) - unitShare(a));
  const notes = [...rows.slice(from, to + 1), ...others].filter((texts) => texts !== units);
  const names = cells.map((cell, j) =>
    cell || groups[j] ? cell : (below.find((texts) => texts[j] && !isUnit(texts[j]))?.[j] ?? ''),
  );
  const descriptions = names.map((name, j) =>
    form[j] === 'time'
      ? ''
      : notes
          .map((texts) => texts[j] ?? '')
          .filter((text) => !` ${name} `.includes(` ${text} `) && text !== '')
          .join(', '),
  );
  return { cells: names, groups, units, descriptions, rows };
}

/** A header of names alone, as a format with its own has. */
export const namedHeader = (cells: string[], rows: string[][] = []): Header => ({
  cells,
  groups: [],
  units: [],
  descriptions: [],
  rows,
});
