import type { BinMatrix } from '../bin/lanes.js';

/** A stretch of a {@link RowList}. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

function binOf(bytes: Uint8Array, row: number, stride: number, lane: number): number {
  return bytes[(Math.imul(row, stride) + lane) | 0];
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
    let i = from;
    // Each row is written to both sides and only one advances, so there is no branch to mispredict.
    // Rows are read eight at a time, because a load cannot pass a store whose address is unknown.
    for (; i + 8 <= to; i += 8) {
      const a = rows[i];
      const b = rows[(i + 1) | 0];
      const c = rows[(i + 2) | 0];
      const d = rows[(i + 3) | 0];
      const e = rows[(i + 4) | 0];
      const f = rows[(i + 5) | 0];
      const g = rows[(i + 6) | 0];
      const h = rows[(i + 7) | 0];
      const afterA = (right + sides[binOf(bytes, a, stride, lane)]) | 0;
      const afterB = (afterA + sides[binOf(bytes, b, stride, lane)]) | 0;
      const afterC = (afterB + sides[binOf(bytes, c, stride, lane)]) | 0;
      const afterD = (afterC + sides[binOf(bytes, d, stride, lane)]) | 0;
      const afterE = (afterD + sides[binOf(bytes, e, stride, lane)]) | 0;
      const afterF = (afterE + sides[binOf(bytes, f, stride, lane)]) | 0;
      const afterG = (afterF + sides[binOf(bytes, g, stride, lane)]) | 0;
      const afterH = (afterG + sides[binOf(bytes, h, stride, lane)]) | 0;
      rows[(i - right) | 0] = spare[right] = a;
      rows[(i + 1 - afterA) | 0] = spare[afterA] = b;
      rows[(i + 2 - afterB) | 0] = spare[afterB] = c;
      rows[(i + 3 - afterC) | 0] = spare[afterC] = d;
      rows[(i + 4 - afterD) | 0] = spare[afterD] = e;
      rows[(i + 5 - afterE) | 0] = spare[afterE] = f;
      rows[(i + 6 - afterF) | 0] = spare[afterF] = g;
      rows[(i + 7 - afterG) | 0] = spare[afterG] = h;
      right = afterH;
    }
    for (; i < to; i++) {
      const row = rows[i];
      rows[i - right] = spare[right] = row;
      right += sides[binOf(bytes, row, stride, lane)];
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
    let i = from;
    for (; i + 4 <= to; i += 4) {
      const a = rows[i];
      const b = rows[(i + 1) | 0];
      const c = rows[(i + 2) | 0];
      const d = rows[(i + 3) | 0];
      margins[a] += values[sides[binOf(bytes, a, stride, lane)]];
      margins[b] += values[sides[binOf(bytes, b, stride, lane)]];
      margins[c] += values[sides[binOf(bytes, c, stride, lane)]];
      margins[d] += values[sides[binOf(bytes, d, stride, lane)]];
    }
    for (; i < to; i++) margins[rows[i]] += values[sides[binOf(bytes, rows[i], stride, lane)]];
  }
}
