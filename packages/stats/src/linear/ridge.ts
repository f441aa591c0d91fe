import { dot } from '@hm/core';
import { plus, project } from './algebra.js';
import { solveRidge } from './cholesky.js';
import type { Design } from './design.js';
import { gram } from './gram.js';

/** Unbroken blocks of rows, so that a row's neighbours in time do not vouch for it. */
const BLOCKS = 5;

/** Powers of ten of the penalty per unit of weight: where the search starts, and then its steps. */
const POWERS = [2, 0, -2, -4, -6, -8];
const STEPS = [1, 0.5];

/** The ridge solution for these cross-products. The intercept, which is first, goes free. */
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

/** A design's cross-products, kept by block, so that cross-validation needs no pass over the rows. */
export class RidgeSystem {
  /** XᵀWX. */
  readonly products: Float64Array;
  readonly #design: Design;
  readonly #blocks: { from: number; to: number; columns: Float64Array[] }[];
  readonly #blockProducts: Float64Array[];

  constructor(design: Design) {
    const rows = design.target.length;
    const count = Math.min(BLOCKS, rows);
    this.#design = design;
    this.#blocks = Array.from({ length: count }, (_, block) => {
      const [from, to] = [block, block + 1].map((edge) => Math.floor((edge * rows) / count));
      return { from, to, columns: design.columns.map((column) => column.subarray(from, to)) };
    });
    this.#blockProducts = this.#blocks.map(({ from, to, columns }) =>
      gram(columns, design.weights.subarray(from, to)),
    );
    this.products = sumOf(this.#blockProducts);
  }

  solve(target: Float64Array, penalty: number): Float64Array {
    return solvePenalised(this.products, sumOf(this.#rightSides(target)), penalty);
  }

  /** The penalty with the least squared error on each block when fitted on the others. */
  choosePenalty(target: Float64Array): number {
    const { totalWeight, columns } = this.#design;
    if (this.#blocks.length === 1) return totalWeight;
    const width = columns.length;
    const rights = this.#rightSides(target);
    const folds = this.#blockProducts.map((held, block) => ({
      products: sumOf(this.#blockProducts, block),
      right: sumOf(rights, block),
      heldRows: columns.map((_, j) => held.subarray(j * width, (j + 1) * width)),
    }));
    // The squared error is yᵀy − 2βᵀXᵀy + βᵀXᵀXβ, and its first term is the same for all.
    const errorAt = (power: number): number =>
      folds.reduce((sum, { products, right, heldRows }, block) => {
        const beta = solvePenalised(products, right, totalWeight * 10 ** power);
        return sum + dot(beta, plus(project(heldRows, beta), rights[block], -2));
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
    const weighted = this.#design.weights.slice();
    for (let i = 0; i < weighted.length; i++) weighted[i] *= target[i];
    return this.#blocks.map(({ from, to, columns }) =>
      project(columns, weighted.subarray(from, to)),
    );
  }
}
