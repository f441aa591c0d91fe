import {
  check,
  HmError,
  progressChecks,
  readFeatures,
  readOptions,
  readVector,
  readWeights,
  toFloat64,
  type Features,
  type NamesOf,
  type ProgressOptions,
  type Target,
} from '@hm/core';
import { withArena } from './forward/arena.js';
import { forwardPass, type ForwardResult } from './forward/pass.js';
import { trainingSet, type Sample, type TrainingSet } from './forward/training-set.js';
import { MarsModel } from './model/model.js';
import type { KeptTerm, ModelState } from './model/types.js';
import { resolveSettings, settingChecks, type MarsOptions, type MarsSettings } from './options.js';
import { chooseSubset, pruningPath, refit } from './prune/prune.js';
import type { SubsetFit } from './prune/subset-fit.js';

function inUserUnits(fit: SubsetFit, forward: ForwardResult, data: TrainingSet): KeptTerm[] {
  return fit.terms.map((term, position) => {
    const unit = forward.terms[term].reduce((u, { variable }) => u * variable.scale, data.yUnit);
    const coefficient = fit.coefficient(position) * unit + (position === 0 ? data.yOffset : 0);
    const cost = position === 0 ? 0 : fit.cost(position) * data.rssUnit;
    if (!Number.isFinite(coefficient + fit.rss * data.rssUnit + cost) || (position && !unit)) {
      throw new HmError(
        'limit-exceeded',
        'The fit cannot be held in double precision. Bring the inputs, y and weights nearer to 1.',
      );
    }
    return { term, coefficient, cost };
  });
}

/** Fits checked rows. Both `fitMars` and the moving window come through here. */
export function fitSample(sample: Sample, options: MarsSettings & ProgressOptions): ModelState {
  return withArena((arena) => {
    const data = trainingSet(sample, arena);
    const settings = resolveSettings(options, data.variables.length);
    const forward = forwardPass(data, settings, arena, options);
    const path = pruningPath(forward.fit);
    const chosen = refit(forward.fit, chooseSubset(path, data.rows, settings));
    return {
      inputs: sample.schema,
      forwardTerms: forward.terms.map((factors) =>
        // Adding 0 turns −0, which JSON cannot hold, into 0.
        factors.map(({ variable, kind, knot }) => ({
          index: variable.index,
          kind,
          knot: knot + 0,
        })),
      ),
      kept: inUserUnits(chosen, forward, data),
      path: path.map(({ terms, rss }) => ({ terms, rss: rss * data.rssUnit })),
      rows: data.rows,
      penalty: settings.penalty,
      stopReason: forward.stopReason,
    };
  });
}

/**
 * Fits multivariate adaptive regression splines (Friedman, Annals of Statistics 19(1), 1991): a
 * forward pass adds pairs of hinges, then pruning keeps the subset of least GCV.
 *
 * @example
 * const mars = fitMars({ wind, coke }, silicon, { maxDegree: 2 });
 * mars.predictOne({ wind: 4100, coke: 380 });
 */
export function fitMars<X extends Features>(
  x: X,
  y: Target,
  options: MarsOptions = {},
): MarsModel<NamesOf<X>> {
  const { weights, ...settings } = readOptions<MarsOptions>('fitMars', options, {
    ...settingChecks(),
    ...progressChecks(),
    weights: check.list(),
  });
  const { schema, columns, rows } = readFeatures(x);
  const sample = {
    schema,
    columns: columns.map(toFloat64),
    y: readVector(y, 'y', { rows }),
    weights: readWeights(weights, rows),
  };
  return new MarsModel(fitSample(sample, settings));
}
