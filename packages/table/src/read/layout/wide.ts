import { Table } from '../../table/table.js';
import type { ColumnReader } from '../column/reader.js';
import type { Body } from '../frame/body.js';
import type { Frame } from '../frame/frame.js';
import { readLimits } from '../limits.js';
import type { Layout, ReaderFactory } from './layout.js';

/** A column for each tag. */
export class WideLayout implements Layout {
  readonly name = 'wide';
  readonly readers: ColumnReader[] = [];
  readonly #positions: number[] = [];
  #seen = 0;
  #rows = 0;

  constructor(
    private readonly frame: Frame,
    private readonly readerOf: ReaderFactory,
    /** How many rows to make room for at once. */
    private readonly expectedRows: number,
  ) {}

  get cells(): number {
    return this.#rows * this.readers.length;
  }

  add(body: Body): void {
    const { columns, numbers } = body;
    for (; this.#seen < this.frame.headings.length; this.#seen++) {
      const heading = this.frame.headings[this.#seen];
      if (!heading) continue;
      const reader = this.readerOf(heading);
      // Room that is never written costs no memory, so the estimate errs on the long side.
      const room = Math.ceil(1.1 * this.expectedRows);
      if (room * this.frame.headings.length <= readLimits.tableCells) reader.reserve(room);
      reader.pushBlanks(this.#rows);
      this.readers.push(reader);
      this.#positions.push(this.#seen);
    }
    this.readers.forEach((reader, k) => {
      if (columns) reader.readColumn(columns[this.#positions[k]], numbers);
      else reader.read(body.rows, this.#positions[k], numbers);
    });
    this.#rows += numbers.length;
  }

  take(): Table[] {
    this.#rows = 0;
    return [new Table(this.readers.map((reader) => reader.take()))];
  }
}
