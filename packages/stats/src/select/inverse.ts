import { choleskyStep, dot } from '@hm/core';

/** A column of which others leave less than this share unexplained depends on them exactly. */
const EXACT = 1e-11;

/** A smaller standardised coefficient is rounding, and no part in a dependence. */
const MIN_COEFFICIENT = 1e-5;

/**
 * The inverse of a correlation matrix over some of its columns, held as R⁻¹ = WᵀW, where W is the
 * inverse of the Cholesky factor. Columns that earlier ones explain exactly are set aside.
 */
export class InverseCorrelation {
  /** The columns that are independent of those before them. Other indices are positions in this. */
  readonly basis: number[] = [];
  /** Each other column, with the columns of the basis that make it up. */
  readonly dependent: { column: number; on: number[] }[] = [];
  /** The diagonal of the inverse: the VIFs. 0 for a column that was removed. */
  readonly diagonal: Float64Array;

  readonly #stride: number;
  /** Wᵀ: row j is filled from place j on. */
  readonly #root: Float64Array;
  /** Row j holds column j's part in each removal so far: R⁻¹ is now WᵀW − UUᵀ. */
  readonly #removals: Float64Array;
  readonly #gone: Uint8Array;
  #removed = 0;

  /** `matrix` is `width` wide, and of rank `maxRank` at most. */
  constructor(matrix: Float64Array, width: number, columns: readonly number[], maxRank: number) {
    const stride = (this.#stride = Math.min(columns.length, maxRank));
    const root = (this.#root = new Float64Array(stride * stride));
    const lower = new Float64Array((stride + 1) * stride);
    const coefficients = new Float64Array(stride);
    const { basis } = this;
    for (const column of columns) {
      const rank = basis.length;
      const at = rank * stride;
      for (let j = 0; j < rank; j++) lower[at + j] = matrix[column * width + basis[j]];
      const unexplained = 1 - choleskyStep(lower, stride, rank);
      for (let j = 0; j < rank; j++) {
        coefficients[j] = dot(root, lower, j * stride + j, at + j, rank - j);
      }
      if (unexplained < EXACT || rank === stride) {
        const on = basis.filter((_, j) => Math.abs(coefficients[j]) > MIN_COEFFICIENT);
        this.dependent.push({ column, on });
        continue;
      }
      const pivot = (lower[at + rank] = Math.sqrt(unexplained));
      for (let j = 0; j < rank; j++) root[j * stride + rank] = -coefficients[j] / pivot;
      root[at + rank] = 1 / pivot;
      basis.push(column);
    }
    this.diagonal = Float64Array.from(basis, (_, j) => this.#original(j, j));
    this.#removals = lower;
    this.#gone = new Uint8Array(basis.length);
  }

  #original(j: number, k: number): number {
    const from = Math.max(j, k);
    const length = this.basis.length - from;
    return dot(this.#root, this.#root, j * this.#stride + from, k * this.#stride + from, length);
  }

  /** Takes a column out. The inverse over the rest is its Schur complement: a rank-one update. */
  remove(k: number): void {
    const [removals, stride, step] = [this.#removals, this.#stride, this.#removed++];
    const pivot = Math.sqrt(this.diagonal[k]);
    this.#gone[k] = 1;
    this.diagonal[k] = 0;
    for (let j = 0; j < this.basis.length; j++) {
      if (this.#gone[j]) continue;
      const entry = this.#original(j, k) - dot(removals, removals, j * stride, k * stride, step);
      removals[j * stride + step] = entry / pivot;
      this.diagonal[j] -= (entry / pivot) ** 2;
    }
  }

  /** Positions in the basis of the columns that are still in. */
  remaining(): number[] {
    return [...this.basis.keys()].filter((j) => !this.#gone[j]);
  }
}
