import { createRandom, dot } from '@hm/core';
import type { Varying } from './varying.js';

const BUCKETS = 64;

/** A sketch stretches a squared distance by more than this less than once in 10¹³ (χ², 64 degrees). */
const MOST_STRETCH = 3;

/**
 * Count sketches (Charikar, Chen and Farach-Colton, 2002) of columns scaled to length 1: each row
 * goes, with a random sign, to one of 64 sums. They rule out most pairs at 64 products a pair.
 */
export class Sketches {
  readonly #sums: Float64Array;
  readonly #squares: Float64Array;
  readonly #coverage: Float64Array;

  constructor(columns: readonly Varying[], rows: number) {
    const random = createRandom(0);
    const slots = Uint8Array.from({ length: rows }, () => random.below(2 * BUCKETS));
    const signed = new Float64Array(2 * BUCKETS);
    this.#sums = new Float64Array(columns.length * BUCKETS);
    columns.forEach(({ values, mean, squares }, j) => {
      signed.fill(0);
      for (let i = 0; i < rows; i++) {
        const offset = values[i] - mean;
        if (!Number.isNaN(offset)) signed[slots[i]] += offset;
      }
      for (let k = 0; k < BUCKETS; k++) {
        this.#sums[j * BUCKETS + k] = (signed[k] - signed[BUCKETS + k]) / Math.sqrt(squares);
      }
    });
    this.#squares = Float64Array.from(columns, (_, j) => this.#product(j, j));
    this.#coverage = Float64Array.from(columns, ({ count }) => count / rows);
  }

  #product(a: number, b: number): number {
    return dot(this.#sums, this.#sums, a * BUCKETS, b * BUCKETS, BUCKETS);
  }

  /** An estimate of the absolute correlation of two columns, with their gaps at their means. */
  likeness(a: number, b: number): number {
    return 1 - (this.#squares[a] + this.#squares[b]) / 2 + Math.abs(this.#product(a, b));
  }

  /** Whether two columns can be correlated to `threshold` over the rows that they share. */
  mayReach(a: number, b: number, threshold: number): boolean {
    const diluted = threshold * Math.sqrt(this.#coverage[a] * this.#coverage[b]);
    return 1 - this.likeness(a, b) <= MOST_STRETCH * (1 - diluted) + 1e-9;
  }
}
