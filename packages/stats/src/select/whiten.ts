import { squaresOf } from '../numeric/moments.js';
import { outlierFences, type Fences } from './fences.js';

/** Innovations are cut off at this many standard deviations, so that no single row decides. */
const CLIP = 4;

/** Innovations with less than this share of the variance are rounding: the series is a pure trend. */
const MIN_INNOVATION = 1e-20;

/** An autoregression has at most one coefficient for this many values. */
const VALUES_PER_COEFFICIENT = 15;

/** Copies the values within fences to the start of `into`, and counts them. */
function gather(values: Float64Array, low: number, high: number, into: Float64Array): number {
  let count = 0;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (value >= low && value <= high) into[count++] = value;
  }
  return count;
}

/** Subtracts `center` from each value, in place, and holds the result within ± `limit`. */
function centerWithin(values: Float64Array, center: number, limit: number): void {
  for (let i = 0; i < values.length; i++) {
    const value = values[i] - center;
    values[i] = Math.abs(value) > limit ? Math.sign(value) * limit : value;
  }
}

/**
 * Burg's lattice. After step k, `forward[i]` and `backward[i − k]` are the errors at value `i`.
 * Each pass also gathers the sums that give the next step's reflection; step 0 does only that.
 */
function burg(forward: Float64Array, backward: Float64Array, count: number, order: number): void {
  let energy = 0;
  let product = 0;
  for (let step = 0; step <= order; step++) {
    const reflection = (2 * product) / energy || 0;
    let earlier = backward[0] - reflection * forward[step];
    forward[step] -= reflection * backward[0];
    energy = product = 0;
    for (let i = 1; i < count - step; i++) {
      const ahead = forward[i + step];
      const behind = backward[i];
      const error = ahead - reflection * behind;
      forward[i + step] = error;
      backward[i - 1] = earlier;
      energy += error * error + earlier * earlier;
      product += error * earlier;
      earlier = behind - reflection * ahead;
    }
  }
}

/** Takes from a series what its own past predicts. One whitener serves series of one length in turn. */
export class Whitener {
  /** Each row's innovation, in standard deviations. It is 0 in the `gaps`. */
  readonly innovations: Float64Array;
  /** The rows without an innovation: missing values, and the first few. */
  gaps: number[] = [];

  readonly #forward: Float64Array;
  readonly #backward: Float64Array;

  constructor(rows: number) {
    this.innovations = new Float64Array(rows);
    this.#forward = new Float64Array(rows);
    this.#backward = new Float64Array(rows);
  }

  /** Fits an autoregression to the values that are present. Says whether any innovation is left. */
  whiten(values: Float64Array, maxOrder: number): boolean {
    const [forward, backward] = [this.#forward, this.#backward];
    let count = gather(values, -Infinity, Infinity, forward);
    const fences = outlierFences(forward.subarray(0, count));
    count = gather(values, ...fences, forward);
    const present = forward.subarray(0, count);
    const { mean, squares } = squaresOf(present);
    if (squares === 0) return false;
    centerWithin(present, mean, Infinity);
    backward.set(present);

    const order = Math.min(maxOrder, Math.ceil(count / VALUES_PER_COEFFICIENT));
    burg(forward, backward, count, order);
    const errors = present.subarray(order);
    const raw = squaresOf(errors);
    if (raw.squares <= MIN_INNOVATION * squares) return false;
    centerWithin(errors, raw.mean, CLIP * Math.sqrt(raw.squares / raw.count));
    this.#spread(values, fences, order, errors);
    return true;
  }

  /**
   * Puts standardised errors back on the rows of their values, after the first `skipped`. An outlier
   * may be a real, rare event, so the first of a run of them gets the largest innovation.
   */
  #spread(values: Float64Array, [low, high]: Fences, skipped: number, errors: Float64Array): void {
    const { count, mean, squares } = squaresOf(errors);
    const factor = Math.sqrt(count / squares);
    const { innovations } = this;
    this.gaps = [];
    for (let i = 0, next = -skipped, wasOutlier = false; i < values.length; i++) {
      const value = values[i];
      const isOutlier = value < low || value > high;
      if (isOutlier && !wasOutlier) innovations[i] = value < low ? -CLIP : CLIP;
      else if (isOutlier || Number.isNaN(value) || next++ < 0) {
        innovations[i] = 0;
        this.gaps.push(i);
      } else innovations[i] = (errors[next - 1] - mean) * factor;
      wasOutlier = isOutlier;
    }
  }
}
