import {
  check,
  describeValue,
  HmError,
  keysOf,
  kindOfText,
  nearestName,
  rowReader,
  type ColumnSchema,
  type RowReader,
  type Schema,
} from '@hm/core';
import { INPUT_RULES } from '../model/names.js';

/** A row's cell for the column at `position`. */
export function cellAt(row: unknown, { name }: ColumnSchema, position: number): unknown {
  return (row as Partial<Record<string, unknown>> | undefined)?.[
    check.isList(row) ? position : name
  ];
}

/** A row's keys that are no inputs yet. One that is spelt much like an input which it lacks is refused. */
export function newKeys(row: unknown, schema: Schema): string[] {
  if (typeof row !== 'object' || row === null || check.isList(row)) return [];
  const keys = keysOf(row).filter((key) => !schema.some(({ name }) => name === key));
  for (const { name, optional } of keys.length > 0 ? schema : []) {
    const meant = optional || name in row ? undefined : nearestName(name, keys);
    if (meant === undefined) continue;
    throw new HmError(
      'missing-column',
      `The row lacks ${describeValue(name)}. Did you mean it by ${describeValue(meant)}? If not, pass null for it.`,
    );
  }
  return keys;
}

/** A live row may leave out any input. */
const readerOf = (schema: Schema): RowReader =>
  rowReader(
    schema.map((column) => ({ ...column, optional: true })),
    INPUT_RULES,
  );

/** Reads live rows as numbers and codes. A category gains each level when it is first recorded. */
export class RowCodes {
  #schema: Schema;
  #read: RowReader;

  constructor(
    schema: Schema,
    private readonly categorical: readonly string[] = [],
  ) {
    this.#schema = schema;
    this.#read = readerOf(schema);
  }

  get schema(): Schema {
    return this.#schema;
  }

  /**
   * A row's values, in a buffer that the next call overwrites. A new level is missing unless `learn`.
   *
   * @param isBlank - Whether a column has had no value so far, so that it may yet be a category.
   */
  read(row: unknown, isBlank: (index: number) => boolean, learn: boolean): Float64Array {
    const grown = this.#schema.map((column, j) => {
      const cell = cellAt(row, column, j);
      const { name, levels } = column;
      // As in a batch, a number in a category stands for its text.
      if (!(typeof cell === 'string' || typeof cell === 'bigint' || Number.isFinite(cell)))
        return column;
      const isCategory = (): boolean =>
        this.categorical.includes(name) ||
        (typeof cell === 'string' && kindOfText([cell], 1) === 'category');
      if (levels ? levels.includes(String(cell)) : !(isCategory() && isBlank(j))) return column;
      return { ...column, levels: [...(levels ?? []), ...(learn ? [String(cell)] : [])] };
    });
    if (grown.every((column, j) => column === this.#schema[j])) return this.#read(row);
    const read = readerOf(grown);
    const values = read(row);
    if (learn) [this.#schema, this.#read] = [grown, read];
    return values;
  }
}
