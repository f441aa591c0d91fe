import type { TrailingMedian } from './trailing-median.js';

/** The longest window whose ranks fit in one integer, at four bits each with the top one spare. */
export const LONGEST_RANKED = 7;

/** A 1 in the lowest bit of each rank. */
const ONES = 0x1111111;

/**
 * The median of a short window, without a branch that depends on the values. It keeps each value's
 * rank, all in one integer. Of equal values, the later ranks higher.
 */
export class RankedMedian implements TrailingMedian {
  count = 0;
  #next = 0;
  /** Four bits for each place in `#values`. */
  #ranks = 0;
  /** A 1 in the lowest of those bits for each place in use. */
  #used = 0;
  readonly #values = new Float64Array(LONGEST_RANKED);

  constructor(readonly window: number) {}

  median(): number {
    const { count } = this;
    const upper = this.#valueOf(count >> 1);
    return count & 1 ? upper : upper / 2 + this.#valueOf((count >> 1) - 1) / 2;
  }

  // prettier-ignore
  push(value: number): void {
    const values = this.#values;
    const place = this.#next;
    const shift = place << 2;
    const others = this.#used & ~(1 << shift);
    let ranks = this.#ranks;
    if (this.count < this.window) this.count++;
    else {
      // Adding 7 − r to a rank sets its top bit if it is above r.
      const left = (ranks >> shift) & 7;
      ranks -= ((ranks + Math.imul(7 - left, ONES)) >> 3) & others;
    }
    const above = others & (
      +(values[0] > value) | (+(values[1] > value) << 4) | (+(values[2] > value) << 8) |
      (+(values[3] > value) << 12) | (+(values[4] > value) << 16) | (+(values[5] > value) << 20) |
      (+(values[6] > value) << 24));
    // Multiplying by ONES sums the seven digits into the highest.
    const rank = this.count - 1 - ((Math.imul(above, ONES) >> 24) & 7);
    this.#ranks = ((ranks + above) & ~(7 << shift)) | (rank << shift);
    this.#used = others | (1 << shift);
    this.#next = place + 1 === this.window ? 0 : place + 1;
    values[place] = value;
  }

  recent(count = this.count): number[] {
    return Array.from(
      { length: Math.min(count, this.count) },
      (_, age) => this.#values[(this.#next - 1 - age + this.window) % this.window],
    ).reverse();
  }

  clear(): void {
    this.count = this.#next = this.#ranks = this.#used = 0;
  }

  #valueOf(rank: number): number {
    // Adding 7 sets the top bit of every digit but the one that the rank has turned to 0.
    const matches = ~(((this.#ranks ^ Math.imul(rank, ONES)) + 7 * ONES) >> 3) & this.#used;
    return this.#values[(31 - Math.clz32(matches)) >> 2];
  }
}
