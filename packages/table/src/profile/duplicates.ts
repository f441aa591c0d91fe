import { groupRows, sameCell } from '../table/groups.js';
import type { Column } from '../table/column.js';
import type { Table } from '../table/table.js';

/** A column whose every cell equals that of an earlier one. */
export interface DuplicateColumn {
  name: string;
  sameAs: string;
}

/** What {@link dropDuplicates} removed. */
export interface Deduplicated {
  table: Table;
  /** The indices of the rows removed. */
  rows: number[];
  columns: DuplicateColumn[];
}

/** The indices of the rows that repeat an earlier row in every cell, reasons for missing included. */
export function findDuplicateRows(table: Table): number[] {
  const { ids } = groupRows(
    table.columns.flatMap(({ values, reasons }) => (reasons ? [values, reasons.codes] : [values])),
    table.rows,
  );
  const repeats: number[] = [];
  for (let row = 0; row < ids.length; row++) if (ids[row] < row - repeats.length) repeats.push(row);
  return repeats;
}

const cellOf = ({ values, levels }: Column, row: number): number | string =>
  levels?.[values[row]] ?? values[row];

function sameColumn(a: Column, b: Column): boolean {
  return a.levels
    ? a.values.every((_, row) => Object.is(cellOf(a, row), cellOf(b, row)))
    : a.values.every((value, row) => sameCell(value, b.values[row]));
}

/** Equal for equal columns, and seldom for others. Empty for a column without values. */
function fingerprint(column: Column): string {
  const { values, levels, type } = column;
  let places = 0;
  let sum = 0;
  let last = -1;
  for (let row = 0; row < values.length; row++) {
    if (Number.isNaN(values[row])) continue;
    places += row;
    sum += (row + 1) * (levels ? levels[values[row]].length : values[row]);
    last = row;
  }
  return last < 0 ? '' : [type === 'time', !levels, places, sum, cellOf(column, last)].join();
}

/** The columns that repeat an earlier column in every cell. Columns without values are not compared. */
export function findDuplicateColumns(table: Table): DuplicateColumn[] {
  const originals = new Map<string, Column[]>();
  const repeats: DuplicateColumn[] = [];
  for (const column of table.columns) {
    const key = fingerprint(column);
    if (key === '') continue;
    const alike = originals.get(key) ?? [];
    const original = alike.find((other) => sameColumn(other, column));
    if (original) repeats.push({ name: column.name, sameAs: original.name });
    else originals.set(key, [...alike, column]);
  }
  return repeats;
}

/**
 * Keeps the first of each set of equal rows and of equal columns (the silicon paper's equation 1),
 * and says what it removed.
 *
 * @example
 * const { table, rows, columns } = dropDuplicates(Table.concat([january, overlappingFebruary]));
 */
export function dropDuplicates(table: Table): Deduplicated {
  const rows = findDuplicateRows(table);
  const columns = findDuplicateColumns(table);
  const narrowed = table.drop(columns.map(({ name }) => name));
  if (rows.length === 0) return { table: narrowed, rows, columns };
  const kept = new Int32Array(table.rows - rows.length);
  for (let row = 0, removed = 0; row < table.rows; row++) {
    if (row === rows[removed]) removed++;
    else kept[row - removed] = row;
  }
  return { table: narrowed.take(kept), rows, columns };
}
