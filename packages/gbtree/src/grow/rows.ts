import type { BinMatrix } from '../bin/lanes.js';

/** A stretch of a {@link RowList}. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** Row numbers, arranged so that the rows of each node lie together, rising. */
export class RowList {
  readonly rows: Int32Array;
  length = 0;
  readonly #spare: Int32Array;
  readonly #bytes: Uint8Array;
  readonly #stride: number;

  constructor(matrix: BinMatrix, spare: Int32Array) {
    this.rows = new Int32Array(spare.length);
    this.#spare = spare;
    this.#bytes = new Uint8Array(matrix.words.buffer);
    this.#stride = 4 * matrix.wordsPerRow;
  }

  /** Moves the rows whose bin has side 0 ahead of those with side 1, and returns where they meet. */
  partition({ from, to }: Range, lane: number, sides: Uint8Array): number {
    const { rows } = this;
    const spare = this.#spare;
    const bytes = this.#bytes;
    const stride = this.#stride;
    let right = 0;
    // Each row is written to both sides and only one advances, so there is no branch to mispredict.
    for (let i = from; i < to; i++) {
      const row = rows[i];
      rows[(i - right) | 0] = row;
      spare[right] = row;
      right = (right + sides[bytes[(Math.imul(row, stride) + lane) | 0]]) | 0;
    }
    const middle = to - right;
    if (right > 64) rows.set(spare.subarray(0, right), middle);
    else for (let i = 0; i < right; i++) rows[middle + i] = spare[i];
    return middle;
  }

  /** Adds `value` to the margin of each row. */
  add({ from, to }: Range, value: number, margins: Float64Array): void {
    const { rows } = this;
    for (let i = from; i < to; i++) margins[rows[i]] += value;
  }

  /** Adds to the margin of each row the one of two `values` that its side picks. */
  addBySide(
    { from, to }: Range,
    lane: number,
    sides: Uint8Array,
    values: Float64Array,
    margins: Float64Array,
  ): void {
    const { rows } = this;
    const bytes = this.#bytes;
    const stride = this.#stride;
    for (let i = from; i < to; i++) {
      const row = rows[i];
      margins[row] += values[sides[bytes[(Math.imul(row, stride) + lane) | 0]]];
    }
  }
}
