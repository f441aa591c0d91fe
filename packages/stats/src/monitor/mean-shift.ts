import { momentsOf } from '@hm/core';
import { correlationTime } from '../numeric/autocorrelation.js';
import { meanOf } from '../numeric/moments.js';
import { smallSampleFactor } from './findings.js';

/**
 * A change must pass this many standard errors, since it is tested afresh at every result.
 * Set to keep false alarms rare on the steady simulated runs of bench/learners/processes.ts.
 */
const CRITICAL_Z = 3.9;

/** Widens the limit for absolute errors, whose mean is skewed upward when few are independent. Set likewise. */
const SKEW = 3;

const spreadOf = (values: number[]): number => momentsOf(new Float64Array(values)).sd || 0;

/** Tests whether a later mean of an autocorrelated series is above its mean in the model's test. */
export class MeanShiftTest {
  readonly mean: number;
  readonly #sd: number;
  readonly #time: number;
  readonly #count: number;
  readonly #skew: number;

  constructor(values: number[], minTime: number, skew = SKEW) {
    this.mean = meanOf(values);
    this.#sd = spreadOf(values);
    this.#time = Math.max(minTime, correlationTime(values));
    this.#count = values.length;
    this.#skew = skew;
  }

  /** A short test understates the correlation time, so that of these values may up to double it. */
  #effectiveSize(values: number[]): number {
    return values.length / Math.max(this.#time, Math.min(2 * this.#time, correlationTime(values)));
  }

  /** Whether the mean of `values` is beyond `usual` by more than chance explains. */
  isAbove(values: number[], usual = this.mean): boolean {
    // A short test also understates rare large values.
    const sd = Math.max(this.#sd, spreadOf(values));
    const variance =
      sd ** 2 / this.#effectiveSize(values) + (this.#sd ** 2 * this.#time) / this.#count;
    const widening =
      smallSampleFactor(this.#time, this.#count) + (this.#skew * this.#time) / values.length;
    return meanOf(values) - usual > CRITICAL_Z * widening * Math.sqrt(variance);
  }

  /** The same for marks of 0 or 1 and their known `usual` share, by the binomial likelihood ratio. */
  isMoreOften(marks: number[], usual: number): boolean {
    const share = meanOf(marks);
    const part = (seen: number, expected: number): number =>
      seen && seen * Math.log(seen / expected);
    const deviance =
      2 * this.#effectiveSize(marks) * (part(share, usual) + part(1 - share, 1 - usual));
    return (
      share > usual && Math.sqrt(deviance) > CRITICAL_Z * smallSampleFactor(this.#time, this.#count)
    );
  }
}
