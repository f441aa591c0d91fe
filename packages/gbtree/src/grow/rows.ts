import type { BinColumn } from './columns.js';

/** A stretch of a {@link RowList}. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** By row: the number of its leaf. Bytes, where they suffice, keep these scattered writes in the cache. */
export type LeafNumbers = Uint8Array | Int32Array;

/** Adds to the margins of rows `from..to` the values of their leaves. */
export function addByLeaf(
  margins: Float64Array,
  leaves: LeafNumbers,
  values: Float64Array,
  from: number,
  to: number,
): void {
  let row = from;
  for (; row + 4 <= to; row += 4) {
    margins[row] += values[leaves[row]];
    margins[row + 1] += values[leaves[row + 1]];
    margins[row + 2] += values[leaves[row + 2]];
    margins[row + 3] += values[leaves[row + 3]];
  }
  for (; row < to; row++) margins[row] += values[leaves[row]];
}

/** Row numbers, arranged so that the rows of each node lie together, rising. */
export class RowList {
  readonly rows: Int32Array;
  length = 0;
  readonly #spare: Int32Array;

  constructor(spare: Int32Array) {
    this.rows = new Int32Array(spare.length);
    this.#spare = spare;
  }

  /** Moves the rows whose bin has side 0 ahead of those with side 1, and returns where they meet. */
  partition({ from, to }: Range, { bytes, stride, offset }: BinColumn, sides: Uint8Array): number {
    const { rows } = this;
    const spare = this.#spare;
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
      const afterA = (right + sides[bytes[(Math.imul(a, stride) + offset) | 0]]) | 0;
      const afterB = (afterA + sides[bytes[(Math.imul(b, stride) + offset) | 0]]) | 0;
      const afterC = (afterB + sides[bytes[(Math.imul(c, stride) + offset) | 0]]) | 0;
      const afterD = (afterC + sides[bytes[(Math.imul(d, stride) + offset) | 0]]) | 0;
      const afterE = (afterD + sides[bytes[(Math.imul(e, stride) + offset) | 0]]) | 0;
      const afterF = (afterE + sides[bytes[(Math.imul(f, stride) + offset) | 0]]) | 0;
      const afterG = (afterF + sides[bytes[(Math.imul(g, stride) + offset) | 0]]) | 0;
      const afterH = (afterG + sides[bytes[(Math.imul(h, stride) + offset) | 0]]) | 0;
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
      right += sides[bytes[(Math.imul(row, stride) + offset) | 0]];
    }
    const middle = to - right;
    if (right > 64) rows.set(spare.subarray(0, right), middle);
    else for (let i = 0; i < right; i++) rows[middle + i] = spare[i];
    return middle;
  }

  /** Writes `leaf` to each row's entry of `leaves`. */
  assign({ from, to }: Range, leaf: number, leaves: LeafNumbers): void {
    const { rows } = this;
    for (let i = from; i < to; i++) leaves[rows[i]] = leaf;
  }

  /** Likewise `leaf` for the rows whose bin has side 0, and the next number for the others. */
  assignBySide(
    { from, to }: Range,
    { bytes, stride, offset }: BinColumn,
    sides: Uint8Array,
    leaf: number,
    leaves: LeafNumbers,
  ): void {
    const { rows } = this;
    let i = from;
    for (; i + 4 <= to; i += 4) {
      const a = rows[i];
      const b = rows[(i + 1) | 0];
      const c = rows[(i + 2) | 0];
      const d = rows[(i + 3) | 0];
      leaves[a] = leaf + sides[bytes[(Math.imul(a, stride) + offset) | 0]];
      leaves[b] = leaf + sides[bytes[(Math.imul(b, stride) + offset) | 0]];
      leaves[c] = leaf + sides[bytes[(Math.imul(c, stride) + offset) | 0]];
      leaves[d] = leaf + sides[bytes[(Math.imul(d, stride) + offset) | 0]];
    }
    for (; i < to; i++) leaves[rows[i]] = leaf + sides[bytes[rows[i] * stride + offset]];
  }
}
