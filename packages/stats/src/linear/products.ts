import { dot } from '@hm/core';
import { plus, project, rowsOf } from '../numeric/algebra.js';
import { gram } from '../numeric/gram.js';
import type { RegressionData } from './data.js';

/** Folds are unbroken runs of rows, so that a held-out row's neighbours in time are held out too. */
const FOLDS = 5;

/** XᵀWX and XᵀWy of all folds but one, and a way to judge coefficients on that one. */
export interface Split {
  products: Float64Array;
  right: Float64Array;
  /** The squared error, yᵀy − 2βᵀXᵀy + βᵀXᵀXβ, less its first term, which is the same for all β. */
  errorOf: (beta: Float64Array) => number;
}

/** The sum of all the parts but one. Subtracting that one from the total would lose small columns. */
function sumOf(parts: Float64Array[], without = -1): Float64Array {
  const sum = new Float64Array(parts[0].length);
  for (const part of parts.filter((_, place) => place !== without)) {
    for (let i = 0; i < sum.length; i++) sum[i] += part[i];
  }
  return sum;
}

/** The cross-products of the data, kept by fold, so that cross-validation needs no pass over the rows. */
export class CrossProducts {
  /** XᵀWX. */
  readonly products: Float64Array;
  protected readonly data: RegressionData;
  readonly #folds: { from: number; to: number; columns: Float64Array[] }[];
  readonly #foldProducts: Float64Array[];

  constructor(data: RegressionData) {
    const rows = data.target.length;
    const count = Math.min(FOLDS, rows);
    this.data = data;
    this.#folds = Array.from({ length: count }, (_, fold) => {
      const [from, to] = [fold, fold + 1].map((edge) => Math.floor((edge * rows) / count));
      return { from, to, columns: data.columns.map((column) => column.subarray(from, to)) };
    });
    this.#foldProducts = this.#folds.map(({ from, to, columns }) =>
      gram(columns, data.weights.subarray(from, to)),
    );
    this.products = sumOf(this.#foldProducts);
  }

  /** XᵀWy. */
  right(target: Float64Array): Float64Array {
    return sumOf(this.#rightSides(target));
  }

  /** One for each fold, and none where there is a single row. */
  splits(target: Float64Array): Split[] {
    if (this.#folds.length === 1) return [];
    const rights = this.#rightSides(target);
    return this.#foldProducts.map((held, fold) => {
      const heldRows = rowsOf(held, this.data.columns.length);
      return {
        products: sumOf(this.#foldProducts, fold),
        right: sumOf(rights, fold),
        errorOf: (beta) => dot(beta, plus(project(heldRows, beta), rights[fold], -2)),
      };
    });
  }

  #rightSides(target: Float64Array): Float64Array[] {
    const weighted = this.data.weights.slice();
    for (let i = 0; i < weighted.length; i++) weighted[i] *= target[i];
    return this.#folds.map(({ from, to, columns }) =>
      project(columns, weighted.subarray(from, to)),
    );
  }
}
