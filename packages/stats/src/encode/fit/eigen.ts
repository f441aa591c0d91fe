import { createRandom, dot } from '@hm/core';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { addColumns, orthonormalise } from '../../numeric/algebra.js';

/** An eigenvalue and its vector: of length 1, with its largest entry positive. */
export interface Eigenpair {
  value: number;
  vector: number[];
}

/** A positive semidefinite matrix, which need not be formed. */
export interface Symmetric {
  width: number;
  /** Its entries, row-major. */
  entries(): Float64Array;
  times(vector: Float64Array): Float64Array;
}

export function fromEntries(entries: Float64Array, width: number): Symmetric {
  return {
    width,
    entries: () => entries,
    times: (vector) => vector.map((_, j) => dot(entries, vector, j * width, 0, width)),
  };
}

/** Given the leading eigenvalues, how many are wanted. More than it was given means "go on". */
export type Wanted = (values: readonly number[]) => number;

/** A pair has converged when its residual is this share of the largest eigenvalue. */
const TOLERANCE = 1e-13;

/** Lanczos starts with this many steps, and is worth it on matrices twice as wide. */
const FIRST_STEPS = 32;

/** Entries within this share of the largest are a tie, so rounding does not choose the sign. */
const TIE = 1e-9;

function oriented({ value, vector }: Eigenpair): Eigenpair {
  const largest = vector.reduce((most, entry) => Math.max(most, Math.abs(entry)), 0);
  const sign = Math.sign(vector.find((entry) => Math.abs(entry) >= largest * (1 - TIE)) ?? 1);
  return { value: Math.max(0, value), vector: vector.map((entry) => sign * entry + 0) };
}

/** All the pairs, from the largest eigenvalue down. */
function decompose(matrix: Matrix): Eigenpair[] {
  const found = new EigenvalueDecomposition(matrix, { assumeSymmetric: true });
  return found.realEigenvalues
    .map((value, k) => ({ value, vector: found.eigenvectorMatrix.getColumn(k) }))
    .sort((a, b) => b.value - a.value);
}

/** The QL method keeps the digits of small eigenvalues when the diagonal rises, so it is sorted. */
function decomposeGraded(matrix: Float64Array, width: number): Eigenpair[] {
  const order = [...new Array(width).keys()].sort(
    (a, b) => matrix[a * width + a] - matrix[b * width + b],
  );
  const places = order.map((_, j) => order.indexOf(j));
  const sorted = new Matrix(order.map((j) => order.map((k) => matrix[j * width + k])));
  return decompose(sorted).map(({ value, vector }) => ({
    value,
    vector: places.map((place) => vector[place]),
  }));
}

/** Lanczos iteration with full reorthogonalisation: a basis in which the matrix is tridiagonal. */
class Lanczos {
  readonly #basis: Float64Array[] = [];
  readonly #diagonal: number[] = [];
  readonly #offDiagonal: number[] = [];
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

  /** Grows the basis to `steps` vectors. Gives the pairs within it, and how many of the first have converged. */
  grow(steps: number): { pairs: Eigenpair[]; converged: number } {
    while (this.#basis.length < steps) {
      const vector = this.#next;
      const image = this.matrix.times(vector);
      this.#basis.push(vector);
      this.#diagonal.push(dot(image, vector));
      const length = this.#orthonormalise(image);
      const isInvariant = length <= TOLERANCE * this.#diagonal[0];
      this.#offDiagonal.push(isInvariant ? 0 : length);
      this.#next = isInvariant ? this.#freshVector() : image;
    }
    const small = Matrix.diag(this.#diagonal);
    for (let k = 1; k < steps; k++) {
      small.set(k, k - 1, this.#offDiagonal[k - 1]).set(k - 1, k, this.#offDiagonal[k - 1]);
    }
    const pairs = decompose(small);
    const open = pairs.findIndex(
      ({ vector }) =>
        Math.abs(this.#offDiagonal[steps - 1] * vector[steps - 1]) > TOLERANCE * pairs[0].value,
    );
    return { pairs, converged: open < 0 ? steps : open };
  }

  /** A pair within the basis as a pair of the whole matrix. */
  expand({ value, vector: parts }: Eigenpair): Eigenpair {
    const vector = new Float64Array(this.matrix.width);
    addColumns(vector, this.#basis, Float64Array.from(parts));
    return { value, vector: Array.from(vector) };
  }
}

/** The eigenpairs of the largest eigenvalues. */
export function leadingPairs(matrix: Symmetric, wanted: Wanted): Eigenpair[] {
  const { width } = matrix;
  const countIn = (pairs: Eigenpair[]): number => wanted(pairs.map(({ value }) => value));
  const lanczos = new Lanczos(matrix);
  for (let steps = FIRST_STEPS; 2 * steps <= width; steps = Math.ceil(1.5 * steps)) {
    const { pairs, converged } = lanczos.grow(steps);
    const count = countIn(pairs);
    if (count <= converged)
      return pairs.slice(0, count).map((pair) => oriented(lanczos.expand(pair)));
  }
  const pairs = width > 0 ? decomposeGraded(matrix.entries(), width) : [];
  return pairs.slice(0, countIn(pairs)).map(oriented);
}
