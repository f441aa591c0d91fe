/** A residual below this share of the total is rounding. */
export const EXACT_FIT = 1e-20;

/** A least-squares fit reduced to B = QR. No row is needed to refit any subset of its columns. */
export interface LeastSquares {
  /** The columns of R, each down to the diagonal. */
  readonly triangle: readonly (readonly number[])[];
  /** Qᵀy, for each response. */
  readonly projections: readonly (readonly number[])[];
  /** The residual sum of squares of each response. */
  readonly rss: readonly number[];
}

/** The rows of R⁻¹. */
function invert(triangle: LeastSquares['triangle']): number[][] {
  return triangle.map((_, i) => {
    const row = triangle.map(() => 0);
    for (let j = i; j < triangle.length; j++) {
      const column = triangle[j];
      let sum = i === j ? 1 : 0;
      for (let k = i; k < j; k++) sum -= row[k] * column[k];
      row[j] = sum / column[j];
    }
    return row;
  });
}

function rotate(vector: number[], at: number, cos: number, sin: number): void {
  const left = vector[at];
  const right = vector[at + 1];
  vector[at] = cos * left - sin * right;
  vector[at + 1] = sin * left + cos * right;
}

/** A fit from which terms are dropped one at a time, each in O(terms²). It keeps R⁻¹ and Qᵀy. */
export class SubsetFit {
  /** The terms left, as positions in the full fit. Methods take a position in this list. */
  readonly terms: number[];
  readonly projections: number[][];
  readonly rss: number[];
  readonly #inverse: number[][];

  constructor({ triangle, projections, rss }: LeastSquares) {
    this.terms = triangle.map((_, j) => j);
    this.projections = projections.map((values) => [...values]);
    this.rss = [...rss];
    this.#inverse = invert(triangle);
  }

  /** A term's coefficient in the fit of the first `size` terms. */
  coefficient(position: number, response = 0, size = this.terms.length): number {
    const row = this.#inverse[position];
    const projections = this.projections[response];
    let sum = 0;
    for (let j = position; j < size; j++) sum += row[j] * projections[j];
    return sum;
  }

  /** How much the residual sum of squares rises without a term: β² / (BᵀB)⁻¹ at its diagonal. */
  cost(position: number, response = 0): number {
    const row = this.#inverse[position];
    let norm = 0;
    for (let j = position; j < this.terms.length; j++) norm += row[j] * row[j];
    return this.coefficient(position, response) ** 2 / norm;
  }

  /** Rotates Q until its last column alone carries the term, then drops both. R⁻¹ stays triangular. */
  drop(position: number): void {
    const inverse = this.#inverse;
    const [dropped] = inverse.splice(position, 1);
    this.terms.splice(position, 1);
    for (let j = position; j < inverse.length; j++) {
      const length = Math.sqrt(dropped[j] ** 2 + dropped[j + 1] ** 2);
      const cos = dropped[j + 1] / length;
      const sin = dropped[j] / length;
      dropped[j + 1] = length;
      for (let i = 0; i <= j; i++) rotate(inverse[i], j, cos, sin);
      for (const values of this.projections) rotate(values, j, cos, sin);
    }
    this.projections.forEach((values, r) => (this.rss[r] += (values.pop() ?? 0) ** 2));
  }
}
