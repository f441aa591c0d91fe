import { nameKey, takeColumn } from '../../../table/column.js';
import { Table } from '../../../table/table.js';
import { cleanText } from '../../cells/classify.js';
import type { Heading } from '../../column/evidence.js';
import { Midnights } from '../../column/midnights.js';
import type { ColumnReader } from '../../column/reader.js';
import { textOf, type RawCell, type RawRow } from '../../formats/records.js';
import type { Body } from '../../frame/body.js';
import type { Frame } from '../../frame/frame.js';
import { bareUnit } from '../../frame/units.js';
import { spellingKey } from '../../infer/doubts.js';
import { checkLimit } from '../../limits.js';
import type { Notes } from '../../notes.js';
import type { Layout, ReaderFactory } from '../layout.js';
import type { LongColumns } from './find.js';
import { qualityTest } from './quality.js';

interface Tag {
  reader: ColumnReader;
  midnights: Midnights;
  /** The row of each of its values, among those of the chunk being read. */
  rows: number[];
  /** How many values it has of each sample. */
  tests: Map<string, number>;
}

/** WinCC logs its own events, such as `$RT_OFF$`, among the tags. */
const MARKER = /^(\$\w+\$)?$/;

/**
 * A row for each value: tag, time, value and perhaps quality. Each tag becomes a column. Where the
 * file also names its samples, each is a row, and the table comes whole at the end.
 */
export class LongLayout implements Layout {
  readonly name = 'long';
  readonly readers: ColumnReader[];
  /** The time and the kept columns, in the file's order. */
  readonly #own: { position: number; reader: ColumnReader }[];
  readonly #time: ColumnReader;
  readonly #byKey = new Map<string, Tag>();
  readonly #byCell = new Map<RawCell, Tag>();
  readonly #rowOfSample = new Map<string, number>();
  readonly #isGood: (quality: string) => boolean;
  #rows = 0;
  #lastQuality: RawCell = '';

  constructor(
    { headings }: Frame,
    readonly columns: LongColumns,
    private readonly readerOf: ReaderFactory,
    private readonly notes: Notes,
  ) {
    const { time, keep, options } = columns;
    this.#time = readerOf({ ...(headings[time.position] as Heading), isAxis: true });
    this.#own = [time, ...keep]
      .sort((a, b) => a.position - b.position)
      .map(({ position }) => ({
        position,
        reader: position === time.position ? this.#time : readerOf(headings[position] as Heading),
      }));
    this.readers = this.#own.map(({ reader }) => reader);
    this.#isGood = qualityTest(options.good);
  }

  get cells(): number {
    return this.#own.length > 1 ? 0 : this.#rows;
  }

  add({ rows, numbers }: Body): void {
    const { columns } = this;
    const tags = columns.tags.map(({ position }) => position);
    const [time, value, qualityAt] = [
      columns.time.position,
      columns.value.position,
      columns.quality?.position ?? -1,
    ];
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i];
      const label = tags.length === 1 ? row[tags[0]] : tags.map((j) => textOf(row[j])).join(' ');
      const tag = this.#byCell.get(label) ?? this.#tagOf(label, row);
      if (!tag) {
        this.notes.add('skipped-row', 'there is no tag; left out.', numbers[i]);
        continue;
      }
      if (this.#own.length > 1) tag.rows.push(this.#sampleRow(tag, rows, numbers, i));
      else {
        this.#time.follow(tag.midnights);
        this.#time.read(rows, time, numbers, i, i + 1);
        tag.rows.push(this.#rows++);
      }
      const quality = qualityAt < 0 ? '' : row[qualityAt];
      if (quality === this.#lastQuality || this.#isGood(textOf(quality))) {
        this.#lastQuality = quality;
        tag.reader.read(rows, value, numbers, i, i + 1);
      } else tag.reader.pushBad(textOf(quality), numbers[i]);
    }
  }

  take(): Table[] {
    const own = this.#own.map(({ reader }) => reader.take());
    const tags = [...this.#byKey.values()].filter(({ rows }) => rows.length > 0);
    const length = this.#rows;
    this.#rows = 0;
    if (own.length === 1)
      return tags.map(
        (tag) => new Table([takeColumn(own[0], tag.rows.splice(0)), tag.reader.take()]),
      );
    checkLimit('tableCells', length * tags.length, this.notes.file);
    const results = tags.map(({ rows, reader }) => {
      const positions = new Int32Array(length).fill(-1);
      rows.forEach((row, position) => (positions[row] = position));
      return takeColumn(reader.take(), positions);
    });
    return [new Table([...own, ...results])];
  }

  /** The table's row for the sample in `rows[i]`. A retest gets another. */
  #sampleRow(
    { tests }: Tag,
    rows: readonly RawRow[],
    numbers: readonly number[],
    i: number,
  ): number {
    const sample = this.#own.map(({ position }) => textOf(rows[i][position])).join('\0');
    const test = tests.get(sample) ?? 0;
    tests.set(sample, test + 1);
    const key = `${test}\0${sample}`;
    const known = this.#rowOfSample.get(key);
    if (known !== undefined) return known;
    for (const { position, reader } of this.#own) reader.read(rows, position, numbers, i, i + 1);
    this.#rowOfSample.set(key, this.#rows);
    return this.#rows++;
  }

  #tagOf(label: RawCell, row: RawRow): Tag | undefined {
    let name = cleanText(textOf(label));
    if (MARKER.test(name)) return undefined;
    if (this.#own.some(({ reader }) => nameKey(reader.heading.name) === nameKey(name)))
      name += ' (2)';
    let tag = this.#byKey.get(spellingKey(name));
    if (!tag) {
      checkLimit('columns', this.readers.length, this.notes.file);
      const [unit, description] = [this.columns.unit, this.columns.description].map(
        (column) => column && textOf(row[column.position]),
      );
      const reader = this.readerOf({ name, isUnnamed: false, unit: bareUnit(unit), description });
      tag = { reader, midnights: new Midnights(), rows: [], tests: new Map() };
      this.#byKey.set(spellingKey(name), tag);
      this.readers.push(tag.reader);
    }
    if (typeof label !== 'object') this.#byCell.set(label, tag);
    return tag;
  }
}
