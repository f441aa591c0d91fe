import { check, rowReader, type RowReader, type Schema } from '@hm/core';
import { INPUT_RULES } from '../model/names.js';

/** Reads live rows as numbers and codes. A category gains each level when it is first recorded. */
export class RowCodes {
  #schema: Schema;
  #read: RowReader;

  constructor(schema: Schema) {
    this.#schema = schema;
    this.#read = rowReader(schema, INPUT_RULES);
  }

  get schema(): Schema {
    return this.#schema;
  }

  /**
   * A row's values, in a buffer that the next call overwrites. A new level is missing unless `learn`.
   *
   * @param isBlank - Whether a column has had no value so far, so that text makes it a category.
   */
  read(row: unknown, isBlank: (index: number) => boolean, learn: boolean): Float64Array {
    const cells = (row ?? {}) as Partial<Record<string | number, unknown>>;
    const isList = check.isList(row);
    const grown = this.#schema.map((column, j) => {
      const cell = cells[isList ? j : column.name];
      const { name, levels } = column;
      // As in a batch, a number in a category stands for its text.
      const isLevel = typeof cell === 'string' || (levels && Number.isFinite(cell));
      if (!isLevel || (levels ? levels.includes(String(cell)) : !isBlank(j))) return column;
      return { name, levels: [...(levels ?? []), ...(learn ? [String(cell)] : [])] };
    });
    if (grown.every((column, j) => column === this.#schema[j])) return this.#read(row);
    const read = rowReader(grown, INPUT_RULES);
    const values = read(row);
    if (learn) [this.#schema, this.#read] = [grown, read];
    return values;
  }
}
