import { dot } from '@hm/core';
import { momentsOf } from '../encode/moments.js';
import { wildLimits, type Limits } from './vectors.js';

/** Innovations are cut off at this many standard deviations, so that no single row decides. */
const CLIP = 4;

/** Innovations with less than this share of the variance are rounding: the series is a pure trend. */
const LEAST_INNOVATION = 1e-20;

/** An autoregression has at most one coefficient for this many values. */
const VALUES_A_COEFFICIENT = 15;

/** Copies the values within limits to the start of `into`, which may hold them, and gives that part. */
function gather(values: Float64Array, [low, high]: Limits, into: Float64Array): Float64Array {
  let count = 0;
  for (let i = 0; i < values.length; i++) {
    if (values[i] >= low && values[i] <= high) into[count++] = values[i];
  }
  return into.subarray(0, count);
}

/** One step of Burg's lattice. `forward[i]` and `backward[i − order]` are the errors at value `i`. */
function addOrder(forward: Float64Array, backward: Float64Array, count: number, order: number) {
  const length = count - order;
  const energy =
    dot(forward, forward, order, order, length) + dot(backward, backward, 0, 0, length);
  const reflection = (2 * dot(forward, backward, order, 0, length)) / energy || 0;
  for (let i = 0; i < length; i++) {
    const ahead = forward[i + order];
    const behind = backward[i];
    forward[i + order] = ahead - reflection * behind;
    backward[i] = behind - reflection * ahead;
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
  whiten(values: Float64Array, mostOrder: number): boolean {
    const [forward, backward] = [this.#forward, this.#backward];
    const all = gather(values, [-Infinity, Infinity], forward);
    const limits = wildLimits(all);
    const present = gather(all, limits, forward);
    const count = present.length;
    const { mean, squares } = momentsOf(present);
    if (squares === 0) return false;
    for (let i = 0; i < count; i++) backward[i] = forward[i] -= mean;

    const order = Math.min(mostOrder, Math.ceil(count / VALUES_A_COEFFICIENT));
    for (let step = 1; step <= order; step++) addOrder(forward, backward, count, step);
    const errors = present.subarray(order);
    const raw = momentsOf(errors);
    if (raw.squares <= LEAST_INNOVATION * squares) return false;
    const limit = CLIP * Math.sqrt(raw.squares / raw.count);
    for (let i = order; i < count; i++) {
      const error = forward[i] - raw.mean;
      forward[i] = Math.abs(error) > limit ? Math.sign(error) * limit : error;
    }
    this.#spread(values, limits, order, errors);
    return true;
  }

  /**
   * Puts standardised errors back on the rows of their values, after the first `skipped`. A wild
   * value may be a rare event, so the first of a run counts as the largest innovation.
   */
  #spread(values: Float64Array, [low, high]: Limits, skipped: number, errors: Float64Array): void {
    const { count, mean, squares } = momentsOf(errors);
    const factor = Math.sqrt(count / squares);
    const { innovations } = this;
    this.gaps = [];
    for (let i = 0, next = -skipped, wasWild = false; i < values.length; i++) {
      const value = values[i];
      const isWild = value < low || value > high;
      if (isWild && !wasWild) innovations[i] = value < low ? -CLIP : CLIP;
      else if (isWild || Number.isNaN(value) || next++ < 0) {
        innovations[i] = 0;
        this.gaps.push(i);
      } else innovations[i] = (errors[next - 1] - mean) * factor;
      wasWild = isWild;
    }
  }
}
