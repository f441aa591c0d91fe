import { check, describeValue, HmError, layoutOf, pick } from '@hm/core';

/** The items at these rows, in a list of the same kind. */
export function take<List extends ArrayLike<unknown>>(list: List, rows: Int32Array): List {
  const Kind = ArrayBuffer.isView(list) ? list.constructor : Array;
  const taken = new (Kind as new (length: number) => unknown[])(rows.length);
  // Columns of doubles get a loop of their own, which other lists would slow down.
  if (list instanceof Float64Array) pick(list, rows, taken as unknown as Float64Array);
  else for (let i = 0; i < rows.length; i++) taken[i] = list[rows[i]];
  return taken as unknown as List;
}

/** Input of any form, from which some rows can be taken. Arrays and named columns keep their form. */
export function rowTaker(x: unknown): { rows: number; take: (rows: Int32Array) => unknown } {
  if (Array.isArray(x)) return { rows: x.length, take: (rows) => take<unknown[]>(x, rows) };
  const layout = layoutOf(x);
  const columns = layout.names().map((name, j) => [name, layout.column(name, j) ?? []] as const);
  const categories = layout.categorical?.map((name) => ({ name, levels: true }));
  return {
    rows: layout.rows,
    take(rows) {
      const taken = Object.fromEntries(columns.map(([name, cells]) => [name, take(cells, rows)]));
      return categories?.length ? { toColumns: () => taken, columns: categories } : taken;
    },
  };
}

/** Checks that a list has one item a row. */
export function checkList(list: unknown, name: string, rows: number): void {
  if (check.isList(list) && list.length === rows) return;
  const found = check.isList(list) ? `has ${list.length} values` : `is ${describeValue(list)}`;
  throw new HmError(
    'invalid-shape',
    `${name} ${found}, but x has ${rows} rows. Give one value a row.`,
  );
}
