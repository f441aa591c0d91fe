import { dot } from '@hm/core';
import { plus, project } from '../numeric/algebra.js';
import { solveRidge } from '../numeric/cholesky.js';
import { gram } from '../numeric/gram.js';
import type { RegressionData } from './data.js';

/** Folds are unbroken runs of rows, so that a held-out row's neighbours in time are held out too. */
const FOLDS = 5;

/** Powers of ten of the penalty per unit of weight: where the search starts, and then its steps. */
const POWERS = [2, 0, -2, -4, -6, -8];
const STEPS = [1, 0.5];

/** The ridge solution for these cross-products. The intercept, which is first, is not penalised. */
export function solvePenalised(
  products: Float64Array,
  right: Float64Array,
  penalty: number,
): Float64Array {
  return solveRidge(products, right, (column) => (column === 0 ? 0 : penalty));
}

/** The sum of all the parts but one. Subtracting that one from the total would lose small columns. */
function sumOf(parts: Float64Array[], without = -1): Float64Array {
  return parts.filter((_, part) => part !== without).reduce((sum, part) => plus(sum, part));
}

/** The cross-products of the data, kept by fold, so that cross-validation needs no pass over the rows. */
export class RidgeSystem {
  /** XᵀWX. */
  readonly products: Float64Array;
  readonly #data: RegressionData;
  readonly #folds: { from: number; to: number; columns: Float64Array[] }[];
  readonly #foldProducts: Float64Array[];

  constructor(data: RegressionData) {
    const rows = data.target.length;
    const count = Math.min(FOLDS, rows);
    this.#data = data;
    this.#folds = Array.from({ length: count }, (_, fold) => {
      const [from, to] = [fold, fold + 1].map((edge) => Math.floor((edge * rows) / count));
      return { from, to, columns: data.columns.map((column) => column.subarray(from, to)) };
    });
    this.#foldProducts = this.#folds.map(({ from, to, columns }) =>
      gram(columns, data.weights.subarray(from, to)),
    );
    this.products = sumOf(this.#foldProducts);
  }

  solve(target: Float64Array, penalty: number): Float64Array {
    return solvePenalised(this.products, sumOf(this.#rightSides(target)), penalty);
  }

  /** The penalty with the least squared error on each fold when fitted on the others. */
  choosePenalty(target: Float64Array): number {
    const { totalWeight, columns } = this.#data;
    if (this.#folds.length === 1) return totalWeight;
    const width = columns.length;
    const rights = this.#rightSides(target);
    const splits = this.#foldProducts.map((held, fold) => ({
      products: sumOf(this.#foldProducts, fold),
      right: sumOf(rights, fold),
      heldRows: columns.map((_, j) => held.subarray(j * width, (j + 1) * width)),
    }));
    // The squared error is yᵀy − 2βᵀXᵀy + βᵀXᵀXβ, and its first term is the same for all.
    const errorAt = (power: number): number =>
      splits.reduce((sum, { products, right, heldRows }, fold) => {
        const beta = solvePenalised(products, right, totalWeight * 10 ** power);
        return sum + dot(beta, plus(project(heldRows, beta), rights[fold], -2));
      }, 0);
    let best = { power: POWERS[0], error: Infinity };
    const consider = (power: number): void => {
      const error = errorAt(power);
      if (error < best.error) best = { power, error };
    };
    POWERS.forEach(consider);
    for (const step of STEPS) [best.power + step, best.power - step].forEach(consider);
    return totalWeight * 10 ** best.power;
  }

  #rightSides(target: Float64Array): Float64Array[] {
    const weighted = this.#data.weights.slice();
    for (let i = 0; i < weighted.length; i++) weighted[i] *= target[i];
    return this.#folds.map(({ from, to, columns }) =>
      project(columns, weighted.subarray(from, to)),
    );
  }
}
