import { createRandom, dot } from '@hm/core';
import type { Varying } from './varying.js';

const BUCKETS = 64;

/** A sketch stretches a squared distance by more than this less than once in 10¹³ (χ², 64 degrees). */
const MAX_STRETCH = 3;

/** Distances over the first buckets alone rule out most pairs. */
const HEAD = 24;

/** Adds each value, less the mean, to the sum in its row's slot. */
function scatter({ values, mean }: Varying, slots: Uint8Array, sums: Float64Array): void {
  for (let i = 0; i < values.length; i++) {
    const offset = values[i] - mean;
    if (!Number.isNaN(offset)) sums[slots[i]] += offset;
  }
}

/**
 * Count sketches (Charikar, Chen and Farach-Colton, 2002) of columns scaled to length 1: each row
 * goes, with a random sign, to one of 64 sums. They rule out most pairs at 64 products a pair.
 */
export class Sketches {
  readonly #sums: Float64Array;
  readonly #squares: Float64Array;
  readonly #headSquares: Float64Array;

  constructor(columns: readonly Varying[], rows: number) {
    const random = createRandom(0);
    const slots = new Uint8Array(rows).map(() => random.below(2 * BUCKETS));
    const signed = new Float64Array(2 * BUCKETS);
    const sums = (this.#sums = new Float64Array(columns.length * BUCKETS));
    columns.forEach((column, j) => {
      scatter(column, slots, signed.fill(0));
      const length = Math.sqrt(column.squares);
      for (let k = 0; k < BUCKETS; k++) {
        sums[j * BUCKETS + k] = (signed[k] - signed[BUCKETS + k]) / length;
      }
    });
    [this.#squares, this.#headSquares] = [BUCKETS, HEAD].map((buckets) =>
      Float64Array.from(columns, (_, j) => dot(sums, sums, j * BUCKETS, j * BUCKETS, buckets)),
    );
  }

  /** Half the squared distance from one sketch to the other or its negative, over the first buckets. */
  #distance(a: number, b: number, buckets: number, squares: Float64Array): number {
    const product = dot(this.#sums, this.#sums, a * BUCKETS, b * BUCKETS, buckets);
    return (squares[a] + squares[b]) / 2 - Math.abs(product);
  }

  /** An estimate of the absolute correlation of two columns, with their gaps at their means. */
  similarity(a: number, b: number): number {
    return 1 - this.#distance(a, b, BUCKETS, this.#squares);
  }

  /** Whether the absolute correlation of two columns, with their gaps at their means, can be `least`. */
  mayReach(a: number, b: number, least: number): boolean {
    const most = MAX_STRETCH * (1 - least) + 1e-9;
    return (
      this.#distance(a, b, HEAD, this.#headSquares) <= most && 1 - this.similarity(a, b) <= most
    );
  }
}
