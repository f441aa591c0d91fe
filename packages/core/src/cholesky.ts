import { dot } from './dot.js';

/**
 * One step of Cholesky's method, on a factor held in rows of `stride`. Row `rank` holds a new
 * column's products with the earlier ones, and becomes its row of the factor, without the diagonal.
 * Gives the sum of squares that the earlier columns explain. ml-matrix cannot grow a factor, and
 * takes several times as long over a whole one.
 */
export function choleskyStep(lower: Float64Array, stride: number, rank: number): number {
  const at = rank * stride;
  for (let j = 0; j < rank; j++) {
    lower[at + j] = (lower[at + j] - dot(lower, lower, at, j * stride, j)) / lower[j * stride + j];
  }
  return dot(lower, lower, at, at, rank);
}
