import { IndexSorter, median } from '@hm/core';
import { productsOf } from '../model/factor.js';
import { noiseScales } from '../model/interval.js';
import { toMeans } from '../model/link.js';
import { predictColumns } from '../model/predict.js';
import { ERROR_QUANTILES } from '../model/saved.js';
import type { ModelState, NoiseModel } from '../model/types.js';
import type { FitSettings } from '../options.js';
import { withOrders, type Sample } from '../sample.js';
import { foldsOf } from '../validate/folds.js';
import { fitLeastSquares } from './least-squares.js';

/** At first this share of the median error is added to each, so that a lucky hit has no vast logarithm. */
const CUSHION = 0.1;

/** How many times the size is fitted, and the most times its expected size that an error counts as. */
const ROUNDS = 3;
const LARGEST_RATIO = 4;

function predictionsOf(state: ModelState, { columns, responses }: Sample): Float64Array {
  return toMeans(state.family, predictColumns(productsOf(state), columns, responses[0].length));
}

/**
 * Evenly spaced quantiles of values that repeat the rows once or more. With equal weights the k-th of
 * n stands at k / (n + 1), the chance that a new value falls below it.
 */
function quantileTable(values: Float64Array, weights: Float64Array | undefined): number[] {
  const order = new IndexSorter().argsort(values);
  const weightOf = (at: number): number => (weights ? weights[order[at] % weights.length] : 1);
  const total = order.reduce((sum, _, at) => sum + weightOf(at), 0);
  const mean = total / order.length;
  let at = 0;
  let reached = (weightOf(0) + mean) / 2;
  return Array.from({ length: ERROR_QUANTILES }, (_, k) => {
    const wanted = (k / (ERROR_QUANTILES - 1)) * (total + mean);
    for (; at + 1 < order.length; at++) {
      const gap = (weightOf(at) + weightOf(at + 1)) / 2;
      const share = Math.max(0, wanted - reached) / gap;
      if (share < 1) return values[order[at]] * (1 - share) + values[order[at + 1]] * share + 0;
      reached += gap;
    }
    return values[order[at]] + 0;
  });
}

/**
 * A small additive MARS of the logarithm of the errors' size, on the inputs and the prediction, and
 * the distribution of the errors over that size. `errors` has one a row for each repeat.
 */
function fitNoise(state: ModelState, sample: Sample, errors: Float64Array): NoiseModel {
  const { rows, domains } = state;
  const { schema, columns, weights } = sample;
  const sizes = new Float64Array(rows);
  for (let i = 0; i < errors.length; i++) sizes[i % rows] += Math.abs(errors[i]);
  const cushion = CUSHION * (median(sizes.filter((size) => size > 0)) || 1);
  const predicted = predictionsOf(state, sample);
  const inputs = withOrders({
    ...sample,
    schema: [...schema, { name: 'the prediction' }],
    columns: [...columns, predicted],
  });
  // The errors' sizes are mostly noise, so knots are dear and stay away from the ends.
  const settings = {
    maxTerms: 21,
    penalty: 5,
    threshold: 0,
    endSpan: Math.max(20, Math.ceil(rows / 50)),
  };
  let logs = sizes.map((size) => Math.log(size + cushion));
  for (let round = 1; ; round++) {
    const [fit] = fitLeastSquares({ ...inputs, responses: [logs] }, settings);
    const shape = {
      terms: fit.kept.map(({ coefficient, factors }) => ({ coefficient, factors })),
      predictions: fit.domains[schema.length],
    };
    const scales = noiseScales(shape, domains, columns, predicted);
    if (round === ROUNDS) {
      const scaled = errors.map((error, i) => error / scales[i % rows]);
      return { ...shape, errors: quantileTable(scaled, weights) };
    }
    // The working response of a gamma regression with a log link, which the cushion does not bias.
    const ratios = sizes.map((size, i) => size / scales[i]);
    const usual =
      ratios.reduce((sum, ratio) => sum + Math.min(ratio, 2 * LARGEST_RATIO), 0) / rows || 1;
    logs = ratios.map(
      (ratio, i) => Math.log(usual * scales[i]) + Math.min(ratio / usual, LARGEST_RATIO) - 1,
    );
  }
}

/** Adds to each response's model what its intervals need, from the same fit made without each fold. */
export function withIntervals(
  states: readonly ModelState[],
  sample: Sample,
  settings: FitSettings,
  fitMean: (sample: Sample, settings: FitSettings) => ModelState[],
): ModelState[] {
  const { rows, kept } = states[0];
  if (rows < 2) return [...states];
  const foldSettings: FitSettings =
    settings.prune === 'cv' ? { ...settings, prune: 'none', maxKept: kept.length } : settings;
  const repeats = sample.foldIds ? 1 : (settings.repeats ?? 1);
  const errors = states.map(() => new Float64Array(repeats * rows));
  let done = 0;
  for (const { training, heldOut, rows: positions } of foldsOf(sample, settings)) {
    const start = done - (done % rows);
    fitMean(training, foldSettings).forEach((state, r) => {
      const predicted = predictionsOf(state, heldOut);
      const y = heldOut.responses[r];
      for (let i = 0; i < y.length; i++) errors[r][start + positions[i]] = y[i] - predicted[i];
    });
    done += positions.length;
  }
  return states.map((state, r) => ({ ...state, noise: fitNoise(state, sample, errors[r]) }));
}
