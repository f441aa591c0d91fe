import type { WrittenDate } from '../cells/date.js';
import { Kind } from '../cells/kinds.js';
import { clockOf, DAY, serialForm } from '../cells/serial.js';
import type { TimeScanner } from '../cells/time.js';
import { LocalTimes } from '../cells/local-times.js';
import type { Notes } from '../notes.js';
import type { CellOptions, DateOrder } from '../options.js';
import type { ColumnFormat } from '../schema.js';
import type { CellBuffer } from './buffer.js';
import type { Evidence } from './evidence.js';
import { Midnights } from './midnights.js';
import { addToRuns, onProductionDay } from './production-days.js';

/** Turns the times of one column, in their order, into instants. Each method gives `NaN` for a time that does not exist. */
export class InstantMaker {
  readonly local: LocalTimes | undefined;
  /** Of the series that the next time belongs to. A long file has one for each tag. */
  midnights = new Midnights();
  order: DateOrder | undefined;
  readonly dayStart: number | undefined;
  readonly #hasOwnClock: boolean;
  #previous = NaN;

  constructor(
    { dateOrder, dayStart, clock }: Partial<ColumnFormat>,
    { timeZone, repeatedHour }: CellOptions,
    private readonly buffer: CellBuffer,
    private readonly notes: Notes,
    private readonly evidence: Evidence,
  ) {
    this.order = dateOrder;
    this.dayStart = dayStart;
    this.#hasOwnClock = clock !== undefined;
    if (timeZone === undefined) return;
    this.local = new LocalTimes(timeZone, repeatedHour, (at, instant) => {
      buffer.values[at] = instant;
    });
  }

  fromText({ date, clock, offset }: TimeScanner, text: unknown, row: number): number {
    if (date.kind !== Kind.time) this.order ??= guessOrder(date, String(text));
    const day = date[this.order ?? 'dmy'];
    const written = this.#hasOwnClock ? this.#underDate(day, clock, row) : day + clock;
    return Number.isNaN(offset) ? this.#fromWall(written, row) : written - offset;
  }

  fromNumber(value: number, row: number): number {
    const form = serialForm(value);
    if (!form) return NaN;
    this.notes.add('interpreted', `read as ${form.name}.`);
    return form.isInstant ? form.toMs(value) : this.#fromWall(form.toMs(value), row);
  }

  /** A date that has a column to itself may be the shift's production date. */
  #underDate(day: number, clock: number, row: number): number {
    const { dayStart } = this;
    addToRuns(this.evidence.dates, day, clock);
    if (dayStart === undefined || Number.isNaN(day)) return day + clock;
    this.#previous = onProductionDay(day, clock, dayStart, this.#previous);
    if (this.#previous !== day + clock) {
      const start = `${clockOf((dayStart + DAY) % DAY).slice(0, 5)}${dayStart < 0 ? ' the evening before' : ''}`;
      this.notes.add(
        'interpreted',
        `by the order of the rows, a date is a production day from about ${start}; read on its calendar day.`,
        row,
      );
    }
    return this.#previous;
  }

  #fromWall(written: number, row: number): number {
    if (Number.isNaN(written)) return NaN;
    this.evidence.unzoned++;
    let wall = written;
    if (this.midnights.closesDay(wall)) {
      this.notes.add(
        'interpreted',
        'a midnight that closes a day bears that day’s date; read as 24:00.',
        row,
      );
      wall += DAY;
    }
    return this.local ? this.local.place(wall, this.buffer.length, row) : wall;
  }
}

/** A first guess, which the whole column confirms or corrects: Americans write `5/3/2019 4:34 PM`. */
function guessOrder({ kind }: WrittenDate, text: string): DateOrder {
  if (kind === Kind.eitherFirst) return /^\d\/|\/\d\/|m$/i.test(text) ? 'mdy' : 'dmy';
  return kind === Kind.monthFirst ? 'mdy' : 'dmy';
}
