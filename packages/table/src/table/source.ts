import { infoOf, type ColumnInfo } from './column.js';
import type { Table } from './table.js';

/**
 * A table that may be too large to hold, as a stream of chunks that can be read again.
 *
 * A chunk need not have every column. A wide file's chunks do; a long or side-by-side file gives
 * chunks that hold the time column and some of the tags, and a tag that a chunk lacks has no samples
 * in it. Each tag's samples come in the file's order, which need not be the order of time.
 * `levels` and reason labels belong to their chunk.
 */
export interface Source {
  readonly columns: readonly ColumnInfo[];
  /** Starts again from the first row. */
  chunks(): AsyncIterable<Table> | Iterable<Table>;
}

/** A table as a source, in chunks of `chunkRows`. A source is returned as it is. */
export function toSource(data: Table | Source, chunkRows = 65_536): Source {
  if ('chunks' in data) return data;
  return {
    columns: data.columns.map(infoOf),
    *chunks() {
      for (let start = 0; start < data.rows; start += chunkRows) {
        yield data.slice(start, start + chunkRows);
      }
    },
  };
}
