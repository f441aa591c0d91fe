import type { Table } from '../../table/table.js';
import type { Heading } from '../column/evidence.js';
import type { ColumnReader } from '../column/reader.js';
import type { Body } from '../frame/body.js';

export type ReaderFactory = (heading: Heading) => ColumnReader;

/** Hands a file's cells to the readers of the columns they belong to. */
export interface Layout {
  readonly name: 'wide' | 'long' | 'side-by-side';
  readonly readers: readonly ColumnReader[];
  /** Cells read since the last {@link take}. */
  readonly cells: number;
  add(body: Body): void;
  /** Those cells as chunks. */
  take(): Table[];
}
