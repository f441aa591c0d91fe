import { choleskyStep, dot } from '@hm/core';
import { tooLarge } from './limits.js';
import { blockOf, multiply, transposed, view, type View } from './multiply.js';

/** The share of its diagonal added to a system, so that dependent columns leave it solvable. */
export const JITTER = 1e-11;

/** Rows are solved together in groups that stay in the first-level cache, and in strips as wide as a tile. */
const GROUP = 12;
const STRIP = 3;

const sums = /* @__PURE__ */ new Float64Array(GROUP * STRIP);

/** {@link solveForward} of one group. */
function solveGroup(lower: View, group: View): void {
  const { values, rows, down } = group;
  const { values: factor, down: stride } = lower;
  for (let first = 0; first < lower.rows; first += STRIP) {
    const strip = Math.min(STRIP, lower.rows - first);
    const known = transposed(blockOf(lower, first, 0, strip, first));
    multiply(blockOf(group, 0, 0, rows, first), known, sums);
    for (let i = 0; i < rows; i++) {
      for (let j = first; j < first + strip; j++) {
        let rest = values[i * down + j] - sums[i * strip + j - first];
        for (let k = first; k < j; k++) rest -= values[i * down + k] * factor[j * stride + k];
        values[i * down + j] = rest / factor[j * stride + j];
      }
    }
  }
}

/**
 * Solves Lx = b in place for each row b of a row-major matrix. A row's bits do not depend on the others.
 *
 * @param isUpper - Whether the rows are 0 below the diagonal, as those of the identity are.
 */
export function solveForward(lower: View, rows: View, isUpper = false): void {
  for (let i = 0; i < rows.rows; i += GROUP) {
    const from = isUpper ? i : 0;
    const size = lower.rows - from;
    const group = blockOf(rows, i, from, Math.min(GROUP, rows.rows - i), size);
    solveGroup(blockOf(lower, from, from, size, size), group);
  }
}

/**
 * The factor L of A + diag(`ridge`) = LLᵀ for a cross-product A, with a spare row. What lies above
 * its diagonal is no part of it.
 *
 * @param lower - Where it is written.
 */
export function cholesky(
  products: Float64Array,
  width: number,
  ridge: (column: number) => number,
  lower: Float64Array = new Float64Array((width + 1) * width),
): Float64Array {
  lower.set(products);
  const whole = view(lower, width, width);
  for (let first = 0; first < width; first += GROUP) {
    const rows = Math.min(GROUP, width - first);
    solveGroup(blockOf(whole, 0, 0, first, first), blockOf(whole, first, 0, rows, first));
    for (let j = first; j < first + rows; j++) {
      const at = j * width;
      for (let k = first; k < j; k++) {
        lower[at + k] =
          (lower[at + k] - dot(lower, lower, at, k * width, k)) / lower[k * width + k];
      }
      const diagonal = lower[at + j] * (1 + JITTER) + ridge(j) || 1;
      const left = diagonal - dot(lower, lower, at, at, j);
      if (!(left > 0)) throw tooLarge();
      lower[at + j] = Math.sqrt(left);
    }
  }
  return lower;
}

/** Solves Lᵀx = `right`. */
export function solveBackward(lower: Float64Array, right: Float64Array): Float64Array {
  const width = right.length;
  const x = right.slice();
  for (let j = width - 1; j >= 0; j--) {
    const value = (x[j] /= lower[j * width + j]);
    for (let k = 0; k < j; k++) x[k] -= value * lower[j * width + k];
  }
  return x;
}

/** Solves (A + diag(`ridge`)) β = `right` for a cross-product A. A column of zeros gets 0. */
export function solveRidge(
  products: Float64Array,
  right: Float64Array,
  ridge: (column: number) => number,
): Float64Array {
  const width = right.length;
  const lower = cholesky(products, width, ridge);
  // As one more row, the right side is solved forward.
  lower.set(right, products.length);
  choleskyStep(lower, width, width);
  return solveBackward(lower, lower.subarray(products.length));
}
