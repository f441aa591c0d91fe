import type { TailRule } from '../joint/cutoffs.js';
import type { Scorer } from '../joint/points.js';
import { Expectation } from './expect.js';
import { logPeak, type Gaussian } from './gaussian.js';
import { patternsOf } from './missing.js';

/**
 * The components that stand for normal rows. An outlier in the training data draws a narrow
 * component to itself, and would score as the most normal row of all. So the lightest are left out:
 * those with too few rows to have a shape, and those that together hold 0.5% of the rows or less.
 */
function substantial(gaussians: readonly Gaussian[], rows: number): Gaussian[] {
  const rising = gaussians.toSorted((a, b) => a.weight - b.weight);
  let share = 0;
  return rising.filter(({ weight, mean }, k) => {
    share += weight;
    const slight = share <= 0.005 || (weight * rows < mean.length + 1.5 && share <= 0.1);
    return !slight || k === rising.length - 1;
  });
}

/** Scores minus the log density, in standardised units, under the substantial components. */
export function mixtureScorer(
  gaussians: readonly Gaussian[],
  rows: number,
  diagonal: boolean,
): Scorer {
  const normal = substantial(gaussians, rows);
  const expectation = new Expectation(normal.length, normal[0].mean.length, diagonal);
  return (points) => {
    const scores = new Float64Array(points.rows).fill(NaN);
    expectation.run(normal, points, patternsOf(points), { logDensities: scores, comparable: true });
    for (let i = 0; i < scores.length; i++) scores[i] = -scores[i];
    return scores;
  };
}

/** The χ² value that 1 in 2,000 exceed, by Wilson and Hilferty's cube root. */
function chiSquareTail(degrees: number): number {
  const variance = 2 / (9 * degrees);
  return degrees * (1 - variance + 3.29 * Math.sqrt(variance)) ** 3;
}

/** The default threshold admits nearly all of every component that holds 5% of the rows. */
export function mixtureTail(gaussians: readonly Gaussian[], rows: number): TailRule {
  const heaviest = Math.max(...gaussians.map(({ weight }) => weight));
  const edges = gaussians
    .filter(({ weight }) => weight >= Math.min(0.05, heaviest))
    .map((gaussian) => {
      const width = Math.max(1, gaussian.mean.length);
      // New rows lie further out than the rows that a covariance was estimated from.
      const inflation = 1 + (2 * width + 6) / (gaussian.weight * rows);
      return (chiSquareTail(width) * inflation) / 2 - logPeak(gaussian);
    });
  return { margin: 1, least: Math.max(...edges) };
}
