import { choleskyStep } from '@hm/core';
import { inFours } from '../forward/fours.js';
import { workspaceFor } from '../forward/workspace.js';
import type { LeastSquares } from '../prune/subset-fit.js';

/** With less of a column's squared norm than this outside the earlier ones, too few digits are left. */
const MIN_NEW = 1e-8;

/**
 * Weighted least squares from the columns' products with one another. Hinges are 0 on many rows, so
 * that takes a fifth of the time of Gram–Schmidt. It loses twice the digits, which suits the steps of
 * an iteration: each one corrects the last.
 */
export class NormalEquations {
  readonly #supports: Int32Array[];

  /** @param table - The array that holds `columns`, one after another. */
  constructor(
    private readonly table: Float64Array,
    private readonly columns: readonly Float64Array[],
  ) {
    const rows = columns[0].length;
    const { input, findSupport } = workspaceFor(rows);
    this.#supports = columns.map((column) => {
      input.set(column);
      return findSupport(rows).slice();
    });
  }

  /** The fit by Cholesky's method, without its RSS. `undefined` if the columns are nearly dependent. */
  reduce(target: Float64Array, weights: Float64Array): LeastSquares | undefined {
    const products = this.#products(target, weights);
    const width = products.length;
    const lower = new Float64Array((width + 1) * width);
    const triangle: number[][] = [];
    for (let t = 0; t < width; t++) {
      const { withColumns, withTarget } = products[t];
      lower.set(withColumns, t * width);
      lower[width * width + t] = withTarget;
      const left = withColumns[t] - choleskyStep(lower, width, t);
      if (!(left > MIN_NEW * withColumns[t])) return undefined;
      lower[t * width + t] = Math.sqrt(left);
      triangle.push(withColumns.slice(0, t + 1).map((_, j) => lower[t * width + j]));
    }
    choleskyStep(lower, width, width);
    const projections = products.map((_, t) => lower[width * width + t]);
    return { triangle, projections: [projections], rss: [NaN] };
  }

  /** Each product of two columns is summed over the rows of the sparser. */
  #products(target: Float64Array, weights: Float64Array) {
    const { columns } = this;
    const supports = this.#supports;
    const { input, project } = workspaceFor(target.length);
    const order = [...columns.keys()].sort((a, b) => supports[b].length - supports[a].length);
    const fours = inFours(this.table, target.length, order);
    const parts = new Float64Array(4 * fours.length);
    const products = columns.map(() => ({ withColumns: columns.map(() => 0), withTarget: 0 }));
    order.forEach((t, rank) => {
      products[t].withTarget = weigh(input, columns[t], weights, supports[t], target);
      project(supports[t], fours.slice(0, (rank >> 2) + 1), parts);
      for (let k = 0; k <= rank; k++) {
        products[t].withColumns[order[k]] = products[order[k]].withColumns[t] = parts[k];
      }
    });
    return products;
  }
}

/** Writes column × weights to `out`, on these rows, and returns its product with `target`. */
function weigh(
  out: Float64Array,
  column: Float64Array,
  weights: Float64Array,
  rows: Int32Array,
  target: Float64Array,
): number {
  let product = 0;
  for (let k = 0; k < rows.length; k++) {
    const i = rows[k];
    product += (out[i] = column[i] * weights[i]) * target[i];
  }
  return product;
}
