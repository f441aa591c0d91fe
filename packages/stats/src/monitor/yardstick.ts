import { momentsOf } from '@hm/core';
import { correlationTime, meanOf } from '../evaluate/series.js';
import { doubtOf } from './findings.js';

/** A change must pass this many standard errors, since it is tested afresh at every result. */
const STRICTNESS = 3.9;

/** Sizes are skewed: a mean of few independent ones strays upward further than a normal one. */
const SKEW = 3;

const spreadOf = (values: number[]): number => momentsOf(new Float64Array(values)).sd || 0;

/** How a series varied in the test, which says how far a later mean of it may stray by chance. */
export class Yardstick {
  readonly mean: number;
  readonly #sd: number;
  readonly #time: number;
  readonly #count: number;
  readonly #skew: number;

  constructor(values: number[], leastTime: number, skew = SKEW) {
    this.mean = meanOf(values);
    this.#sd = spreadOf(values);
    this.#time = Math.max(leastTime, correlationTime(values));
    this.#count = values.length;
    this.#skew = skew;
  }

  /** How many independent values these are worth. A short test understates streaks, so theirs count too. */
  #worthOf(values: number[]): number {
    return values.length / Math.max(this.#time, Math.min(2 * this.#time, correlationTime(values)));
  }

  /** Whether the mean of `values` is beyond `usual` by more than chance explains. */
  isAbove(values: number[], usual = this.mean): boolean {
    // A short test also understates rare large values.
    const sd = Math.max(this.#sd, spreadOf(values));
    const variance = sd ** 2 / this.#worthOf(values) + (this.#sd ** 2 * this.#time) / this.#count;
    const doubt = doubtOf(this.#time, this.#count) + (this.#skew * this.#time) / values.length;
    return meanOf(values) - usual > STRICTNESS * doubt * Math.sqrt(variance);
  }

  /** The same for marks of 0 or 1 and their known `usual` share, by the binomial likelihood ratio. */
  isMoreOften(marks: number[], usual: number): boolean {
    const share = meanOf(marks);
    const part = (seen: number, expected: number): number =>
      seen && seen * Math.log(seen / expected);
    const deviance = 2 * this.#worthOf(marks) * (part(share, usual) + part(1 - share, 1 - usual));
    return share > usual && Math.sqrt(deviance) > STRICTNESS * doubtOf(this.#time, this.#count);
  }
}
