/** Columns are packed side by side in panels of this many, which tiles of 4 and of 3 both divide. */
const PANEL = 12;

/** Rows packed at a time: two panels of them stay in the first-level cache. */
const CHUNK = 192;

/** Where a column's first value is packed. */
const startOf = (column: number): number => (column - (column % PANEL)) * CHUNK + (column % PANEL);

function addThree(sums: Float64Array, at: number, a: number, b: number, c: number): void {
  sums[at] += a;
  sums[at + 1] += b;
  sums[at + 2] += c;
}

/**
 * Adds the products of four packed columns with three to `sums`, from `at`, in rows of `stride`.
 * Twelve sums are about as many as stay in registers.
 */
function addTile(
  packed: Float64Array,
  left: number,
  right: number,
  rows: number,
  sums: Float64Array,
  at: number,
  stride: number,
): void {
  let s00 = 0;
  let s01 = 0;
  let s02 = 0;
  let s10 = 0;
  let s11 = 0;
  let s12 = 0;
  let s20 = 0;
  let s21 = 0;
  let s22 = 0;
  let s30 = 0;
  let s31 = 0;
  let s32 = 0;
  const end = (right + rows * PANEL) | 0;
  for (let l = left | 0, r = right | 0; r < end; l = (l + PANEL) | 0, r = (r + PANEL) | 0) {
    const b2 = packed[(r + 2) | 0];
    const b1 = packed[(r + 1) | 0];
    const b0 = packed[r];
    const a0 = packed[l];
    s00 += a0 * b0;
    s01 += a0 * b1;
    s02 += a0 * b2;
    const a1 = packed[(l + 1) | 0];
    s10 += a1 * b0;
    s11 += a1 * b1;
    s12 += a1 * b2;
    const a2 = packed[(l + 2) | 0];
    s20 += a2 * b0;
    s21 += a2 * b1;
    s22 += a2 * b2;
    const a3 = packed[(l + 3) | 0];
    s30 += a3 * b0;
    s31 += a3 * b1;
    s32 += a3 * b2;
  }
  addThree(sums, at, s00, s01, s02);
  addThree(sums, at + stride, s10, s11, s12);
  addThree(sums, at + 2 * stride, s20, s21, s22);
  addThree(sums, at + 3 * stride, s30, s31, s32);
}

/**
 * The cross-product XᵀWX of columns of equal length, as a full symmetric matrix in row-major order.
 * The columns hold no NaN. `weights`, one a row, are not negative; rows of weight 0 cost nothing.
 */
export function gram(columns: readonly Float64Array[], weights?: Float64Array): Float64Array {
  const width = columns.length;
  const length = width === 0 ? 0 : columns[0].length;
  const stride = Math.ceil(width / PANEL) * PANEL;
  const packed = new Float64Array(stride * CHUNK);
  const sums = new Float64Array(stride * stride);
  const rows = new Int32Array(CHUNK);
  const roots = new Float64Array(CHUNK);
  for (let row = 0; row < length;) {
    let count = 0;
    for (; row < length && count < CHUNK; row++) {
      if (weights?.[row] === 0) continue;
      rows[count] = row;
      roots[count++] = weights ? Math.sqrt(weights[row]) : 1;
    }
    for (let j = 0; j < width; j++) {
      const column = columns[j];
      const start = startOf(j);
      for (let i = 0; i < count; i++) packed[start + i * PANEL] = column[rows[i]] * roots[i];
    }
    for (let j = 0; j < width; j += 4) {
      for (let k = j - (j % 3); k < width; k += 3) {
        addTile(packed, startOf(j), startOf(k), count, sums, j * stride + k, stride);
      }
    }
  }
  const result = new Float64Array(width * width);
  for (let j = 0; j < width; j++) {
    for (let k = j; k < width; k++) {
      result[j * width + k] = result[k * width + j] = sums[j * stride + k];
    }
  }
  return result;
}
