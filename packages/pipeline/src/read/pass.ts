import { throwIfAborted } from '@hm/core';
import type { Table } from '../table/table.js';
import type { ColumnReport } from './column/evidence.js';
import { ColumnReader } from './column/reader.js';
import type { ByteFile } from './formats/records.js';
import { framedRows, type Frame } from './frame/frame.js';
import type { Reading } from './infer/plan.js';
import { chooseLayout } from './layout/choose.js';
import type { Layout, ReaderFactory } from './layout/layout.js';
import { checkLimit, readLimits } from './limits.js';
import { lookupByName } from './lookup.js';
import { Notes, type ReadNote } from './notes.js';
import { columnOptions, thresholdsOf, type ReadSettings } from './options.js';

/** What one pass over a file showed, as plain data. */
export interface FileReport {
  file: string;
  layout: Layout['name'];
  delimiter: string | undefined;
  columns: ColumnReport[];
  notes: ReadNote[];
}

const CHUNK_CELLS = 1 << 20;
const HOLDS = { number: 'numbers', time: 'times', text: 'text', category: undefined } as const;

/** Room that is never written costs no memory, so the estimate errs on the long side. */
function reserveRows(readers: readonly ColumnReader[], expected: number): void {
  const rows = Math.ceil(1.1 * expected);
  if (rows * readers.length > readLimits.tableCells) return;
  for (const reader of readers) reader.reserve(rows);
}

/** One pass over one file. Its chunks have the file's own names and provisional types. */
export class FilePass {
  readonly #notes: Notes;
  #layout: Layout | undefined;
  #delimiter: string | undefined;

  constructor(
    private readonly file: ByteFile,
    private readonly settings: ReadSettings,
    private readonly formats: readonly Reading[],
    private readonly signal?: AbortSignal,
  ) {
    this.#notes = new Notes(file.name);
  }

  get layout(): Layout['name'] {
    return this.#layout?.name ?? 'wide';
  }

  /**
   * The chunks that end at one row: one for a wide file, one for each tag of a long one. If they
   * are all to be kept, a wide file's come as one at the end, which saves copying them together.
   */
  async *batches(areKept = false): AsyncGenerator<Table[]> {
    let held = 0;
    for await (const [frame, body] of framedRows(this.file, this.settings, this.#notes)) {
      throwIfAborted(this.signal);
      const isFirst = !this.#layout;
      this.#layout ??= chooseLayout(frame, this.settings, this.#readerFactory(frame), this.#notes);
      this.#delimiter = frame.delimiter;
      const layout = this.#layout;
      const { readers } = layout;
      const isWhole = areKept && layout.name === 'wide';
      layout.add(body);
      if (isFirst && isWhole) reserveRows(readers, frame.expectedRows ?? 0);
      if (layout.cells - held < CHUNK_CELLS || readers.some((reader) => reader.isWaiting)) continue;
      if (isWhole) held = layout.cells;
      checkLimit('tableCells', held, this.file.name);
      yield isWhole ? [] : layout.take();
    }
    yield this.#layout?.take() ?? [];
  }

  /** Readings for the columns whose dates have proved the order in use wrong. */
  correctedDates(): Reading[] {
    return (this.#layout?.readers ?? []).flatMap((reader): Reading[] => {
      const dateOrder = reader.correctedOrder;
      return dateOrder ? [{ name: reader.heading.name, holds: 'times', dateOrder }] : [];
    });
  }

  /** What the rows so far have shown. */
  report(): FileReport {
    const readers = this.#layout?.readers ?? [];
    return {
      file: this.file.name,
      layout: this.layout,
      delimiter: this.#delimiter,
      columns: readers.map((reader) => reader.report()),
      notes: [this.#notes, ...readers.map(({ notes }) => notes)].flatMap((notes) => notes.list()),
    };
  }

  #readerFactory({ headings }: Frame): ReaderFactory {
    const siblings = new Set(headings.map((heading) => heading?.name ?? ''));
    const optionsOf = columnOptions(this.settings);
    const formatOf = lookupByName(this.formats);
    const { maxLevels, maxTextLevels } = thresholdsOf(this.settings);
    return (heading) => {
      const options = optionsOf(heading.name, siblings);
      const known = formatOf(heading.name, siblings);
      const overrides =
        options.type && options.type !== known?.type ? HOLDS[options.type] : undefined;
      return new ColumnReader({
        file: this.file.name,
        heading,
        options,
        format: {
          type: overrides ? undefined : known?.type,
          holds: heading.isAxis ? 'times' : (overrides ?? known?.holds),
          decimal: options.decimal ?? known?.decimal,
          dateOrder: options.dateOrder ?? known?.dateOrder,
        },
        maxLevels: Math.max(maxLevels, maxTextLevels),
      });
    };
  }
}
