import { nameKey, takeColumn } from '../../table/column.js';
import { Table } from '../../table/table.js';
import { cleanText } from '../cells/classify.js';
import type { Heading } from '../column/evidence.js';
import { Midnights } from '../column/midnights.js';
import type { ColumnReader } from '../column/reader.js';
import { textOf, type RawCell, type RawRow } from '../formats/records.js';
import type { Body } from '../frame/body.js';
import type { Frame } from '../frame/frame.js';
import { checkLimit } from '../limits.js';
import type { Notes } from '../notes.js';
import type { Layout, ReaderFactory } from './layout.js';
import type { LongColumns } from './long-columns.js';

interface Tag {
  reader: ColumnReader;
  midnights: Midnights;
  /** Its rows among those of the chunk being read. */
  rows: number[];
}

/** A row for each sample: tag, time, value and perhaps quality. Each tag becomes a column. */
export class LongLayout implements Layout {
  readonly name = 'long';
  readonly readers: ColumnReader[];
  cells = 0;
  readonly #time: ColumnReader;
  readonly #byKey = new Map<string, Tag>();
  readonly #byCell = new Map<RawCell, Tag>();
  #lastQuality: RawCell = '';

  constructor(
    frame: Frame,
    private readonly columns: LongColumns,
    private readonly isGood: (quality: string) => boolean,
    private readonly readerOf: ReaderFactory,
    private readonly notes: Notes,
  ) {
    this.#time = readerOf({ ...(frame.headings[columns.time] as Heading), isAxis: true });
    this.readers = [this.#time];
  }

  add({ rows, numbers }: Body): void {
    const { columns } = this;
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i];
      const tag = this.#byCell.get(row[columns.tag]) ?? this.#tagOf(row);
      if (!tag) {
        this.notes.add('skipped-row', 'there is no tag; left out.', numbers[i]);
        continue;
      }
      this.#time.follow(tag.midnights);
      this.#time.read(rows, columns.time, numbers, i, i + 1);
      tag.rows.push(this.cells++);
      const quality = columns.quality < 0 ? '' : row[columns.quality];
      if (quality === this.#lastQuality || this.isGood(textOf(quality))) {
        this.#lastQuality = quality;
        tag.reader.read(rows, columns.value, numbers, i, i + 1);
      } else tag.reader.pushBad(textOf(quality), numbers[i]);
    }
  }

  take(): Table[] {
    this.cells = 0;
    const times = this.#time.take();
    return [...this.#byKey.values()]
      .filter(({ rows }) => rows.length > 0)
      .map((tag) => new Table([takeColumn(times, tag.rows.splice(0)), tag.reader.take()]));
  }

  #tagOf(row: RawRow): Tag | undefined {
    const cell = row[this.columns.tag];
    let name = cleanText(textOf(cell));
    if (name === '') return undefined;
    if (nameKey(name) === nameKey(this.#time.heading.name)) name += ' (2)';
    let tag = this.#byKey.get(nameKey(name));
    if (!tag) {
      checkLimit('columns', this.readers.length, this.notes.file);
      const unit = textOf(row[this.columns.unit]);
      const reader = this.readerOf({ name, isUnnamed: false, ...(unit && { unit }) });
      tag = { reader, midnights: new Midnights(), rows: [] };
      this.#byKey.set(nameKey(name), tag);
      this.readers.push(tag.reader);
    }
    if (typeof cell !== 'object') this.#byCell.set(cell, tag);
    return tag;
  }
}
