import { Block, type Packed } from './block.js';

/** The loops that add the squared distances of the rows of `block` to `shares`, at `from`. */
export function distancesOver(block: Float64Array, shares: Float64Array) {
  const partial = new Float64Array(4 * Block.Rows);

  /** Adds to `partial` what columns l to l + 3 give to entries j to j + 3 of Wx. */
  // prettier-ignore
  function whitenTile(
    count: number, { centre, whitener: w }: Packed, j: number, l: number,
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
    count: number, { centre, whitener: w }: Packed, j: number, from: number,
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
      shares[(from + i) | 0] += y0 * y0 + y1 * y1 + (y2 * y2 + y3 * y3);
    }
  }

  /** Adds each row's squared Mahalanobis distance, ‖Wx‖². */
  function addDistances(count: number, component: Packed, from: number): void {
    for (let j = 0; j < component.centre.length; j += 4) {
      if (j > 0) partial.fill(0);
      for (let l = 0; l < j; l += 4) whitenTile(count, component, j, l);
      whitenDiagonalTile(count, component, j, from);
    }
  }

  /** {@link addDistances} for a diagonal W. */
  // prettier-ignore
  function addDiagonalDistances(
    count: number, { centre, whitener: w }: Packed, from: number,
  ): void {
    const step = centre.length + 1;
    for (let j = 0; j < centre.length; j += 4) {
      const m0 = centre[j], m1 = centre[j + 1], m2 = centre[j + 2], m3 = centre[j + 3];
      const w0 = w[j * step], w1 = w[(j + 1) * step], w2 = w[(j + 2) * step], w3 = w[(j + 3) * step];
      for (let i = 0, at = j * Block.Rows; i < count; i++, at = (at + 1) | 0) {
        const y0 = w0 * (block[at] - m0), y1 = w1 * (block[(at + Block.Rows) | 0] - m1);
        const y2 = w2 * (block[(at + 2 * Block.Rows) | 0] - m2);
        const y3 = w3 * (block[(at + 3 * Block.Rows) | 0] - m3);
        shares[(from + i) | 0] += y0 * y0 + y1 * y1 + (y2 * y2 + y3 * y3);
      }
    }
  }

  return { addDistances, addDiagonalDistances };
}
