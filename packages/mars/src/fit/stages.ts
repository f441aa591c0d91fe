import type { Progress } from '@hm/core';
import type { ModelState } from '../model/types.js';
import type { FitSettings } from '../options.js';
import { withCubicForm } from '../refit/cubic.js';
import { withLikelihood } from '../refit/glm.js';
import { fitHuber, HUBER_ROUNDS } from '../refit/huber.js';
import { countedRows, withOrders, type Sample } from '../sample.js';
import { foldCount } from '../validate/folds.js';
import { withIntervals } from './intervals.js';
import { fitLeastSquares } from './least-squares.js';

function fitShape(sample: Sample, settings: FitSettings): ModelState[] {
  const states = fitLeastSquares(sample, settings);
  return settings.form === 'cubic' ? withCubicForm(states, sample) : states;
}

function fitMean(sample: Sample, settings: FitSettings): ModelState[] {
  const { family = 'gaussian', loss } = settings;
  if (loss === 'huber') return fitHuber(sample, settings, fitShape);
  const states = fitShape(sample, settings);
  return family === 'gaussian' ? states : withLikelihood(states, sample, family);
}

/** Reports the steps of all of a fit's forward passes as one count. A pass starts again at step 1. */
function acrossPasses(sample: Sample, settings: FitSettings): FitSettings {
  const { onProgress, prune, loss, intervals } = settings;
  if (!onProgress) return settings;
  const folds = foldCount(sample, settings);
  const rounds = loss === 'huber' ? HUBER_ROUNDS : 1;
  const passes = rounds + (prune === 'cv' ? folds : 0) + (intervals ? folds * rounds : 0);
  let [pass, steps] = [-1, 0];
  const report = ({ done, total }: Progress): void => {
    if (done === 1) pass++;
    steps ||= total;
    onProgress({ done: pass * steps + Math.min(done, steps), total: passes * steps });
  };
  return { ...settings, onProgress: report };
}

/** Fits checked rows, and returns one model a response. Every public fitter comes through here. */
export function fitSample(given: Sample, options: FitSettings): ModelState[] {
  const { prune, loss, intervals } = options;
  const counted = countedRows(given);
  if (prune !== 'cv' && loss !== 'huber' && !intervals) return fitMean(counted, options);
  const sample = withOrders(counted);
  const settings = acrossPasses(sample, options);
  const states = fitMean(sample, settings);
  return intervals ? withIntervals(states, sample, settings, fitMean) : states;
}
