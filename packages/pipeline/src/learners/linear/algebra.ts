import { dot, HmError } from '@hm/core';

/** The share of its diagonal added to a system, so that dependent columns leave it solvable. */
const JITTER = 1e-11;

/** The most inputs of a linear fit, whose memory grows with their square and time with their cube. */
const MAX_INPUTS = 2000;

export function refuseTooWide(owner: string, inputs: number): void {
  if (inputs <= MAX_INPUTS) return;
  throw new HmError(
    'limit-exceeded',
    `${owner} takes up to ${MAX_INPUTS} inputs, but x has ${inputs}. Select among them first.`,
  );
}

const tooLarge = (): HmError =>
  new HmError(
    'invalid-value',
    'Some values are too large for a linear fit. Remove sentinels such as 1e300.',
  );

/** Refuses values whose squares overflow. */
export function refuseTooLarge(values: Float64Array): void {
  for (let i = 0; i < values.length; i++) if (Math.abs(values[i]) > 1e140) throw tooLarge();
}

/** Xᵀv. Four columns at a time share each load of `vector`. */
export function project(columns: readonly Float64Array[], vector: Float64Array): Float64Array {
  const products = new Float64Array(columns.length);
  let j = 0;
  for (; j + 4 <= columns.length; j += 4) {
    const [a, b, c, d] = [columns[j], columns[j + 1], columns[j + 2], columns[j + 3]];
    let sumA = 0;
    let sumB = 0;
    let sumC = 0;
    let sumD = 0;
    for (let i = 0; i < vector.length; i++) {
      const value = vector[i];
      sumA += a[i] * value;
      sumB += b[i] * value;
      sumC += c[i] * value;
      sumD += d[i] * value;
    }
    products[j] = sumA;
    products[j + 1] = sumB;
    products[j + 2] = sumC;
    products[j + 3] = sumD;
  }
  for (; j < columns.length; j++) products[j] = dot(columns[j], vector);
  return products;
}

/** Adds `factor` × Xβ to `sums`, and returns them. */
export function addColumns(
  sums: Float64Array,
  columns: readonly Float64Array[],
  beta: Float64Array,
  factor = 1,
): Float64Array {
  let j = 0;
  for (; j + 4 <= columns.length; j += 4) {
    const [a, b, c, d] = [columns[j], columns[j + 1], columns[j + 2], columns[j + 3]];
    const p = factor * beta[j];
    const q = factor * beta[j + 1];
    const r = factor * beta[j + 2];
    const s = factor * beta[j + 3];
    for (let i = 0; i < sums.length; i++) sums[i] += a[i] * p + b[i] * q + (c[i] * r + d[i] * s);
  }
  for (; j < columns.length; j++) {
    const column = columns[j];
    const weight = factor * beta[j];
    for (let i = 0; i < sums.length; i++) sums[i] += column[i] * weight;
  }
  return sums;
}

/** a + `factor` × b, as a new array. */
export function plus(a: Float64Array, b: Float64Array, factor = 1): Float64Array {
  const sum = new Float64Array(a.length);
  for (let i = 0; i < a.length; i++) sum[i] = a[i] + factor * b[i];
  return sum;
}

/**
 * One step of Cholesky's method, on a factor held in rows of `stride`. Row `rank` holds a new
 * column's products with the earlier ones, and becomes its row of the factor, without the diagonal.
 * Gives the sum of squares that the earlier columns explain. ml-matrix can neither grow a factor
 * nor match this on small systems that are solved many times.
 */
export function eliminate(lower: Float64Array, stride: number, rank: number): number {
  const at = rank * stride;
  for (let j = 0; j < rank; j++) {
    lower[at + j] = (lower[at + j] - dot(lower, lower, at, j * stride, j)) / lower[j * stride + j];
  }
  return dot(lower, lower, at, at, rank);
}

/** Solves (A + diag(`ridge`)) β = `right` for a cross-product A. A column of zeros gets 0. */
export function solveRidge(
  products: Float64Array,
  right: Float64Array,
  ridge: (column: number) => number,
): Float64Array {
  const width = right.length;
  const lower = new Float64Array((width + 1) * width);
  lower.set(products);
  lower.set(right, products.length);
  for (let j = 0; j < width; j++) {
    const diagonal = products[j * width + j] * (1 + JITTER) + ridge(j) || 1;
    const left = diagonal - eliminate(lower, width, j);
    if (!(left > 0)) throw tooLarge();
    lower[j * width + j] = Math.sqrt(left);
  }
  // As one more row, the right side is solved forward.
  eliminate(lower, width, width);
  const beta = lower.slice(products.length);
  for (let j = width - 1; j >= 0; j--) {
    const value = (beta[j] /= lower[j * width + j]);
    for (let k = 0; k < j; k++) beta[k] -= value * lower[j * width + k];
  }
  return beta;
}
