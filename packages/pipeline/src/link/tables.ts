import { check, describeValue, HmError, type Columns } from '@hm/core';
import { Table } from '@hm/table/internal';

/** A table, or what `Table.fromRows` or `Table.fromColumns` makes one of. */
export type TableLike = Table | readonly object[] | Columns;

/** `role` names the argument in an error. */
export function toTable(data: TableLike, role: string): Table {
  if (data instanceof Table) return data;
  if (Array.isArray(data)) return Table.fromRows(data as readonly object[]);
  const given: unknown = data;
  if (typeof given === 'object' && given !== null && Object.values(given).every(check.isList)) {
    return Table.fromColumns(given as Columns);
  }
  throw new HmError(
    'invalid-shape',
    `${role} must be a table, an array of rows or an object of columns, but is ${describeValue(given)}.`,
  );
}
