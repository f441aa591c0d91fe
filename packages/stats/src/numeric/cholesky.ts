import { choleskyStep } from '@hm/core';
import { tooLarge } from './limits.js';

/** The share of its diagonal added to a system, so that dependent columns leave it solvable. */
const JITTER = 1e-11;

/**
 * The factor L of A + diag(`ridge`) = LLᵀ for a cross-product A, with a spare row. What lies above
 * its diagonal is no part of it.
 */
export function cholesky(
  products: Float64Array,
  width: number,
  ridge: (column: number) => number,
): Float64Array {
  const lower = new Float64Array((width + 1) * width);
  lower.set(products);
  for (let j = 0; j < width; j++) {
    const diagonal = products[j * width + j] * (1 + JITTER) + ridge(j) || 1;
    const left = diagonal - choleskyStep(lower, width, j);
    if (!(left > 0)) throw tooLarge();
    lower[j * width + j] = Math.sqrt(left);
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
