import { dot } from '@hm/core';

/** Views of the rows of a row-major matrix. */
export function rowsOf(matrix: Float64Array, width: number): Float64Array[] {
  const length = width && matrix.length / width;
  return Array.from({ length }, (_, j) => matrix.subarray(j * width, (j + 1) * width));
}

/** The rows of a matrix from its columns, or the reverse. */
export function transpose(columns: readonly Float64Array[]): Float64Array[] {
  const width = columns.length;
  const matrix = new Float64Array(width * columns[0].length);
  columns.forEach((column, j) => {
    for (let i = 0; i < column.length; i++) matrix[i * width + j] = column[i];
  });
  return rowsOf(matrix, width);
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
 * One step of modified Gram–Schmidt, in place: takes the orthonormal `basis` out of `vector`, and
 * scales the rest to length 1. Gives the length that the rest had.
 */
export function orthonormalise(vector: Float64Array, basis: readonly Float64Array[]): number {
  for (const unit of basis) {
    const part = dot(vector, unit);
    for (let i = 0; i < vector.length; i++) vector[i] -= part * unit[i];
  }
  const length = Math.sqrt(dot(vector, vector));
  if (length > 0) for (let i = 0; i < vector.length; i++) vector[i] /= length;
  return length;
}
