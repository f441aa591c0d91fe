import { describeValue, HmError } from '@hm/core';
import { DAY } from './serial.js';

const OFFSET = /^(?:UTC|GMT)? ?([-+−])(\d\d?)(?::?([0-5]\d))?(?::(\d\d))?$/i;
/** Kiritimati is this far ahead of UTC. */
export const MAX_OFFSET = 14 * 3_600_000;

/** The milliseconds ahead of UTC that `UTC+2`, `GMT-05:00` or `+0200` stand for, or `NaN`. */
export function offsetOf(text: string): number {
  const [, sign, hours, minutes = '0', seconds = '0']: (string | undefined)[] =
    OFFSET.exec(text) ?? [];
  const size = ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000;
  return sign === '+' ? size : -size;
}

/** A time zone, by the engine's own rules. */
export class Zone {
  readonly #offsetAt: (instant: number) => number;
  readonly #offsetsByDay = new Map<number, number>();

  constructor(name: string) {
    const fixed = offsetOf(name);
    this.#offsetAt = Math.abs(fixed) <= MAX_OFFSET ? () => fixed : namedZone(name);
  }

  /** The milliseconds by which its clocks are ahead of UTC at an instant. */
  offsetAt(instant: number): number {
    const steady = this.steadyOffset(instant);
    return Number.isNaN(steady) ? this.#offsetAt(instant) : steady;
  }

  /** The offset that holds from a day before a clock reading to a day after, or `NaN` if it changes. */
  steadyOffset(wall: number): number {
    const day = Math.floor(wall / DAY);
    const offset = this.#offsetOn(day - 1);
    return offset === this.#offsetOn(day + 2) ? offset : NaN;
  }

  /** The instants at which clocks show a reading: none if they skip it, two if they repeat it. */
  instantsOf(wall: number): number[] {
    const day = Math.floor(wall / DAY);
    const offsets = [this.#offsetOn(day - 1), this.#offsetOn(day + 2)];
    if (offsets[0] === offsets[1]) return [wall - offsets[0]];
    return offsets.flatMap((offset) =>
      this.#offsetAt(wall - offset) === offset ? wall - offset : [],
    );
  }

  #offsetOn(day: number): number {
    let offset = this.#offsetsByDay.get(day);
    if (offset === undefined) this.#offsetsByDay.set(day, (offset = this.#offsetAt(day * DAY)));
    return offset;
  }
}

function namedZone(timeZone: string): (instant: number) => number {
  try {
    // Later engines take offsets up to 24 hours for names.
    if (/^[-+]/.test(timeZone)) throw new RangeError();
    const format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
    return (instant) => offsetOf(format.format(instant).replace(/.*GMT/, '')) || 0;
  } catch (cause) {
    throw new HmError(
      'invalid-option',
      `The zone ${describeValue(timeZone)} is not known. Set timeZone to a name such as "Europe/Berlin", or an offset such as "UTC+2".`,
      { cause, remedy: { option: 'timeZone' } },
    );
  }
}
