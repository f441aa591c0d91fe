/*
 * The inner loops of EM. A block holds rows column by column: column j of row i is at
 * `j * Block.Rows + i`. Below, x is a row less the component's mean. The full-covariance loops take
 * a tile of four columns at a time, with its coefficients in local variables, so that each number
 * that is loaded is used several times. `| 0` spares an index its overflow check.
 */

/** An enum, because the bundler writes its value into the loops, and makes a `const` a variable. */
export const enum Block {
  Rows = 120,
}

/** A component as the loops read it. Both arrays are padded with zeros to a multiple of four columns. */
export interface Packed {
  readonly centre: Float64Array;
  /** The lower triangular W with WᵀW = Σ⁻¹, row by row. */
  readonly whitener: Float64Array;
}

/** Weighted sums over rows of 1, x and xxᵀ. Only the lower triangle of `products` is kept up. */
export interface Moments {
  weight: number;
  readonly sums: Float64Array;
  /** Row by row at the padded width. */
  readonly products: Float64Array;
}

/** Adds to `partial` what columns l to l + 3 give to entries j to j + 3 of Wx. */
// prettier-ignore
function whitenTile(
  block: Float64Array, count: number, { centre, whitener: w }: Packed, j: number, l: number,
  partial: Float64Array,
): void {
  const m0 = centre[l], m1 = centre[l + 1], m2 = centre[l + 2], m3 = centre[l + 3];
  const stride = centre.length, a = j * stride + l, b = a + stride, c = b + stride, d = c + stride;
  const a0 = w[a], a1 = w[a + 1], a2 = w[a + 2], a3 = w[a + 3];
  const b0 = w[b], b1 = w[b + 1], b2 = w[b + 2], b3 = w[b + 3];
  const c0 = w[c], c1 = w[c + 1], c2 = w[c + 2], c3 = w[c + 3];
  const d0 = w[d], d1 = w[d + 1], d2 = w[d + 2], d3 = w[d + 3];
  for (let i = 0, at = l * Block.Rows; i < count; i++, at = (at + 1) | 0) {
    const x0 = block[at] - m0, x1 = block[(at + Block.Rows) | 0] - m1;
    const x2 = block[(at + 2 * Block.Rows) | 0] - m2, x3 = block[(at + 3 * Block.Rows) | 0] - m3;
    partial[i] += a0 * x0 + a1 * x1 + (a2 * x2 + a3 * x3);
    partial[(i + Block.Rows) | 0] += b0 * x0 + b1 * x1 + (b2 * x2 + b3 * x3);
    partial[(i + 2 * Block.Rows) | 0] += c0 * x0 + c1 * x1 + (c2 * x2 + c3 * x3);
    partial[(i + 3 * Block.Rows) | 0] += d0 * x0 + d1 * x1 + (d2 * x2 + d3 * x3);
  }
}

/** Completes entries j to j + 3 of Wx with their own columns, and adds their squares. */
// prettier-ignore
function whitenDiagonalTile(
  block: Float64Array, count: number, { centre, whitener: w }: Packed, j: number,
  partial: Float64Array, distances: Float64Array,
): void {
  const m0 = centre[j], m1 = centre[j + 1], m2 = centre[j + 2], m3 = centre[j + 3];
  const stride = centre.length, a = j * stride + j, b = a + stride, c = b + stride, d = c + stride;
  const a0 = w[a], b0 = w[b], b1 = w[b + 1], c0 = w[c], c1 = w[c + 1], c2 = w[c + 2];
  const d0 = w[d], d1 = w[d + 1], d2 = w[d + 2], d3 = w[d + 3];
  for (let i = 0, at = j * Block.Rows; i < count; i++, at = (at + 1) | 0) {
    const x0 = block[at] - m0, x1 = block[(at + Block.Rows) | 0] - m1;
    const x2 = block[(at + 2 * Block.Rows) | 0] - m2, x3 = block[(at + 3 * Block.Rows) | 0] - m3;
    let y0 = a0 * x0, y1 = b0 * x0 + b1 * x1, y2 = c0 * x0 + c1 * x1 + c2 * x2;
    let y3 = d0 * x0 + d1 * x1 + (d2 * x2 + d3 * x3);
    if (j > 0) {
      y0 += partial[i]; y1 += partial[(i + Block.Rows) | 0];
      y2 += partial[(i + 2 * Block.Rows) | 0]; y3 += partial[(i + 3 * Block.Rows) | 0];
    }
    distances[i] += y0 * y0 + y1 * y1 + (y2 * y2 + y3 * y3);
  }
}

/** Adds each row's squared Mahalanobis distance, ‖Wx‖². `partial` is room for four columns. */
export function addDistances(
  block: Float64Array,
  count: number,
  component: Packed,
  distances: Float64Array,
  partial: Float64Array,
): void {
  for (let j = 0; j < component.centre.length; j += 4) {
    if (j > 0) partial.fill(0);
    for (let l = 0; l < j; l += 4) whitenTile(block, count, component, j, l, partial);
    whitenDiagonalTile(block, count, component, j, partial, distances);
  }
}

/** {@link addDistances} for a diagonal W. */
// prettier-ignore
export function addDiagonalDistances(
  block: Float64Array, count: number, { centre, whitener: w }: Packed, distances: Float64Array,
): void {
  const step = centre.length + 1;
  for (let j = 0; j < centre.length; j += 4) {
    const m0 = centre[j], m1 = centre[j + 1], m2 = centre[j + 2], m3 = centre[j + 3];
    const w0 = w[j * step], w1 = w[(j + 1) * step], w2 = w[(j + 2) * step], w3 = w[(j + 3) * step];
    for (let i = 0, at = j * Block.Rows; i < count; i++, at = (at + 1) | 0) {
      const y0 = w0 * (block[at] - m0), y1 = w1 * (block[(at + Block.Rows) | 0] - m1);
      const y2 = w2 * (block[(at + 2 * Block.Rows) | 0] - m2);
      const y3 = w3 * (block[(at + 3 * Block.Rows) | 0] - m3);
      distances[i] += y0 * y0 + y1 * y1 + (y2 * y2 + y3 * y3);
    }
  }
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

/** Adds the sums of columns j to j + 3, and their products with one another. */
// prettier-ignore
function addDiagonalTile(
  block: Float64Array, count: number, centre: Float64Array, weights: Float64Array, j: number,
  { sums, products }: Moments,
): void {
  const m0 = centre[j], m1 = centre[j + 1], m2 = centre[j + 2], m3 = centre[j + 3];
  let s0 = 0, s1 = 0, s2 = 0, s3 = 0;
  let p00 = 0, p10 = 0, p11 = 0, p20 = 0, p21 = 0, p22 = 0, p30 = 0, p31 = 0, p32 = 0, p33 = 0;
  for (let i = 0, at = j * Block.Rows; i < count; i++, at = (at + 1) | 0) {
    const x0 = block[at] - m0, x1 = block[(at + Block.Rows) | 0] - m1;
    const x2 = block[(at + 2 * Block.Rows) | 0] - m2, x3 = block[(at + 3 * Block.Rows) | 0] - m3;
    const weight = weights[i];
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

/** Adds the products of columns j to j + 3 with columns l to l + 3. */
// prettier-ignore
function addTile(
  block: Float64Array, count: number, centre: Float64Array, weights: Float64Array, j: number,
  l: number, { sums, products }: Moments,
): void {
  const m0 = centre[l], m1 = centre[l + 1], m2 = centre[l + 2], m3 = centre[l + 3];
  const n0 = centre[j], n1 = centre[j + 1], n2 = centre[j + 2], n3 = centre[j + 3];
  let a0 = 0, a1 = 0, a2 = 0, a3 = 0, b0 = 0, b1 = 0, b2 = 0, b3 = 0;
  let c0 = 0, c1 = 0, c2 = 0, c3 = 0, d0 = 0, d1 = 0, d2 = 0, d3 = 0;
  for (let i = 0, at = l * Block.Rows; i < count; i++, at = (at + 1) | 0) {
    const x0 = block[at] - m0, x1 = block[(at + Block.Rows) | 0] - m1;
    const x2 = block[(at + 2 * Block.Rows) | 0] - m2, x3 = block[(at + 3 * Block.Rows) | 0] - m3;
    const weight = weights[i], other = (j * Block.Rows + i) | 0;
    const a = weight * (block[other] - n0);
    a0 += a * x0; a1 += a * x1; a2 += a * x2; a3 += a * x3;
    const b = weight * (block[(other + Block.Rows) | 0] - n1);
    b0 += b * x0; b1 += b * x1; b2 += b * x2; b3 += b * x3;
    const c = weight * (block[(other + 2 * Block.Rows) | 0] - n2);
    c0 += c * x0; c1 += c * x1; c2 += c * x2; c3 += c * x3;
    const d = weight * (block[(other + 3 * Block.Rows) | 0] - n3);
    d0 += d * x0; d1 += d * x1; d2 += d * x2; d3 += d * x3;
  }
  addFour(products, j * sums.length + l, a0, a1, a2, a3);
  addFour(products, (j + 1) * sums.length + l, b0, b1, b2, b3);
  addFour(products, (j + 2) * sums.length + l, c0, c1, c2, c3);
  addFour(products, (j + 3) * sums.length + l, d0, d1, d2, d3);
}

/** Adds the weighted sums and products of a block's rows. */
export function addMoments(
  block: Float64Array,
  count: number,
  centre: Float64Array,
  weights: Float64Array,
  moments: Moments,
): void {
  for (let l = 0; l < centre.length; l += 4) {
    addDiagonalTile(block, count, centre, weights, l, moments);
    for (let j = l + 4; j < centre.length; j += 4)
      addTile(block, count, centre, weights, j, l, moments);
  }
}

/** {@link addMoments} without the products of different columns. */
// prettier-ignore
export function addDiagonalMoments(
  block: Float64Array, count: number, centre: Float64Array, weights: Float64Array,
  { sums, products }: Moments,
): void {
  const step = centre.length + 1;
  for (let j = 0; j < centre.length; j += 4) {
    const m0 = centre[j], m1 = centre[j + 1], m2 = centre[j + 2], m3 = centre[j + 3];
    let s0 = 0, s1 = 0, s2 = 0, s3 = 0, p0 = 0, p1 = 0, p2 = 0, p3 = 0;
    for (let i = 0, at = j * Block.Rows; i < count; i++, at = (at + 1) | 0) {
      const weight = weights[i];
      const x0 = block[at] - m0, w0 = weight * x0;
      s0 += w0; p0 += w0 * x0;
      const x1 = block[(at + Block.Rows) | 0] - m1, w1 = weight * x1;
      s1 += w1; p1 += w1 * x1;
      const x2 = block[(at + 2 * Block.Rows) | 0] - m2, w2 = weight * x2;
      s2 += w2; p2 += w2 * x2;
      const x3 = block[(at + 3 * Block.Rows) | 0] - m3, w3 = weight * x3;
      s3 += w3; p3 += w3 * x3;
    }
    addFour(sums, j, s0, s1, s2, s3);
    products[j * step] += p0; products[(j + 1) * step] += p1;
    products[(j + 2) * step] += p2; products[(j + 3) * step] += p3;
  }
}
