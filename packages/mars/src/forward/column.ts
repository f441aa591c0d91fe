import type { SlopeShape } from '../model/types.js';
import type { Variable } from './variables.js';

/** The loops over a new term's `column`, on its way into the basis. */
export function columnsOver(column: Float64Array, support: Int32Array) {
  /** Sets the column to the parent times a hinge or a straight line, a row from each end at a time. */
  function fillSlope(
    parent: Float64Array,
    { values, scale }: Variable,
    { kind, knot }: SlopeShape,
  ): void {
    const half = (kind === 'below' ? -0.5 : 0.5) * scale;
    for (let i = 0, j = parent.length - 1; i <= j; i++, j--) {
      // d + |d| is twice the positive part, without a branch. A straight line is never negative here.
      const di = (values[i] - knot) * half;
      const dj = (values[j] - knot) * half;
      const first = parent[i] * (di + Math.abs(di));
      column[j] = parent[j] * (dj + Math.abs(dj));
      column[i] = first;
    }
  }

  /**
   * Lists the rows where the column is not 0 in `support`, and returns that list. There is no
   * branch, and four loads come before the stores that depend on them.
   */
  // prettier-ignore
  function findSupport(rows: number): Int32Array {
    let count = 0;
    let i = 0;
    for (; i + 3 < rows; i += 4) {
      const a = +(Math.abs(column[i]) > 0), b = +(Math.abs(column[i + 1]) > 0);
      const c = +(Math.abs(column[i + 2]) > 0), d = +(Math.abs(column[i + 3]) > 0);
      support[count] = i; count = (count + a) | 0;
      support[count] = i + 1; count = (count + b) | 0;
      support[count] = i + 2; count = (count + c) | 0;
      support[count] = i + 3; count = (count + d) | 0;
    }
    for (; i < rows; i++) if (column[i] !== 0) support[count++] = i;
    return support.subarray(0, count);
  }

  /**
   * Writes the column's products with itself, the probe and the residual to `out`. `both` interleaves
   * those two, for an even number of rows.
   */
  // prettier-ignore
  function measure(both: Float64Array, out: Float64Array): void {
    let squares = 0, lean = 0, product = 0;
    for (let i = 0, rows = both.length >> 1; i < rows; i += 2) {
      const a = column[i], b = column[i | 1], at = i << 1;
      squares += a * a + b * b;
      lean += a * both[at] + b * both[at | 2];
      product += a * both[at | 1] + b * both[at | 3];
    }
    out[0] = squares; out[1] = lean; out[2] = product;
  }

  /** Scales the column to unit length, and takes it into the probe and out of the residual. Returns the new RSS. */
  // prettier-ignore
  function settle(both: Float64Array, scale: number, share: number, projection: number): number {
    let rss = 0;
    for (let i = 0, rows = both.length >> 1; i < rows; i += 2) {
      const a = column[i] * scale, b = column[i | 1] * scale, at = i << 1;
      const probeA = both[at] + share * a, leftA = both[at | 1] - projection * a;
      const probeB = both[at | 2] + share * b, leftB = both[at | 3] - projection * b;
      column[i] = a; both[at] = probeA; both[at | 1] = leftA;
      column[i | 1] = b; both[at | 2] = probeB; both[at | 3] = leftB;
      rss += leftA * leftA + leftB * leftB;
    }
    return rss;
  }

  return { fillSlope, findSupport, measure, settle };
}
