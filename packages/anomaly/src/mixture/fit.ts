import { type Features, type NamesOf } from '@hm/core';
import { learnCutoffs } from '../joint/cutoffs.js';
import { readTraining } from '../joint/detector.js';
import type { Points } from '../joint/points.js';
import { learnScales, standardise, type ColumnScale } from '../joint/scaling.js';
import type { Problem } from './em.js';
import { roundingSpread } from './floor.js';
import { KMeans } from './kmeans.js';
import { patternsOf } from './missing.js';
import { GaussianMixture, type MixtureTraining } from './model.js';
import {
  isDiagonal,
  MAX_COLUMNS,
  resolveSettings,
  type MixtureOptions,
  type MixtureSettings,
} from './options.js';
import { mixtureScorer, mixtureTail } from './score.js';
import { searchMixtures, type Ranked } from './search.js';
import { standardStart } from './units.js';

const varying = (scales: readonly ColumnScale[]): number[] =>
  scales.map(({ scale }) => scale).filter((scale) => scale > 0);

/** `spreads` are the modelled columns' own scales, and `units` those that they were divided by. */
function poseProblem(
  points: Points,
  spreads: readonly number[],
  units: readonly number[],
  settings: MixtureSettings,
): Problem {
  const { covariance, maxIterations, tolerance, absoluteFloor } = settings;
  const patterns = patternsOf(points);
  const rows = patterns.reduce((sum, pattern) => sum + pattern.rows.length, 0) || points.rows;
  const least = absoluteFloor === undefined ? settings.floor : 1e-12;
  const rounding = (j: number): number =>
    absoluteFloor === undefined ? roundingSpread(points.columns[j]) / Math.sqrt(least) : 0;
  const floor = {
    spreads: spreads.map((spread, j) => Math.max(spread / units[j], rounding(j))),
    least,
    added: units.map((unit) => (absoluteFloor ?? 0) / unit / unit),
  };
  return { points, patterns, rows, covariance, floor, maxIterations, tolerance };
}

/** The record of a fit, with its likelihoods taken back to the data's own units. */
function trainingRecord(
  { patterns, rows }: Problem,
  units: readonly number[],
  best: Ranked,
  tried: readonly Ranked[],
): MixtureTraining {
  let shift = 0;
  for (const pattern of patterns) {
    units.forEach((unit, j) => {
      if (!pattern.missing.includes(j)) shift += pattern.rows.length * Math.log(unit);
    });
  }
  return {
    rows,
    logLikelihood: (best.logLikelihood - shift) / rows,
    history: best.history.map((value) => value - shift / rows),
    converged: best.converged,
    collapsed: best.collapsed,
    candidates: tried.map(({ gaussians, bic }) => ({
      components: gaussians.length,
      bic: bic + 2 * shift,
    })),
  };
}

/**
 * Fits a Gaussian mixture by EM: the less probable a row, the higher its score. Rows with missing
 * values take part with the values that they have.
 *
 * Columns are centred on their median and scaled by (v90 − v10) / 2.56, which outliers do not move.
 * The search by BIC stops after two sizes that do no better. In a column of 4 to 32 different
 * readings, a component's standard deviation is at least 0.4 steps, so that none sits on one
 * reading. With few rows, the threshold gives heavy-tailed columns more room.
 *
 * @example
 * const mixture = fitGaussianMixture({ si, mn, ti }, { components: 4 });
 * mixture.flag(newCasts);
 */
export function fitGaussianMixture<X extends Features>(
  x: X,
  options?: MixtureOptions,
): GaussianMixture<NamesOf<X>> {
  const table = readTraining(x, MAX_COLUMNS);
  const settings = resolveSettings(options, table.columns.length);
  const learned = learnScales(table);
  const scales = settings.standardize
    ? learned
    : learned.map(({ centre, scale }) => ({ centre, scale: Math.sign(scale) }));
  const points = standardise(table, scales);
  const problem = poseProblem(points, varying(learned), varying(scales), settings);

  const kMeans = new KMeans(points, settings.components ?? settings.maxComponents);
  const given = settings.start && standardStart(settings.start, scales, kMeans);
  const { best, tried } = searchMixtures(problem, settings, kMeans, given);

  const { covariance, contamination } = settings;
  const scorer = mixtureScorer(best.gaussians, problem.rows, isDiagonal(covariance));
  const cutoffs = learnCutoffs(points, scorer, contamination, mixtureTail(best.gaussians, problem));
  const training = trainingRecord(problem, varying(scales), best, tried);
  return new GaussianMixture(
    { schema: table.schema, scales, ...cutoffs, covariance, training },
    best.gaussians,
  );
}
