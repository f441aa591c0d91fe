import type { Column } from '../../table/column.js';
import { isNumber, isStatus, isTime, isWord, Kind } from '../cells/kinds.js';
import { isTimeName } from '../cells/names.js';
import { numberKind, scanGrouped, scanNumber } from '../cells/number.js';
import { CellParser, hasOpenMark, levelOf, likelyDecimal } from '../cells/parser.js';
import { serialForm } from '../cells/serial.js';
import { textOf, type RawCell, type RawColumn, type RawRow } from '../formats/records.js';
import { Notes } from '../notes.js';
import type { ColumnOptions, DateOrder, DecimalMark } from '../options.js';
import type { ColumnFormat, Holds } from '../schema.js';
import { CellBuffer } from './buffer.js';
import {
  emptyEvidence,
  FEW_WORDS,
  provenOrder,
  type ColumnReport,
  type Example,
  type Heading,
} from './evidence.js';
import { InstantMaker } from './instants.js';
import type { Midnights } from './midnights.js';
import { OddCells, type Remark } from './odd-cells.js';
import { SpreadCounter } from './spread.js';
import { addDate, dependsOnYearPlace } from './year-place.js';

export interface ReaderSetup {
  file: string;
  heading: Heading;
  options: ColumnOptions;
  /** How to read it, where that is known. */
  format: Partial<ColumnFormat>;
  maxLevels: number;
}

/** The kind of a blank or a bare number, which goes into `out[at]`. Anything else is a word. */
function scanCell(cell: RawCell, out: Float64Array, at: number): Kind {
  if (typeof cell === 'string') {
    const kind = scanNumber(cell, out, at);
    return kind === Kind.word ? scanGrouped(cell, out, at) : kind;
  }
  if (typeof cell === 'number') return numberKind((out[at] = cell));
  return cell == null ? Kind.blank : Kind.word;
}

/**
 * Turns one column's cells into typed values, and gathers evidence of what they are.
 *
 * What is not known is guessed from the first cell that needs it. The evidence does not depend on
 * the guess, so the whole column can overrule it, and only then is the file read a second time.
 */
export class ColumnReader {
  readonly heading: Heading;
  readonly notes: Notes;
  readonly #buffer = new CellBuffer();
  readonly #cells: CellParser;
  readonly #evidence = emptyEvidence();
  readonly #spread: SpreadCounter;
  readonly #instants: InstantMaker;
  readonly #sentinels: Set<number> | undefined;
  readonly #odd: OddCells;
  readonly #mayBeSerial: boolean;
  /** Whether it is an identifier that was all numbers in the schema's files. */
  readonly #respells: boolean;
  #holds: Holds | undefined;
  #decimal: DecimalMark | undefined;
  #isSpoilt = false;
  /** A bit for each kind of cell that needs nothing but scanning and counting. */
  #plainKinds = 0;

  constructor({ file, heading, options, format, maxLevels }: ReaderSetup) {
    this.heading = heading;
    this.notes = new Notes(file, heading.name);
    this.#odd = new OddCells(this.notes);
    this.#spread = new SpreadCounter(maxLevels);
    this.#instants = new InstantMaker(
      { ...format, clock: heading.clock },
      options,
      this.#buffer,
      this.notes,
      this.#evidence,
    );
    this.#cells = new CellParser(options);
    this.#sentinels = this.#cells.sentinels;
    this.#mayBeSerial = isTimeName(heading.name);
    this.#respells = format.type === 'text' && format.holds === 'numbers';
    this.#holds = this.#respells ? 'text' : format.holds;
    this.#decimal = format.decimal;
  }

  /** Whether values so far may still be corrected, so that the chunk must not end here. */
  get isWaiting(): boolean {
    return this.#instants.local?.isWaiting ?? false;
  }

  /** Whether rows before the first could have changed a time. */
  get dependsOnEarlier(): boolean {
    const { midnights, local, dayStart } = this.#instants;
    return (
      dayStart !== undefined || midnights.dependsOnEarlier || (local?.dependsOnEarlier ?? false)
    );
  }

  /** The date order that the cells so far prove, if it is not the one in use. */
  get correctedOrder(): DateOrder | undefined {
    const { order } = this.#instants;
    const proven = order && provenOrder(this.#evidence);
    return proven === order ? undefined : proven;
  }

  /** Says which series the next times belong to, where the column holds several. */
  follow(series: Midnights): void {
    this.#instants.midnights = series;
  }

  /** Makes room for this many more cells at once. */
  reserve(count: number): void {
    this.#buffer.reserve(count);
  }

  /** Reads the cell at `position` of `rows[from..to)`. */
  read(
    rows: readonly RawRow[],
    position: number,
    numbers: readonly number[],
    from = 0,
    to = rows.length,
  ): void {
    const buffer = this.#buffer;
    buffer.reserve(to - from);
    const { values } = buffer;
    const { counts } = this.#evidence;
    const offset = buffer.length - from;
    for (let i = from; i < to; i++) {
      const cell = rows[i][position];
      const kind = this.#plainKinds === 0 ? Kind.word : scanCell(cell, values, offset + i);
      if (kind === Kind.blank) values[offset + i] = NaN;
      else if (kind !== Kind.word && this.#isPlain(kind, values[offset + i])) counts[kind]++;
      else {
        buffer.length = offset + i;
        this.#push(cell, numbers[i]);
      }
    }
    buffer.length = offset + to;
  }

  /** Reads cells that a format stores as a column. */
  readColumn(cells: RawColumn, numbers: readonly number[]): void {
    const buffer = this.#buffer;
    buffer.reserve(cells.length);
    if (Array.isArray(cells)) {
      for (let i = 0; i < cells.length; i++) this.#push(cells[i], numbers[i]);
      return;
    }
    const start = buffer.length;
    buffer.values.set(cells, start);
    for (let i = this.#countPlain(cells, 0); i < cells.length; i = this.#countPlain(cells, i + 1)) {
      buffer.length = start + i;
      this.#push(cells[i], numbers[i]);
    }
    buffer.length = start + cells.length;
  }

  /** Counts stored numbers from `from` on, and gives the position of the first that is not plain. */
  #countPlain(cells: Float64Array, from: number): number {
    let present = 0;
    let whole = 0;
    let i = from;
    for (; i < cells.length; i++) {
      const value = cells[i];
      if (Number.isNaN(value)) continue;
      const kind = numberKind(value);
      if (!this.#isPlain(kind, value)) break;
      present++;
      whole += +(kind === Kind.whole);
    }
    this.#evidence.counts[Kind.whole] += whole;
    this.#evidence.counts[Kind.fraction] += present - whole;
    return i;
  }

  /** Adds a cell that the file marks as bad. */
  pushBad(quality: string, row: number): void {
    this.#buffer.reserve(1);
    this.#miss('status', quality, row);
  }

  /** Adds the cells of rows that came before this column appeared. */
  pushBlanks(count: number): void {
    const buffer = this.#buffer;
    buffer.reserve(count);
    buffer.values.fill(NaN, buffer.length, (buffer.length += count));
  }

  /** The cells since the last call. Its type is provisional. */
  take(): Column {
    this.#instants.local?.finish();
    const type = this.#holds === 'text' ? 'text' : this.#holds === 'times' ? 'time' : 'number';
    const column: Column = { name: this.heading.name, type, ...this.#buffer.take(type === 'text') };
    this.#spread.add(column);
    return column;
  }

  report(): ColumnReport {
    return {
      heading: this.heading,
      evidence: this.#evidence,
      spread: this.#spread.result(),
      used: {
        holds: this.#isSpoilt ? undefined : (this.#holds ?? 'numbers'),
        decimal: this.#decimal,
        dateOrder: this.#instants.order,
        dayStart: this.#instants.dayStart,
      },
      unsettledRow: this.#instants.local?.unsettledRow,
    };
  }

  #isPlain(kind: Kind, value: number): boolean {
    return ((this.#plainKinds >> kind) & 1) !== 0 && !this.#sentinels?.has(value);
  }

  #push(cell: RawCell, row: number): void {
    const buffer = this.#buffer;
    let kind = this.#cells.classify(cell);
    if (kind === Kind.blank) {
      buffer.values[buffer.length++] = NaN;
      return;
    }
    const number = isNumber(kind) ? this.#numberOf(kind) : NaN;
    if (this.#cells.isListed(cell, kind, number)) kind = Kind.fault;
    this.#count(kind, cell, number, row);
    const holds = this.#holds ?? this.#guess(kind, number);
    if (kind === Kind.fault || (kind === Kind.state && holds !== 'text')) {
      this.#miss('status', textOf(cell), row);
    } else if (holds === 'text') {
      const level = levelOf(cell, kind, number, this.#respells);
      buffer.values[buffer.length++] = buffer.levels.code(level);
    } else if (holds === 'times') this.#pushTime(cell, kind, number, row);
    else this.#pushNumber(cell, kind, number, row);
  }

  #count(kind: Kind, cell: RawCell, number: number, row: number): void {
    const evidence = this.#evidence;
    if (evidence.counts[kind]++ === 0) evidence.examples[kind] = this.#example(cell, row);
    if (isTime(kind)) {
      if (this.#cells.time.date !== evidence.year.closing) this.#countDate(cell, row);
    } else if (isWord(kind)) {
      const { words } = evidence;
      if (words.length <= FEW_WORDS && !words.includes(cell as string)) words.push(cell as string);
    } else if (this.#mayBeSerial && isNumber(kind) && serialForm(number)) evidence.serials++;
  }

  #countDate(cell: RawCell, row: number): void {
    const { year } = this.#evidence;
    const { date } = this.#cells.time;
    addDate(year, date);
    if (dependsOnYearPlace(date)) year.example ??= this.#example(cell, row);
  }

  #example(cell: RawCell, row: number): Example {
    return { file: this.notes.file, row, text: textOf(cell) };
  }

  #guess(kind: Kind, number: number): Holds | undefined {
    if (isStatus(kind)) return undefined;
    if (isTime(kind) || (this.#mayBeSerial && isNumber(kind) && serialForm(number))) {
      return (this.#holds = 'times');
    }
    if (isNumber(kind) && kind !== Kind.padded) return (this.#holds = 'numbers');
    this.#isSpoilt = this.#evidence.counts[Kind.state] > 0;
    return (this.#holds = 'text');
  }

  /** The number just scanned, under the decimal mark that the column has shown so far. */
  #numberOf(kind: Kind): number {
    if (hasOpenMark(kind)) {
      const lead = this.#evidence.counts[Kind.point] - this.#evidence.counts[Kind.comma];
      this.#decimal ??= lead === 0 ? likelyDecimal(kind) : lead > 0 ? '.' : ',';
    }
    return this.#cells.numberUnder(this.#decimal, kind);
  }

  #pushNumber(cell: RawCell, kind: Kind, number: number, row: number): void {
    const { written } = this.#cells;
    const value = this.#cells.uncensored(number);
    if (Number.isNaN(value)) {
      this.#miss(Number.isNaN(number) ? 'notNumber' : 'status', textOf(cell), row);
      return;
    }
    if (written?.censored)
      this.#odd.add(value === number ? 'limit' : 'halfLimit', textOf(cell), row);
    if (written?.unit) this.#odd.add('unit', written.unit, row);
    if (!written && !this.#mayBeSerial && number === this.#cells.number[0])
      this.#plainKinds |= 1 << kind;
    this.#buffer.values[this.#buffer.length++] = value;
  }

  #pushTime(cell: RawCell, kind: Kind, number: number, row: number): void {
    let instant = NaN;
    if (isTime(kind)) instant = this.#instants.fromText(this.#cells.time, cell, row);
    else if (isNumber(kind)) instant = this.#instants.fromNumber(number, row);
    if (Number.isNaN(instant))
      this.#miss(isTime(kind) ? 'noSuchTime' : 'notTime', textOf(cell), row);
    else this.#buffer.values[this.#buffer.length++] = instant;
  }

  #miss(remark: Remark, text: string, row: number): void {
    this.#buffer.pushMissing(this.#odd.add(remark, text, row));
  }
}
