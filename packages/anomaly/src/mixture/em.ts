import type { Points } from '../joint/points.js';
import { Expectation } from './expect.js';
import { applyFloor, type Floor } from './floor.js';
import { gaussianOf, paddedWidth, squareOf, type Component, type Gaussian } from './gaussian.js';
import type { Moments } from './block.js';
import type { Pattern } from './missing.js';
import { isDiagonal, type CovarianceType } from './options.js';

/** What every run of EM on one data set shares. */
export interface Problem {
  readonly points: Points;
  readonly patterns: readonly Pattern[];
  /** The rows that have a value. */
  readonly rows: number;
  readonly covariance: CovarianceType;
  readonly floor: Floor;
  readonly maxIterations: number;
  readonly tolerance: number;
}

interface Mixture {
  readonly gaussians: readonly Gaussian[];
  /** The indices of those that rest on the floor. */
  readonly collapsed: number[];
}

/** Where a run of EM ended. */
export interface Solution extends Mixture {
  /** The sum over the rows, for these Gaussians. */
  readonly logLikelihood: number;
  /** The mean log likelihood of a row before each iteration. */
  readonly history: number[];
  readonly converged: boolean;
}

/** Gives estimated components the covariance type and the floor, and factors them. */
export function constrain(
  components: readonly Component[],
  type: CovarianceType,
  floor: Floor,
): Mixture {
  const width = floor.spreads.length;
  const shape = (covariance: number[][]): number[][] => {
    if (!isDiagonal(type)) return covariance;
    const mean = covariance.reduce((sum, row, j) => sum + row[j], 0) / width;
    return squareOf(width, (j, l) =>
      j !== l ? 0 : type === 'spherical' ? mean : covariance[j][j],
    );
  };
  const pooled = (j: number, l: number): number =>
    components.reduce((sum, { weight, covariance }) => sum + weight * covariance[j][l], 0);
  const tied = type === 'tied' ? applyFloor(squareOf(width, pooled), type, floor) : undefined;
  const floored = components.map(
    ({ covariance }) => tied ?? applyFloor(shape(covariance), type, floor),
  );
  return {
    gaussians: components.map(({ weight, mean }, k) =>
      gaussianOf({ weight, mean, covariance: floored[k].covariance }, floored[k].factored),
    ),
    collapsed: [...floored.keys()].filter((k) => floored[k].collapsed),
  };
}

/** The M step: each component's weight, mean and covariance, from moments about its old mean. */
function maximise(moments: readonly Moments[], previous: readonly Component[]): Component[] {
  // A component that has lost all its rows keeps its place, at a weight that is not quite 0.
  const masses = moments.map(({ weight }) => weight + 10 * Number.EPSILON);
  const total = masses.reduce((sum, mass) => sum + mass, 0);
  return moments.map(({ sums, products }, k) => {
    const mass = masses[k];
    const shift = previous[k].mean.map((_, j) => sums[j] / mass);
    const product = (j: number, l: number): number =>
      products[Math.max(j, l) * sums.length + Math.min(j, l)] / mass;
    return {
      weight: mass / total,
      mean: previous[k].mean.map((value, j) => value + shift[j]),
      covariance: squareOf(shift.length, (j, l) => product(j, l) - shift[j] * shift[l]),
    };
  });
}

/** Runs EM (Dempster, Laird and Rubin, 1977) from `start`, calling `onIteration` after each. */
export function runEm(problem: Problem, start: Mixture, onIteration: () => void): Solution {
  const { points, patterns, rows, covariance, floor, maxIterations, tolerance } = problem;
  const width = points.columns.length;
  const stride = paddedWidth(width);
  const expectation = new Expectation(start.gaussians.length, isDiagonal(covariance));
  const history: number[] = [];
  let { gaussians, collapsed } = start;
  let converged = false;
  while (history.length < maxIterations && !converged) {
    const moments = gaussians.map(() => ({
      weight: 0,
      sums: new Float64Array(stride),
      products: new Float64Array(stride * stride),
    }));
    const meanLogLikelihood = expectation.run(gaussians, points, patterns, { moments }) / rows;
    ({ gaussians, collapsed } = constrain(maximise(moments, gaussians), covariance, floor));
    converged = Math.abs(meanLogLikelihood - (history.at(-1) ?? -Infinity)) < tolerance;
    history.push(meanLogLikelihood);
    onIteration();
  }
  const logLikelihood = expectation.run(gaussians, points, patterns, {});
  return { gaussians, collapsed, logLikelihood, history, converged };
}

/** The free parameters of a mixture. */
export function parameterCount(components: number, width: number, type: CovarianceType): number {
  const triangle = (width * (width + 1)) / 2;
  const covariances = {
    full: components * triangle,
    tied: triangle,
    diagonal: components * width,
    spherical: components,
  };
  return covariances[type] + components * width + components - 1;
}
