import { check, describeValue, HmError, type Check } from '@hm/core';
import type { Table } from '@hm/table';
import { Dictionary, groupRows, hasValues, recode, type Column } from '@hm/table/internal';

/** The name of a key column, or the names of several that identify a thing together. */
export type Key = string | readonly string[];

export const keyCheck: Check<Key> = (value, path) => {
  if (typeof value === 'string') return value;
  const names = check.array(check.string)(value, path);
  return names.length > 0 ? names : check.refuse(`the length of ${path}`, 'at least 1', 0);
};

export const keyNames = (key: Key | undefined): readonly string[] =>
  typeof key === 'string' ? [key] : (key ?? []);

export const keyColumns = (table: Table, key: Key | undefined): Column[] =>
  keyNames(key).map((name) => table.column(name));

/** The keys of several tables as shared numbers below `count`. A row that lacks part of its key has −1. */
export interface SharedKeys {
  readonly ids: readonly Int32Array[];
  readonly count: number;
}

/** Text as the whole number that it spells, if any: a spreadsheet turns cast "0417" into 417. */
export const asSpelt = (text: string): string =>
  /^\d{1,15}(\.0*)?$/.test(text) ? String(+text) : text;

/**
 * One part of a key, in each table, as numbers that are equal where the cells are. Beside a column
 * of numbers, text counts as the number that it spells.
 */
function comparable(columns: readonly Column[]): Float64Array[] {
  const filled = columns.filter(hasValues);
  const time = filled.find(({ type }) => type === 'time');
  const other = filled.find(({ type }) => type !== 'time');
  if (time && other) {
    throw new HmError(
      'invalid-value',
      `The key ${describeValue(time.name)} holds times, but ${describeValue(other.name)}, which it must match, does not. Give them one type.`,
    );
  }
  if (columns.every(({ levels }) => !levels)) return columns.map(({ values }) => values);
  const dictionary = new Dictionary();
  const besideNumbers = filled.some(({ levels }) => !levels);
  const code = (level: string): number => dictionary.code(besideNumbers ? asSpelt(level) : level);
  return columns.map((column) =>
    column.levels
      ? recode(column.values, column.levels.map(code))
      : column.values.map((value) => (Number.isNaN(value) ? NaN : code(String(value)))),
  );
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** Whole numbers a few steps apart, such as cast numbers or minutes, give their ids with no hashing. */
function denseKeys(sides: readonly Float64Array[], rows: number): SharedKeys | undefined {
  let min = Infinity;
  let max = -Infinity;
  let step = 0;
  for (const values of sides) {
    for (let i = 0; i < values.length; i++) {
      const value = values[i];
      if (Number.isNaN(value)) continue;
      if (Math.floor(value) !== value || Math.abs(value) > 2 ** 51) return undefined;
      if (step !== 1 && min <= max && !Number.isInteger((value - min) / step)) {
        step = gcd(step, Math.abs(value - min));
      }
      if (value < min) min = value;
      if (value > max) max = value;
    }
  }
  step ||= 1;
  if (max - min > rows * step) return undefined;
  const ids = sides.map((values) => {
    const own = new Int32Array(values.length);
    for (let i = 0; i < own.length; i++) own[i] = values[i] >= min ? (values[i] - min) / step : -1;
    return own;
  });
  return { ids, count: Math.max(0, (max - min) / step + 1) };
}

function hashedKeys(parts: readonly Float64Array[][], rows: number): SharedKeys {
  const stacked = parts.map((sides) => {
    const all = new Float64Array(rows);
    sides.reduce((start, values) => (all.set(values, start), start + values.length), 0);
    return all;
  });
  const { ids, count } = groupRows(stacked, rows);
  for (const values of stacked) {
    for (let i = 0; i < rows; i++) if (Number.isNaN(values[i])) ids[i] = -1;
  }
  let end = 0;
  return { ids: parts[0].map(({ length }) => ids.subarray(end, (end += length))), count };
}

/** Numbers the keys of several tables alike. Each side lists its key columns in the same order. */
export function shareKeys(sides: readonly (readonly Column[])[]): SharedKeys {
  const uneven = sides.find(({ length }) => length !== sides[0].length);
  if (uneven) {
    const [ours, theirs] = [sides[0], uneven].map(
      (side) => side.map(({ name }) => describeValue(name)).join(' and ') || 'no key',
    );
    throw new HmError(
      'invalid-option',
      `One side is keyed by ${ours} and the other by ${theirs}. Give both the same number of key columns.`,
    );
  }
  const parts = sides[0].map((_, part) => comparable(sides.map((side) => side[part])));
  const rows = parts[0].reduce((sum, { length }) => sum + length, 0);
  return (parts.length === 1 ? denseKeys(parts[0], rows) : undefined) ?? hashedKeys(parts, rows);
}
