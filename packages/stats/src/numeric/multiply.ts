/** A matrix over a flat array, whose cell (i, j) is at i × `down` + j × `across`. */
export interface View {
  readonly values: Float64Array;
  readonly rows: number;
  readonly columns: number;
  readonly down: number;
  readonly across: number;
}

/** The start of `values` as a row-major matrix. */
export function view(values: Float64Array, rows: number, columns: number): View {
  return { values, rows, columns, down: columns, across: 1 };
}

/** So many rows and columns of a matrix, from cell (i, j). */
export function blockOf(matrix: View, i: number, j: number, rows: number, columns: number): View {
  const { values, down, across } = matrix;
  return { values: values.subarray(i * down + j * across), rows, columns, down, across };
}

export function transposed({ values, rows, columns, down, across }: View): View {
  return { values, rows: columns, columns: rows, down: across, across: down };
}

/**
 * Four rows by three columns of AB, from cell (i, j), summed in registers. At an edge the last row
 * or column stands in for those beyond it, so a cell has the same bits whatever the size of A.
 */
function writeTile(
  a: View,
  b: View,
  i: number,
  j: number,
  product: Float64Array,
  stride: number,
): void {
  const { values: left, rows, columns: depth, down, across: leftStep } = a;
  const { values: right, columns, across, down: rightStep } = b;
  const i1 = Math.min(i + 1, rows - 1);
  const i2 = Math.min(i + 2, rows - 1);
  const i3 = Math.min(i + 3, rows - 1);
  const j1 = Math.min(j + 1, columns - 1);
  const j2 = Math.min(j + 2, columns - 1);
  const l1 = ((i1 - i) * down) | 0;
  const l2 = ((i2 - i) * down) | 0;
  const l3 = ((i3 - i) * down) | 0;
  const r1 = ((j1 - j) * across) | 0;
  const r2 = ((j2 - j) * across) | 0;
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
  let l = (i * down) | 0;
  let r = (j * across) | 0;
  for (let k = depth | 0; k > 0; k--, l = (l + leftStep) | 0, r = (r + rightStep) | 0) {
    const b2 = right[(r + r2) | 0];
    const b1 = right[(r + r1) | 0];
    const b0 = right[r];
    const a0 = left[l];
    s00 += a0 * b0;
    s01 += a0 * b1;
    s02 += a0 * b2;
    const a1 = left[(l + l1) | 0];
    s10 += a1 * b0;
    s11 += a1 * b1;
    s12 += a1 * b2;
    const a2 = left[(l + l2) | 0];
    s20 += a2 * b0;
    s21 += a2 * b1;
    s22 += a2 * b2;
    const a3 = left[(l + l3) | 0];
    s30 += a3 * b0;
    s31 += a3 * b1;
    s32 += a3 * b2;
  }
  product[i * stride + j] = s00;
  product[i * stride + j1] = s01;
  product[i * stride + j2] = s02;
  product[i1 * stride + j] = s10;
  product[i1 * stride + j1] = s11;
  product[i1 * stride + j2] = s12;
  product[i2 * stride + j] = s20;
  product[i2 * stride + j1] = s21;
  product[i2 * stride + j2] = s22;
  product[i3 * stride + j] = s30;
  product[i3 * stride + j1] = s31;
  product[i3 * stride + j2] = s32;
}

/** Row i of AB, with the bits that tiles would give. A tile would work out a lone row four times. */
function writeRow(a: View, b: View, i: number, product: Float64Array, stride: number): void {
  const { values: left, columns: depth, down, across: leftStep } = a;
  const { values: right, columns, across, down: rightStep } = b;
  for (let j = 0; j < columns; j += 3) {
    const j1 = Math.min(j + 1, columns - 1);
    const j2 = Math.min(j + 2, columns - 1);
    const r1 = ((j1 - j) * across) | 0;
    const r2 = ((j2 - j) * across) | 0;
    let s0 = 0;
    let s1 = 0;
    let s2 = 0;
    let l = (i * down) | 0;
    let r = (j * across) | 0;
    for (let k = depth | 0; k > 0; k--, l = (l + leftStep) | 0, r = (r + rightStep) | 0) {
      const cell = left[l];
      s0 += cell * right[r];
      s1 += cell * right[(r + r1) | 0];
      s2 += cell * right[(r + r2) | 0];
    }
    product[i * stride + j] = s0;
    product[i * stride + j1] = s1;
    product[i * stride + j2] = s2;
  }
}

/** Writes AB to the start of `product`, in rows of `stride`. */
export function multiply(a: View, b: View, product: Float64Array, stride = b.columns): void {
  for (let i = 0; i < a.rows; i += 4) {
    if (i === a.rows - 1) writeRow(a, b, i, product, stride);
    else for (let j = 0; j < b.columns; j += 3) writeTile(a, b, i, j, product, stride);
  }
}

/**
 * Writes AAᵀ to a square `product`, as far as its diagonal.
 *
 * @param isUpper - Whether A is 0 below its own diagonal, which saves two thirds of the work.
 */
export function multiplyRows(a: View, product: Float64Array, isUpper = false): void {
  for (let i = 0; i < a.rows; i += 4) {
    const [end, from] = [Math.min(i + 4, a.rows), isUpper ? i : 0];
    const rows = (first: number): View => blockOf(a, first, from, end - first, a.columns - from);
    multiply(rows(i), transposed(rows(0)), product.subarray(i * a.rows), a.rows);
  }
}
