import type { WrittenDate } from '../cells/date.js';
import { Kind } from '../cells/kinds.js';
import { DAY, serialForm } from '../cells/serial.js';
import type { TimeScanner } from '../cells/time.js';
import { LocalTimes } from '../cells/local-times.js';
import type { Notes } from '../notes.js';
import type { CellOptions, DateOrder } from '../options.js';
import type { CellBuffer } from './buffer.js';
import { Midnights } from './midnights.js';

/** Turns the times of one column, in their order, into instants. Each method gives `NaN` for a time that does not exist. */
export class InstantMaker {
  readonly local: LocalTimes | undefined;
  /** Of the series that the next time belongs to. A long file has one for each tag. */
  midnights = new Midnights();

  constructor(
    public order: DateOrder | undefined,
    { timeZone, repeatedHour }: CellOptions,
    private readonly buffer: CellBuffer,
    private readonly notes: Notes,
  ) {
    if (timeZone === undefined) return;
    this.local = new LocalTimes(timeZone, repeatedHour, (at, instant) => {
      buffer.values[at] = instant;
    });
  }

  fromText({ date, clock, offset }: TimeScanner, text: unknown, row: number): number {
    if (date.kind !== Kind.time) this.order ??= guessOrder(date, String(text));
    const day = date[this.order ?? 'dmy'];
    return Number.isNaN(offset) ? this.#fromWall(day + clock, row) : day + clock - offset;
  }

  fromNumber(value: number, row: number): number {
    const form = serialForm(value);
    if (!form) return NaN;
    this.notes.add('interpreted', `read as ${form.name}.`);
    return form.isInstant ? form.toMs(value) : this.#fromWall(form.toMs(value), row);
  }

  #fromWall(written: number, row: number): number {
    if (Number.isNaN(written)) return NaN;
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
