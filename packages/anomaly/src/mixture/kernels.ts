/*
 * The inner loops of EM. A block holds rows' distances from a component's mean, column by column:
 * column j of row i is at `j * BLOCK_ROWS + i`. The full-covariance loops are unrolled into tiles,
 * so that each number that is loaded is used several times.
 */

export const BLOCK_ROWS = 120;

/** Writes ‖W x‖² for each row x, four rows by two rows of the lower triangular W at a time. */
// prettier-ignore
export function squaredDistances(
  block: Float64Array,
  count: number,
  whitener: Float64Array,
  stride: number,
  width: number,
  distances: Float64Array,
): void {
  for (let i = 0; i < count; i += 4) {
    let sum0 = 0, sum1 = 0, sum2 = 0, sum3 = 0;
    for (let j = 0; j < width; j += 2) {
      let a0 = 0, a1 = 0, a2 = 0, a3 = 0;
      let b0 = 0, b1 = 0, b2 = 0, b3 = 0;
      const end = j * stride + j + 2;
      for (let w = j * stride, at = i; w < end; w++, at = (at + BLOCK_ROWS) | 0) {
        const a = whitener[w];
        const b = whitener[(w + stride) | 0];
        const x0 = block[at], x1 = block[(at + 1) | 0];
        const x2 = block[(at + 2) | 0], x3 = block[(at + 3) | 0];
        a0 += a * x0; a1 += a * x1; a2 += a * x2; a3 += a * x3;
        b0 += b * x0; b1 += b * x1; b2 += b * x2; b3 += b * x3;
      }
      sum0 += a0 * a0 + b0 * b0;
      sum1 += a1 * a1 + b1 * b1;
      sum2 += a2 * a2 + b2 * b2;
      sum3 += a3 * a3 + b3 * b3;
    }
    distances[i] = sum0;
    distances[i + 1] = sum1;
    distances[i + 2] = sum2;
    distances[i + 3] = sum3;
  }
}

/** {@link squaredDistances} for a diagonal W. */
export function diagonalDistances(
  block: Float64Array,
  count: number,
  whitener: Float64Array,
  stride: number,
  width: number,
  distances: Float64Array,
): void {
  distances.fill(0, 0, count);
  for (let j = 0; j < width; j++) {
    const weight = whitener[j * stride + j];
    for (let i = 0, at = j * BLOCK_ROWS; i < count; i++, at++) {
      const whitened = weight * block[at];
      distances[i] += whitened * whitened;
    }
  }
}

/** Weighted sums over rows x of 1, x and xxᵀ. Only the lower triangle of `products` is kept up. */
export interface Moments {
  weight: number;
  readonly sums: Float64Array;
  /** Row by row at the padded width. */
  readonly products: Float64Array;
}

/** Adds the sums of columns j to j + 3, and their products with one another. */
// prettier-ignore
function addDiagonalTile(
  block: Float64Array, count: number, weights: Float64Array, j: number,
  { sums, products }: Moments,
): void {
  let s0 = 0, s1 = 0, s2 = 0, s3 = 0;
  let p00 = 0, p10 = 0, p11 = 0, p20 = 0, p21 = 0, p22 = 0, p30 = 0, p31 = 0, p32 = 0, p33 = 0;
  for (let i = 0, at = j * BLOCK_ROWS; i < count; i++, at = (at + 1) | 0) {
    const weight = weights[i];
    const x0 = block[at], x1 = block[(at + BLOCK_ROWS) | 0];
    const x2 = block[(at + 2 * BLOCK_ROWS) | 0], x3 = block[(at + 3 * BLOCK_ROWS) | 0];
    const w0 = weight * x0, w1 = weight * x1, w2 = weight * x2, w3 = weight * x3;
    s0 += w0; p00 += w0 * x0;
    s1 += w1; p10 += w1 * x0; p11 += w1 * x1;
    s2 += w2; p20 += w2 * x0; p21 += w2 * x1; p22 += w2 * x2;
    s3 += w3; p30 += w3 * x0; p31 += w3 * x1; p32 += w3 * x2; p33 += w3 * x3;
  }
  const stride = sums.length;
  addFour(sums, j, s0, s1, s2, s3);
  addFour(products, j * stride + j, p00, 0, 0, 0);
  addFour(products, (j + 1) * stride + j, p10, p11, 0, 0);
  addFour(products, (j + 2) * stride + j, p20, p21, p22, 0);
  addFour(products, (j + 3) * stride + j, p30, p31, p32, p33);
}

/** Adds the products of columns j and j + 1 with columns l to l + 3. */
// prettier-ignore
function addTile(
  block: Float64Array, count: number, weights: Float64Array, j: number, l: number,
  { sums, products }: Moments,
): void {
  let a0 = 0, a1 = 0, a2 = 0, a3 = 0;
  let b0 = 0, b1 = 0, b2 = 0, b3 = 0;
  const apart = (j - l) * BLOCK_ROWS;
  for (let i = 0, at = l * BLOCK_ROWS; i < count; i++, at = (at + 1) | 0) {
    const a = weights[i] * block[(at + apart) | 0];
    const b = weights[i] * block[(at + apart + BLOCK_ROWS) | 0];
    const x0 = block[at], x1 = block[(at + BLOCK_ROWS) | 0];
    const x2 = block[(at + 2 * BLOCK_ROWS) | 0], x3 = block[(at + 3 * BLOCK_ROWS) | 0];
    a0 += a * x0; a1 += a * x1; a2 += a * x2; a3 += a * x3;
    b0 += b * x0; b1 += b * x1; b2 += b * x2; b3 += b * x3;
  }
  addFour(products, j * sums.length + l, a0, a1, a2, a3);
  addFour(products, (j + 1) * sums.length + l, b0, b1, b2, b3);
}

function addFour(
  target: Float64Array,
  at: number,
  a: number,
  b: number,
  c: number,
  d: number,
): void {
  target[at] += a;
  target[at + 1] += b;
  target[at + 2] += c;
  target[at + 3] += d;
}

/** Adds the weighted sums and products of a block's rows. */
export function addMoments(
  block: Float64Array,
  count: number,
  weights: Float64Array,
  width: number,
  moments: Moments,
): void {
  for (let l = 0; l < width; l += 4) {
    addDiagonalTile(block, count, weights, l, moments);
    for (let j = l + 4; j < width; j += 2) addTile(block, count, weights, j, l, moments);
  }
}

/** {@link addMoments} without the products of different columns. */
export function addDiagonalMoments(
  block: Float64Array,
  count: number,
  weights: Float64Array,
  width: number,
  { sums, products }: Moments,
): void {
  for (let j = 0; j < width; j++) {
    let sum = 0;
    let squares = 0;
    for (let i = 0, at = j * BLOCK_ROWS; i < count; i++, at++) {
      const weighted = weights[i] * block[at];
      sum += weighted;
      squares += weighted * block[at];
    }
    sums[j] += sum;
    products[j * sums.length + j] += squares;
  }
}
