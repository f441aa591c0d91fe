import { HmError } from '@hm/core';
import { withArena } from '../forward/arena.js';
import { forwardPass, type ForwardResult } from '../forward/pass.js';
import { trainingSet, type TrainingSet } from '../forward/training-set.js';
import type { KeptTerm, ModelState } from '../model/types.js';
import { resolveSettings, type FitSettings, type ResolvedSettings } from '../options.js';
import { chooseSubset, pruningPath, refit, sumOf, type Subset } from '../prune/prune.js';
import type { SubsetFit } from '../prune/subset-fit.js';
import type { Sample } from '../sample.js';
import { heldOutErrors } from '../validate/cv-pruning.js';

function inUserUnits(
  fit: SubsetFit,
  forward: ForwardResult,
  data: TrainingSet,
  response: number,
): KeptTerm[] {
  const { offset, unit, rssUnit } = data.units[response];
  return fit.terms.map((term, position) => {
    const { factors, scale } = forward.terms[term];
    const shift = position === 0 ? offset : 0;
    const coefficient = fit.coefficient(position, response) * (unit * scale) + shift;
    const cost = position === 0 ? 0 : fit.cost(position, response) * rssUnit;
    const isLost = unit > 0 && !(unit * scale);
    if (isLost || !Number.isFinite(coefficient + fit.rss[response] * rssUnit + cost)) {
      throw new HmError(
        'limit-exceeded',
        'The fit cannot be held in double precision. Bring the inputs, y and weights nearer to 1.',
      );
    }
    return { coefficient, factors, cost };
  });
}

/**
 * One model a response, with the subset of the path that the settings choose.
 *
 * @param heldOut - For each size and response, the cross-validated error in the user's units.
 */
export function prunedStates(
  data: TrainingSet,
  forward: ForwardResult,
  path: readonly Subset[],
  settings: ResolvedSettings,
  heldOut?: readonly (readonly number[])[],
): ModelState[] {
  const errors = heldOut?.map((ofSize) =>
    sumOf(ofSize.map((error, r) => error / (data.units[r].unit || 1) ** 2)),
  );
  const subset = chooseSubset(path, data.rows, settings, errors);
  const fit = refit(forward.fit, subset);
  return data.units.map(({ rssUnit }, r) => ({
    inputs: data.schema,
    domains: data.domains,
    forwardTerms: forward.terms.map(({ factors }) => factors),
    kept: inUserUnits(fit, forward, data, r),
    path: path.map(({ terms, rssOf }, k) =>
      heldOut
        ? { terms, rss: rssOf[r] * rssUnit, cv: heldOut[k][r] }
        : { terms, rss: rssOf[r] * rssUnit },
    ),
    rss: subset.rssOf[r] * rssUnit,
    rows: data.rows,
    penalty: settings.penalty,
    stopReason: forward.stopReason,
    family: 'gaussian',
    clamp: settings.clamp ?? false,
  }));
}

/** MARS as Friedman gives it: the forward pass, then pruning. One model a response. */
export function fitLeastSquares(sample: Sample, options: FitSettings): ModelState[] {
  return withArena((arena) => {
    const data = trainingSet(sample, options, arena);
    const settings = resolveSettings(options, data.inputCount);
    const forward = forwardPass(data, settings, arena);
    const path = pruningPath(forward.fit);
    const heldOut =
      settings.prune === 'cv' ? heldOutErrors(sample, options, path.length) : undefined;
    return prunedStates(data, forward, path, settings, heldOut);
  });
}
