import type { Column } from '../table/column.js';
import { Table } from '../table/table.js';
import type { ReadNote } from './notes.js';
import type { TableSchema } from './schema.js';

/** A table from files, with how they were read. */
export class ReadTable extends Table {
  constructor(
    columns: readonly Column[],
    /** Save it with `JSON.stringify`, and pass it as the option `schema` to read later files in the same way. */
    readonly schema: TableSchema,
    /** Every cell that was rejected, row that was left out and choice that was made. */
    readonly notes: readonly ReadNote[],
  ) {
    super(columns);
  }
}
