import { createRandom, dot } from '@hm/core';
import { addColumns, orthonormalise, project, rowsOf } from '../../numeric/algebra.js';
import { eigenpairsOf, Householder, type Eigenpair } from '../../numeric/tridiagonal.js';

/** A positive semidefinite matrix, which need not be formed. */
export interface Symmetric {
  width: number;
  /** Its entries, row-major. */
  entries(): Float64Array;
  times(vector: Float64Array): Float64Array;
}

export function fromEntries(entries: Float64Array, width: number): Symmetric {
  const rows = rowsOf(entries, width);
  return { width, entries: () => entries, times: (vector) => project(rows, vector) };
}

/** How many pairs are wanted: so many, or fewer if their eigenvalues already add up to `sum`. */
export interface Wanted {
  most: number;
  sum?: number;
}

/** A pair has converged when its residual is this share of the largest eigenvalue. */
const TOLERANCE = 1e-13;

/** Lanczos starts with this many steps, and is worth it on matrices twice as wide. */
const FIRST_STEPS = 32;

/** The steps grow by this factor from one test of convergence to the next. */
const GROWTH = 1.1;

/** Entries within this share of the largest are a tie, so rounding does not choose the sign. */
const TIE = 1e-9;

function oriented({ value, vector }: Eigenpair): Eigenpair {
  let largest = 0;
  for (let j = 0; j < vector.length; j++) largest = Math.max(largest, Math.abs(vector[j]));
  const sign = Math.sign(vector.find((entry) => Math.abs(entry) >= largest * (1 - TIE)) ?? 1);
  for (let j = 0; j < vector.length; j++) vector[j] = sign * vector[j] + 0;
  return { value: Math.max(0, value), vector };
}

function countIn(pairs: Eigenpair[], { most, sum = Infinity }: Wanted): number {
  let lacking = sum;
  const last = pairs.findIndex(({ value }) => (lacking -= value) <= 0);
  return last < 0 ? most : Math.min(most, last + 1);
}

/** The wanted pairs out of all. The diagonal is sorted to rise, which keeps the digits of small eigenvalues. */
function decompose(matrix: Float64Array, width: number, wanted: Wanted): Eigenpair[] {
  const order = [...new Array(width).keys()].sort(
    (a, b) => matrix[a * width + a] - matrix[b * width + b],
  );
  const sorted = new Float64Array(matrix.length);
  for (let j = 0; j < width; j++) {
    for (let k = 0; k <= j; k++) sorted[j * width + k] = matrix[order[j] * width + order[k]];
  }
  const reduced = new Householder(sorted, width);
  const pairs = eigenpairsOf(reduced);
  return pairs.slice(0, countIn(pairs, wanted)).map(({ value, vector }) => {
    const entries = reduced.expand(vector.slice());
    for (let j = 0; j < width; j++) vector[order[j]] = entries[j];
    return { value, vector };
  });
}

/** Lanczos iteration with full reorthogonalisation: a basis in which the matrix is tridiagonal. */
class Lanczos {
  readonly diagonal: number[] = [];
  readonly beside: number[] = [];
  readonly #basis: Float64Array[] = [];
  readonly #random = createRandom(0);
  #next: Float64Array;

  constructor(readonly matrix: Symmetric) {
    this.#next = this.#freshVector();
  }

  /** Twice over, since one pass leaves rounding that would grow from step to step. */
  #orthonormalise(vector: Float64Array): number {
    return orthonormalise(vector, this.#basis) * orthonormalise(vector, this.#basis);
  }

  #freshVector(): Float64Array {
    const vector = new Float64Array(this.matrix.width).map(() => this.#random.normal());
    this.#orthonormalise(vector);
    return vector;
  }

  /** Grows the basis to `steps` vectors, and gives the wanted pairs if they have converged. */
  grow(steps: number, wanted: Wanted): Eigenpair[] | undefined {
    while (this.#basis.length < steps) {
      const vector = this.#next;
      const image = this.matrix.times(vector);
      this.#basis.push(vector);
      this.diagonal.push(dot(image, vector));
      const length = this.#orthonormalise(image);
      const isInvariant = length <= TOLERANCE * this.diagonal[0];
      this.beside.push(isInvariant ? 0 : length);
      this.#next = isInvariant ? this.#freshVector() : image;
    }
    // A pair's residual needs only the last entry of its vector.
    const ends = eigenpairsOf(this, steps - 1);
    const count = countIn(ends, wanted);
    const isOpen = ({ vector: [end] }: Eigenpair): boolean =>
      Math.abs(this.beside[steps - 1] * end) > TOLERANCE * ends[0].value;
    if (count > steps || ends.slice(0, count).some(isOpen)) return undefined;
    return eigenpairsOf(this)
      .slice(0, count)
      .map(({ value, vector }) => ({
        value,
        vector: addColumns(new Float64Array(this.matrix.width), this.#basis, vector),
      }));
  }
}

/** The eigenpairs of the largest eigenvalues. Each vector's largest entry is positive. */
export function leadingPairs(matrix: Symmetric, wanted: Wanted): Eigenpair[] {
  const { width } = matrix;
  const lanczos = new Lanczos(matrix);
  const first = wanted.sum === undefined ? Math.max(FIRST_STEPS, wanted.most) : FIRST_STEPS;
  for (let steps = first; 2 * steps <= width; steps = Math.ceil(GROWTH * steps)) {
    const pairs = lanczos.grow(steps, wanted);
    if (pairs) return pairs.map(oriented);
  }
  return decompose(matrix.entries(), width, wanted).map(oriented);
}
