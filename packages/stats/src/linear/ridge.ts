import { dot } from '@hm/core';
import { plus } from '../numeric/algebra.js';
import { JITTER, solveRidge } from '../numeric/cholesky.js';
import { Householder, solveShifted } from '../numeric/tridiagonal.js';
import { CrossProducts, type Split } from './products.js';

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

/**
 * A split's error with {@link solvePenalised} at any penalty. With the intercept eliminated, a
 * penalty adds to the whole diagonal, so one reduction to tridiagonal form serves for all.
 */
function errorByPenalty({ products, right, errorOf }: Split): (penalty: number) => number {
  const width = right.length - 1;
  const sums = products.subarray(1, width + 1);
  const weight = products[0] * (1 + JITTER);
  const means = sums.map((sum) => sum / weight);
  const centred = new Float64Array(width * width);
  for (let j = 0; j < width; j++) {
    const row = (j + 1) * (width + 1) + 1;
    for (let k = 0; k <= j; k++) centred[j * width + k] = products[row + k] - sums[j] * means[k];
    centred[j * width + j] += JITTER * products[row + j];
  }
  const reduced = new Householder(centred, width);
  const covariances = reduced.reduce(plus(right.subarray(1), means, -right[0]));
  const beta = new Float64Array(width + 1);
  return (penalty) => {
    const slopes = reduced.expand(solveShifted(reduced, penalty, covariances));
    beta[0] = right[0] / weight - dot(means, slopes);
    beta.set(slopes, 1);
    return errorOf(beta);
  };
}

/** Ridge fits of any target on the same inputs. */
export class RidgeSystem extends CrossProducts {
  solve(target: Float64Array, penalty: number): Float64Array {
    return solvePenalised(this.products, this.right(target), penalty);
  }

  /** The penalty with the least squared error on each fold when fitted on the others. */
  choosePenalty(target: Float64Array): number {
    const { totalWeight } = this.data;
    const folds = this.splits(target).map(errorByPenalty);
    if (folds.length === 0) return totalWeight;
    const errorAt = (power: number): number =>
      folds.reduce((sum, errorWith) => sum + errorWith(totalWeight * 10 ** power), 0);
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
