import { quantiles } from '@hm/core';
import { thinned } from '../thinned.js';
import type { TailRule } from '../joint/cutoffs.js';
import type { Points, Scorer } from '../joint/points.js';
import type { Problem } from './em.js';
import { Expectation } from './expect.js';
import { logPeak, type Gaussian } from './gaussian.js';
import { patternsOf } from './missing.js';

/** The χ² value that 1 in 2,000 exceed, by Wilson and Hilferty's cube root. */
function chiSquareTail(degrees: number): number {
  const variance = 2 / (9 * degrees);
  return degrees * (1 - variance + 3.29 * Math.sqrt(variance)) ** 3;
}

/** The score that admits nearly all of every component that holds 5% of the rows. */
function edgeOfMajor(gaussians: readonly Gaussian[], rows: number): number {
  const heaviest = Math.max(...gaussians.map(({ weight }) => weight));
  const edges = gaussians
    .filter(({ weight }) => weight >= Math.min(0.05, heaviest))
    .map((gaussian) => {
      const width = Math.max(1, gaussian.mean.length);
      // New rows lie further out than the rows that a covariance was estimated from.
      const inflation = 1 + (2 * width + 6) / (gaussian.weight * rows);
      return (chiSquareTail(width) * inflation) / 2 - logPeak(gaussian);
    });
  return Math.max(...edges);
}

/**
 * The components that stand for normal rows. Outliers in the training data draw components to
 * themselves, and would then score as normal. So those are left out that have too few rows for a
 * shape, that together hold 0.5% of the rows, or whose typical row lies past the major ones' edge.
 */
function substantial(gaussians: readonly Gaussian[], rows: number): Gaussian[] {
  const edge = edgeOfMajor(gaussians, rows);
  const rising = gaussians.toSorted((a, b) => a.weight - b.weight);
  let share = 0;
  return rising.filter((gaussian, k) => {
    const width = gaussian.mean.length;
    share += gaussian.weight;
    const slight = share <= 0.005 || (gaussian.weight * rows < width + 1.5 && share <= 0.1);
    const diffuse = width / 2 - logPeak(gaussian) > edge;
    return !(slight || diffuse) || k === rising.length - 1;
  });
}

/** Scores minus the log density, in standardised units, under the substantial components. */
export function mixtureScorer(
  gaussians: readonly Gaussian[],
  rows: number,
  diagonal: boolean,
): Scorer {
  const normal = substantial(gaussians, rows);
  const expectation = new Expectation(normal.length, diagonal);
  return (points) => {
    const scores = new Float64Array(points.rows).fill(NaN);
    expectation.run(normal, points, patternsOf(points), { logDensities: scores, comparable: true });
    for (let i = 0; i < scores.length; i++) scores[i] = -scores[i];
    return scores;
  };
}

/** How far the columns' tails outreach a Gaussian's, from 0 for about as far to 1 for twice as far. */
function heaviness({ columns }: Points): number {
  let sum = 0;
  for (const values of columns) {
    const [v5, v25, v50, v75, v95] = quantiles(thinned(values, 250), [0.05, 0.25, 0.5, 0.75, 0.95]);
    // A Gaussian's v95 lies 1.22 interquartile ranges from its median.
    sum += v75 > v25 ? Math.max(v95 - v50, v50 - v5) / (1.22 * (v75 - v25)) : 1;
  }
  return Math.min(1, Math.max(0, sum / Math.max(1, columns.length) - 1.2));
}

/**
 * The more that was fitted to each row, the further new rows may stray past the training scores. And
 * a few hundred rows show only the start of a heavy tail, which Gaussians then cut short.
 */
export function mixtureTail(gaussians: readonly Gaussian[], { points, rows }: Problem): TailRule {
  const fitted = gaussians.length * gaussians[0].mean.length ** 2;
  return {
    margin: 1 + (2 * fitted) / rows,
    least: edgeOfMajor(gaussians, rows),
    stretch: (200 * heaviness(points)) / Math.max(50, rows),
  };
}
