import { DAY } from '../cells/serial.js';

/**
 * Follows one series of clock readings to find 23:30, 23:45, 00:00 under one date. Taken as written,
 * the day's last value would be known at its start.
 */
export class Midnights {
  #previous = NaN;
  #step = NaN;
  /** The last midnights that were taken to open a day, and to close one. */
  #opened = NaN;
  #closed = NaN;
  #hasClock = false;
  #startsAtMidnight = false;

  /** Whether readings before the first could have changed an answer. */
  get dependsOnEarlier(): boolean {
    return !Number.isNaN(this.#closed) || (this.#startsAtMidnight && this.#hasClock);
  }

  /** Takes the next reading, and says whether it is a midnight that closes its day. */
  closesDay(written: number): boolean {
    const previous = this.#previous;
    const isMidnight = Math.floor(written / DAY) * DAY === written;
    if (!isMidnight) this.#hasClock = true;
    else if (Number.isNaN(this.#step)) this.#startsAtMidnight = true;
    const isNext = written + DAY === previous + this.#step && previous > written;
    // Rows that share the closing stamp all move with it.
    const isRepeat = written + DAY === previous && previous === this.#closed;
    const closes = isMidnight && written !== this.#opened && (isNext || isRepeat);
    const wall = closes ? written + DAY : written;
    if (wall !== previous) {
      if (closes) this.#closed = wall;
      else if (isMidnight) this.#opened = wall;
      this.#step = wall - previous;
      this.#previous = wall;
    }
    return closes;
  }
}
