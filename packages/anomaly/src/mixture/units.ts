import { HmError } from '@hm/core';
import type { ColumnScale } from '../joint/scaling.js';
import { factor, squareOf, type Component } from './gaussian.js';
import type { KMeans } from './kmeans.js';
import type { MixtureStart } from './options.js';

/** The positions of the columns that the model has. */
function modelled(scales: readonly ColumnScale[]): number[] {
  return [...scales.keys()].filter((j) => scales[j].scale > 0);
}

/** A user's start in standardised units. Clusters about its means give any covariances that it lacks. */
export function standardStart(
  start: MixtureStart,
  scales: readonly ColumnScale[],
  kMeans: KMeans,
): Component[] {
  const kept = modelled(scales);
  const means = start.means.map((mean) =>
    kept.map((j) => (mean[j] - (scales[j].centre ?? 0)) / scales[j].scale),
  );
  const weights = start.weights ?? means.map(() => 1);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const covariances =
    start.covariances?.map((given, k) => {
      const covariance = squareOf(kept.length, (a, b) => {
        const [j, l] = [kept[a], kept[b]];
        return (given[j][l] + given[l][j]) / 2 / (scales[j].scale * scales[l].scale);
      });
      if (factor(covariance)) return covariance;
      throw new HmError(
        'invalid-option',
        `Options of fitGaussianMixture: start.covariances[${k}] must be positive definite.`,
      );
    }) ?? kMeans.cluster(means).map(({ covariance }) => covariance);
  return means.map((mean, k) => ({ weight: weights[k] / total, mean, covariance: covariances[k] }));
}

/** A component in the data's own units, over all its columns. Those left out have no variance. */
export function inDataUnits(
  { weight, mean, covariance }: Component,
  scales: readonly ColumnScale[],
): Component {
  const kept = modelled(scales);
  const at = scales.map((_, j) => kept.indexOf(j));
  return {
    weight,
    mean: scales.map(({ centre, scale }, j) => (centre ?? 0) + (scale && scale * mean[at[j]])),
    covariance: squareOf(scales.length, (j, l) => {
      const scale = scales[j].scale * scales[l].scale;
      return scale && scale * covariance[at[j]][at[l]];
    }),
  };
}
