import { choleskyStep, dot } from '@hm/core';
import { addColumns, project } from '../numeric/algebra.js';
import { cholesky, solveBackward } from '../numeric/cholesky.js';
import { gram } from '../numeric/gram.js';

/** Standardised columns get this ridge a row, since under a fixed rule they are exactly dependent. */
const RIDGE = 1e-9;

export const squaresIn = (values: Float64Array): number => dot(values, values);

export interface LeastSquares {
  /** What each column adds to those before it: the root of a sum of squares, with its sign. */
  readonly parts: Float64Array;
  readonly coefficients: Float64Array;
  readonly residuals: Float64Array;
  /** Of the residuals, over their degrees of freedom. */
  readonly variance: number;
}

/** Least squares of any vector on some columns. */
export class Regression {
  readonly #lower: Float64Array;

  constructor(
    readonly columns: readonly Float64Array[],
    ridge = RIDGE * (columns.at(0)?.length ?? 0),
  ) {
    this.#lower = cholesky(gram(columns), columns.length, () => ridge);
  }

  /** The vector's coordinates on the columns, once those are made orthonormal in their order. */
  partsOf(vector: Float64Array): Float64Array {
    const width = this.columns.length;
    this.#lower.set(project(this.columns, vector), width * width);
    choleskyStep(this.#lower, width, width);
    return this.#lower.slice(width * width);
  }

  fit(vector: Float64Array): LeastSquares {
    const parts = this.partsOf(vector);
    const coefficients = solveBackward(this.#lower, parts);
    const residuals = addColumns(vector.slice(), this.columns, coefficients, -1);
    const variance = squaresIn(residuals) / Math.max(1, vector.length - parts.length);
    return { parts, coefficients, residuals, variance };
  }
}
