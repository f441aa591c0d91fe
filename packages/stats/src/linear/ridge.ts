import { solveRidge } from '../numeric/cholesky.js';
import { CrossProducts } from './products.js';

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

/** Ridge fits of any target on the same inputs. */
export class RidgeSystem extends CrossProducts {
  solve(target: Float64Array, penalty: number): Float64Array {
    return solvePenalised(this.products, this.right(target), penalty);
  }

  /** The penalty with the least squared error on each fold when fitted on the others. */
  choosePenalty(target: Float64Array): number {
    const { totalWeight } = this.data;
    const splits = this.splits(target);
    if (splits.length === 0) return totalWeight;
    const errorAt = (power: number): number =>
      splits.reduce(
        (sum, { products, right, errorOf }) =>
          sum + errorOf(solvePenalised(products, right, totalWeight * 10 ** power)),
        0,
      );
    let best = { power: POWERS[0], error: Infinity };
    const consider = (power: number): void => {
      const error = errorAt(power);
      if (error < best.error) best = { power, error };
    };
    POWERS.forEach(consider);
    for (const step of STEPS) [best.power + step, best.power - step].forEach(consider);
    return totalWeight * 10 ** best.power;
  }
}
