import { throwIfAborted } from '@hm/core';
import type { Table } from '../table/table.js';
import type { ColumnReport } from './column/evidence.js';
import { ColumnReader } from './column/reader.js';
import type { ByteFile } from './formats/records.js';
import type { Body } from './frame/body.js';
import { framedRows, type Frame } from './frame/frame.js';
import { rowsOf, WHOLE } from './frame/section.js';
import type { Reading } from './infer/plan.js';
import { chooseLayout } from './layout/choose.js';
import type { Layout, ReaderFactory } from './layout/layout.js';
import { LongLayout } from './layout/long/layout.js';
import { checkLimit } from './limits.js';
import { lookupByName } from './lookup.js';
import { Notes, type ReadNote } from './notes.js';
import { columnOptions, thresholdsOf, type LongOptions, type SavedSettings } from './options.js';
import { HOLDS } from './schema.js';

/** What one pass over a file showed, as plain data. */
export interface FileReport {
  file: string;
  layout: Layout['name'];
  /** The columns of a long file. */
  long?: LongOptions;
  delimiter: string | undefined;
  columns: ColumnReport[];
  notes: ReadNote[];
  /** For a section: whether a time at one of its ends, or a total, may depend on the rows beyond. */
  isEntangled: boolean;
}

const CHUNK_CELLS = 1 << 20;

const isWaiting = (reader: ColumnReader): boolean => reader.isWaiting;

/** One pass over one file. Its chunks have the file's own names and provisional types. */
export class FilePass {
  readonly #notes: Notes;
  #layout: Layout | undefined;
  #delimiter: string | undefined;
  #isEntangled = false;

  constructor(
    private readonly file: ByteFile,
    private readonly settings: SavedSettings,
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
   * Only a wide file of delimited text has sections: the first takes all of any other.
   */
  async *batches(areKept = false, section = WHOLE): AsyncGenerator<Table[]> {
    const wanted = { from: 0, to: Infinity };
    let held = 0;
    const { file, settings } = this;
    const known = this.formats.map(({ name }) => name);
    for await (const [frame, body] of framedRows(file, settings, known, this.#notes, wanted)) {
      throwIfAborted(this.signal);
      if (!this.#layout) {
        const expected = areKept ? (frame.expectedRows ?? 0) / section.count : 0;
        const opening = {
          frame,
          first: body,
          reread: () => this.#reread(known),
          settings,
          known,
          notes: this.#notes,
        };
        const layout = await chooseLayout(opening, this.#readerFactory(frame), expected);
        this.#delimiter = frame.delimiter;
        const rows = layout.name === 'wide' ? frame.expectedRows : undefined;
        if (rows === undefined && section.index > 0) return;
        if (rows !== undefined) Object.assign(wanted, rowsOf(section, rows));
        this.#layout = layout;
        if (section.index > 0) {
          // The first rows, and all that was said of them, are the first section's.
          this.#notes.clear();
          continue;
        }
      }
      const layout = this.#layout;
      layout.add(body);
      if (body.dependsOnEarlier) this.#isEntangled = true;
      if (layout.cells - held < CHUNK_CELLS || layout.readers.some(isWaiting)) continue;
      if (areKept && layout.name === 'wide') held = layout.cells;
      checkLimit('tableCells', held, this.file.name);
      yield held > 0 ? [] : layout.take();
    }
    const readers = this.#layout?.readers ?? [];
    this.#isEntangled ||=
      (wanted.to < Infinity && readers.some(isWaiting)) ||
      (section.index > 0 && readers.some((reader) => reader.dependsOnEarlier));
    if (readers.length > 0 || section.index === 0) yield this.#layout?.take() ?? [];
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
      ...(this.#layout instanceof LongLayout && { long: this.#layout.columns.options }),
      delimiter: this.#delimiter,
      isEntangled: this.#isEntangled,
      columns: readers.map((reader) => reader.report()),
      notes: [this.#notes, ...readers.map(({ notes }) => notes)].flatMap((notes) => notes.list()),
    };
  }

  async *#reread(known: readonly string[]): AsyncGenerator<[Frame, Body]> {
    for await (const batch of framedRows(
      this.file,
      this.settings,
      known,
      new Notes(this.file.name),
    )) {
      throwIfAborted(this.signal);
      yield batch;
    }
  }

  #readerFactory({ headings }: Frame): ReaderFactory {
    const siblings = new Set(headings.map((heading) => heading?.name ?? ''));
    const optionsOf = columnOptions(this.settings);
    const formatOf = lookupByName(this.formats);
    const { maxLevels, maxTextLevels } = thresholdsOf(this.settings);
    return (heading) => {
      const options = optionsOf(heading, siblings);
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
          dayStart: known?.dayStart,
        },
        maxLevels: Math.max(maxLevels, maxTextLevels),
      });
    };
  }
}
