import { dot } from '@hm/core';

/** A symmetric tridiagonal matrix. `beside[k]` joins rows k and k + 1. */
export interface Tridiagonal {
  diagonal: ArrayLike<number>;
  beside: ArrayLike<number>;
}

/** Turns x into the u for which I − uuᵀ moves all of x to its last entry, and gives that entry. */
function makeReflector(x: Float64Array): number {
  const last = x.length - 1;
  let largest = 0;
  for (let k = 0; k <= last; k++) largest = Math.max(largest, Math.abs(x[k]));
  if (largest === 0) return 0;
  for (let k = 0; k <= last; k++) x[k] /= largest;
  const length = (x[last] < 0 ? -1 : 1) * Math.sqrt(dot(x, x));
  x[last] += length;
  const factor = 1 / Math.sqrt(length * x[last]);
  for (let k = 0; k <= last; k++) x[k] *= factor;
  return -length * largest;
}

/** Writes Au, for the leading rows of a symmetric A. Two rows at a time share each load. */
function timesLeading(matrix: Float64Array, width: number, u: Float64Array, image: Float64Array) {
  image[0] = matrix[0] * u[0];
  for (let j = u.length % 2; j < u.length; j += 2) {
    const [a, b] = [u[j], u[j + 1]];
    let sumA = 0;
    let sumB = 0;
    let at = (j * width) | 0;
    for (let k = 0; k < j; k++, at = (at + 1) | 0) {
      const upper = matrix[at];
      const lower = matrix[(at + width) | 0];
      sumA += upper * u[k];
      sumB += lower * u[k];
      image[k] += upper * a + lower * b;
    }
    image[j] = sumA + matrix[at] * a + matrix[at + width] * b;
    image[j + 1] = sumB + matrix[at + width] * a + matrix[at + width + 1] * b;
  }
}

/** Takes uwᵀ + wuᵀ from the leading rows of a symmetric matrix, two at a time. */
function subtractOuter(matrix: Float64Array, width: number, u: Float64Array, w: Float64Array) {
  if (u.length % 2 === 1) matrix[0] -= 2 * u[0] * w[0];
  for (let j = u.length % 2; j < u.length; j += 2) {
    const [a, b, c, d] = [u[j], w[j], u[j + 1], w[j + 1]];
    for (let k = 0, at = (j * width) | 0; k <= j + 1; k++, at = (at + 1) | 0) {
      const p = w[k];
      const q = u[k];
      matrix[at] -= a * p + b * q;
      matrix[(at + width) | 0] -= c * p + d * q;
    }
  }
}

function reflect(vector: Float64Array, u: Float64Array): Float64Array {
  const part = dot(u, vector);
  for (let k = 0; k < u.length; k++) vector[k] -= part * u[k];
  return vector;
}

/** A symmetric matrix as QTQᵀ, by Householder's reflections from the last row up. */
export class Householder implements Tridiagonal {
  readonly diagonal: Float64Array;
  readonly beside: Float64Array;
  readonly #reflectors: Float64Array[] = [];

  /** @param matrix - Row-major. Only its lower half is read, and it is overwritten. */
  constructor(matrix: Float64Array, width: number) {
    this.beside = new Float64Array(width);
    const w = new Float64Array(width);
    for (let i = width - 1; i > 0; i--) {
      const u = matrix.subarray(i * width, i * width + i);
      this.beside[i - 1] = makeReflector(u);
      timesLeading(matrix, width, u, w);
      const half = dot(u, w) / 2;
      for (let k = 0; k < i; k++) w[k] -= half * u[k];
      subtractOuter(matrix, width, u, w);
      this.#reflectors.push(u);
    }
    this.diagonal = w.map((_, i) => matrix[i * width + i]);
  }

  /** Qᵀv, in place. */
  reduce(vector: Float64Array): Float64Array {
    return this.#reflectors.reduce(reflect, vector);
  }

  /** Qv, in place. */
  expand(vector: Float64Array): Float64Array {
    return this.#reflectors.reduceRight(reflect, vector);
  }
}

/** Solves (T + `shift` × I) x = `right`, where that matrix is positive definite. */
export function solveShifted(
  { diagonal, beside }: Tridiagonal,
  shift: number,
  right: Float64Array,
): Float64Array {
  const x = right.slice();
  const ratios = new Float64Array(x.length);
  for (let k = 0; k < x.length; k++) {
    const pivot = diagonal[k] + shift - (k > 0 ? beside[k - 1] * ratios[k - 1] : 0);
    x[k] = (x[k] - (k > 0 ? beside[k - 1] * x[k - 1] : 0)) / pivot;
    ratios[k] = beside[k] / pivot;
  }
  for (let k = x.length - 2; k >= 0; k--) x[k] -= ratios[k] * x[k + 1];
  return x;
}

function rotate(a: Float64Array, b: Float64Array, cos: number, sin: number): void {
  for (let k = 0; k < a.length; k++) {
    const p = a[k];
    const q = b[k];
    a[k] = cos * p - sin * q;
    b[k] = sin * p + cos * q;
  }
}

/** One implicit QL step on rows `first` to `last`, with Wilkinson's shift. */
function sweep(
  diagonal: Float64Array,
  beside: Float64Array,
  first: number,
  last: number,
  vectors: readonly Float64Array[],
): void {
  const gap = (diagonal[first + 1] - diagonal[first]) / (2 * beside[first]);
  const shift = diagonal[first] - beside[first] / (gap + (gap < 0 ? -1 : 1) * Math.hypot(gap, 1));
  let kept = diagonal[last] - shift;
  let cos = 1;
  let sin = 1;
  let moved = 0;
  for (let i = last - 1; i >= first; i--) {
    const bulge = sin * beside[i];
    const joint = cos * beside[i];
    const length = Math.sqrt(bulge * bulge + kept * kept);
    if (i < last - 1) beside[i + 1] = length;
    sin = length > 0 ? bulge / length : 0;
    cos = length > 0 ? kept / length : 1;
    const below = diagonal[i + 1] - moved;
    const mixed = (diagonal[i] - below) * sin + 2 * cos * joint;
    moved = sin * mixed;
    diagonal[i + 1] = below + moved;
    kept = cos * mixed - joint;
    rotate(vectors[i], vectors[i + 1], cos, sin);
  }
  diagonal[first] -= moved;
  beside[first] = kept;
}

/** An eigenvalue, and its vector of length 1. */
export interface Eigenpair {
  value: number;
  vector: Float64Array;
}

/**
 * The eigenpairs, from the largest eigenvalue down. Small ones keep their digits if the diagonal rises.
 *
 * @param from - The first entry of each vector that is wanted. The time is mostly that of the entries.
 */
export function eigenpairsOf(matrix: Tridiagonal, from = 0): Eigenpair[] {
  const size = matrix.diagonal.length;
  const [diagonal, beside] = [new Float64Array(matrix.diagonal), new Float64Array(matrix.beside)];
  // In this unit no square overflows.
  const unit = diagonal.reduce((most, entry) => Math.max(most, Math.abs(entry)), 0) || 1;
  const width = size - from;
  const entries = new Float64Array(size * width);
  const vectors: Float64Array[] = [];
  for (let k = 0; k < size; k++) {
    diagonal[k] /= unit;
    beside[k] /= unit;
    vectors.push(entries.subarray(k * width, (k + 1) * width));
    if (k >= from) vectors[k][k - from] = 1;
  }
  // The floor keeps the squares of a sweep from underflowing.
  let rounding = 1e-100;
  for (let first = 0; first < size; first++) {
    const scale = Math.abs(diagonal[first]) + Math.abs(beside[first]);
    rounding = Math.max(rounding, Number.EPSILON * scale);
    while (first < size - 1 && Math.abs(beside[first]) > rounding) {
      let last = first + 1;
      while (last < size - 1 && Math.abs(beside[last]) > rounding) last++;
      if (last < size - 1) beside[last] = 0;
      sweep(diagonal, beside, first, last, vectors);
    }
  }
  return vectors
    .map((vector, k) => ({ value: diagonal[k] * unit, vector }))
    .sort((a, b) => b.value - a.value);
}
