import { Block, type Moments } from './block.js';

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

/** The loops that sum the rows of `block`, with the weights in `shares` at `from`. */
export function momentsOver(block: Float64Array, shares: Float64Array) {
  /** Adds the sums of columns j to j + 3, and their products with one another. */
  // prettier-ignore
  function addDiagonalTile(
    count: number, centre: Float64Array, from: number, j: number,
    { sums, products }: Moments,
  ): void {
    const m0 = centre[j], m1 = centre[j + 1], m2 = centre[j + 2], m3 = centre[j + 3];
    let s0 = 0, s1 = 0, s2 = 0, s3 = 0;
    let p00 = 0, p10 = 0, p11 = 0, p20 = 0, p21 = 0, p22 = 0, p30 = 0, p31 = 0, p32 = 0, p33 = 0;
    for (let i = 0, at = j * Block.Rows; i < count; i++, at = (at + 1) | 0) {
      const x0 = block[at] - m0, x1 = block[(at + Block.Rows) | 0] - m1;
      const x2 = block[(at + 2 * Block.Rows) | 0] - m2, x3 = block[(at + 3 * Block.Rows) | 0] - m3;
      const weight = shares[(from + i) | 0];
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
    count: number, centre: Float64Array, from: number, j: number,
    l: number, { sums, products }: Moments,
  ): void {
    const m0 = centre[l], m1 = centre[l + 1], m2 = centre[l + 2], m3 = centre[l + 3];
    const n0 = centre[j], n1 = centre[j + 1], n2 = centre[j + 2], n3 = centre[j + 3];
    let a0 = 0, a1 = 0, a2 = 0, a3 = 0, b0 = 0, b1 = 0, b2 = 0, b3 = 0;
    let c0 = 0, c1 = 0, c2 = 0, c3 = 0, d0 = 0, d1 = 0, d2 = 0, d3 = 0;
    for (let i = 0, at = l * Block.Rows; i < count; i++, at = (at + 1) | 0) {
      const x0 = block[at] - m0, x1 = block[(at + Block.Rows) | 0] - m1;
      const x2 = block[(at + 2 * Block.Rows) | 0] - m2, x3 = block[(at + 3 * Block.Rows) | 0] - m3;
      const weight = shares[(from + i) | 0], other = (j * Block.Rows + i) | 0;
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
  function addMoments(count: number, centre: Float64Array, from: number, moments: Moments): void {
    for (let l = 0; l < centre.length; l += 4) {
      addDiagonalTile(count, centre, from, l, moments);
      for (let j = l + 4; j < centre.length; j += 4) addTile(count, centre, from, j, l, moments);
    }
  }

  /** {@link addMoments} without the products of different columns. */
  // prettier-ignore
  function addDiagonalMoments(
    count: number, centre: Float64Array, from: number,
    { sums, products }: Moments,
  ): void {
    const step = centre.length + 1;
    for (let j = 0; j < centre.length; j += 4) {
      const m0 = centre[j], m1 = centre[j + 1], m2 = centre[j + 2], m3 = centre[j + 3];
      let s0 = 0, s1 = 0, s2 = 0, s3 = 0, p0 = 0, p1 = 0, p2 = 0, p3 = 0;
      for (let i = 0, at = j * Block.Rows; i < count; i++, at = (at + 1) | 0) {
        const weight = shares[(from + i) | 0];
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

  return { addMoments, addDiagonalMoments };
}
