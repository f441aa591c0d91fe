import type { Column, Table } from '@hm/table';
import { nameKey, takeColumn } from '@hm/table/internal';

/** The columns of `right`, but for its keys, at `rows`. A name that `left` has gets the suffix. */
export function rightColumns(
  left: Table,
  right: Table,
  keys: readonly Column[],
  rows: Int32Array,
  suffix = '_right',
): Column[] {
  const onLeft = new Set(left.names.map(nameKey));
  const taken = new Set([...onLeft, ...right.names.map(nameKey)]);
  const isRowForRow = rows.length === right.rows && rows.every((row, i) => row === i);
  return right.columns
    .filter((column) => !keys.includes(column))
    .map((column) => {
      let { name } = column;
      if (onLeft.has(nameKey(name))) {
        name += suffix;
        for (let n = 2; taken.has(nameKey(name)); n++) name = `${column.name}${suffix}${n}`;
        taken.add(nameKey(name));
      }
      return { ...(isRowForRow ? column : takeColumn(column, rows)), name };
    });
}
