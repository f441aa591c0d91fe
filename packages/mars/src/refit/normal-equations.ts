import { choleskyStep } from '@hm/core';
import { inFours, project } from '../forward/fours.js';
import { supportOf } from '../forward/support.js';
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
  readonly #weighted: Float64Array;

  constructor(private readonly columns: readonly Float64Array[]) {
    const rows = columns[0].length;
    const room = new Int32Array(rows);
    this.#supports = columns.map((column) => supportOf(column, room).slice());
    this.#weighted = new Float64Array(rows);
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
    const order = [...columns.keys()].sort((a, b) => supports[b].length - supports[a].length);
    const blocks = inFours([target, ...order.map((t) => columns[t])]);
    const parts = new Float64Array(4 * blocks.length);
    const products = columns.map(() => ({ withColumns: columns.map(() => 0), withTarget: 0 }));
    order.forEach((t, rank) => {
      weigh(this.#weighted, columns[t], weights, supports[t]);
      project(this.#weighted, supports[t], blocks.slice(0, (rank + 5) >> 2), parts);
      products[t].withTarget = parts[0];
      for (let k = 0; k <= rank; k++) {
        products[t].withColumns[order[k]] = products[order[k]].withColumns[t] = parts[k + 1];
      }
    });
    return products;
  }
}

function weigh(out: Float64Array, column: Float64Array, weights: Float64Array, rows: Int32Array) {
  for (let k = 0; k < rows.length; k++) {
    const i = rows[k];
    out[i] = column[i] * weights[i];
  }
}
