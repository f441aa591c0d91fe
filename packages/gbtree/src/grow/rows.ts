/** One bundle of every row: the byte of row r is `bytes[offset + r]`. */
export interface BinColumn {
  readonly bytes: Uint8Array;
  readonly offset: number;
}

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

/**
 * Moves the rows of side 0 to the front and those of side 1 to `spare`, and counts the latter. Each is
 * written to both and only one advances, so there is no branch to mispredict. Rows are read eight at
 * a time, because a load cannot pass a store whose address is unknown.
 *
 * Nothing may follow the loop: V8 compiles a long first call midway, and can then give that code up at
 * the same unseen statement in every later call.
 */
function divideEights(
  rows: Int32Array,
  spare: Int32Array,
  from: number,
  to: number,
  bytes: Uint8Array,
  offset: number,
  sides: Uint8Array,
): number {
  let right = 0;
  for (let i = from; i < to; i += 8) {
    const a = rows[i];
    const b = rows[(i + 1) | 0];
    const c = rows[(i + 2) | 0];
    const d = rows[(i + 3) | 0];
    const e = rows[(i + 4) | 0];
    const f = rows[(i + 5) | 0];
    const g = rows[(i + 6) | 0];
    const h = rows[(i + 7) | 0];
    const afterA = (right + sides[bytes[(a + offset) | 0]]) | 0;
    const afterB = (afterA + sides[bytes[(b + offset) | 0]]) | 0;
    const afterC = (afterB + sides[bytes[(c + offset) | 0]]) | 0;
    const afterD = (afterC + sides[bytes[(d + offset) | 0]]) | 0;
    const afterE = (afterD + sides[bytes[(e + offset) | 0]]) | 0;
    const afterF = (afterE + sides[bytes[(f + offset) | 0]]) | 0;
    const afterG = (afterF + sides[bytes[(g + offset) | 0]]) | 0;
    const afterH = (afterG + sides[bytes[(h + offset) | 0]]) | 0;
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
  return right;
}

/** Row numbers, arranged so that the rows of each node lie together, rising. */
export class RowList {
  readonly rows: Int32Array;
  /** The same rows before any split. */
  readonly drawn: Int32Array;
  length = 0;
  readonly #spare: Int32Array;

  constructor(spare: Int32Array) {
    this.rows = new Int32Array(spare.length);
    this.drawn = new Int32Array(spare.length);
    this.#spare = spare;
  }

  /** Starts a tree, and returns the range of its root. */
  restart(): Range {
    this.rows.set(this.drawn.subarray(0, this.length));
    return { from: 0, to: this.length };
  }

  /** Moves the rows whose bin has side 0 ahead of those with side 1, and returns where they meet. */
  partition({ from, to }: Range, { bytes, offset }: BinColumn, sides: Uint8Array): number {
    const { rows } = this;
    const spare = this.#spare;
    let i = to - ((to - from) & 7);
    let right = divideEights(rows, spare, from, i, bytes, offset, sides);
    for (; i < to; i++) {
      const row = rows[i];
      rows[i - right] = spare[right] = row;
      right += sides[bytes[(row + offset) | 0]];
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
    { bytes, offset }: BinColumn,
    sides: Uint8Array,
    leaf: number,
    leaves: LeafNumbers,
  ): void {
    const { rows } = this;
    let i = from;
    // The long loop comes last: see `divideEights`.
    for (; (to - i) & 3; i++) leaves[rows[i]] = leaf + sides[bytes[rows[i] + offset]];
    for (; i < to; i += 4) {
      const a = rows[i];
      const b = rows[(i + 1) | 0];
      const c = rows[(i + 2) | 0];
      const d = rows[(i + 3) | 0];
      leaves[a] = leaf + sides[bytes[(a + offset) | 0]];
      leaves[b] = leaf + sides[bytes[(b + offset) | 0]];
      leaves[c] = leaf + sides[bytes[(c + offset) | 0]];
      leaves[d] = leaf + sides[bytes[(d + offset) | 0]];
    }
  }
}
