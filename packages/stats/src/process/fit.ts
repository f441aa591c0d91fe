import {
  check,
  HmError,
  readOptions,
  type Features,
  type NamesOf,
  type OptionShape,
  type Target,
} from '@hm/core';
import { solveRidge } from '../numeric/cholesky.js';
import { chooseCentres } from './centres.js';
import { readProcessData, type ProcessData } from './data.js';
import { priorBelief } from './kalman.js';
import { settingsCheck, type ProcessSettings } from './kernel.js';
import { covarianceOf } from './likelihood.js';
import { GaussianProcess } from './model.js';
import { OnlineProcess, sizeOf } from './online.js';
import { toPoints } from './scaling.js';
import { searchSettings } from './search.js';

export interface ProcessOptions {
  /** Each row's time, in order. With it, the process also has two drifts in time. */
  times?: ArrayLike<number | Date>;
  /** The length of a cycle in those times, such as a day. */
  period?: number;
  /** The covariance. Default: that of highest marginal likelihood, on a few hundred rows at a time. */
  settings?: ProcessSettings;
  /** How many of the latest rows it learns from. Default: 1,000, or 2,000 for an online process. */
  window?: number;
  /** What each row's noise variance is divided by. Default: 1. */
  weights?: Target;
}

export interface OnlineProcessOptions extends ProcessOptions {
  /** The most inducing points. Default: 96. */
  centres?: number;
  /** The share of what is known of the inputs' effects that each row wears away. Default: 0. */
  forgetting?: number;
  /** An error beyond this many standard deviations pulls no harder. Default: no limit. */
  threshold?: number;
}

/** An exact fit holds several matrices of this many rows squared: 1 GB in all. */
const MAX_EXACT_ROWS = 4000;

const processChecks = (maxRows?: number): OptionShape<ProcessOptions> => ({
  times: check.list(),
  weights: check.list(),
  period: check.number({ above: 0 }),
  settings: settingsCheck(),
  window: check.integer({ min: 1, max: maxRows }),
});

function settingsFor(data: ProcessData, { settings, period }: ProcessOptions): ProcessSettings {
  if (!settings) return searchSettings(data, period);
  const [given, inputs] = [settings.relevance.length, data.columns.length];
  if (given !== inputs) {
    throw new HmError(
      'invalid-option',
      `settings.relevance has ${given} values, but x has ${inputs} columns.`,
    );
  }
  if (data.times || (settings.drifts.length === 0 && !settings.cycle)) return settings;
  throw new HmError(
    'invalid-option',
    'These settings have a drift or a cycle. Give each row its time, in times.',
    {
      remedy: { option: 'times' },
    },
  );
}

/**
 * Gaussian process regression over inputs and time: a linear and a squared-exponential kernel with one
 * relevance an input, two drifts, a cycle and noise. A missing input counts as its mean.
 *
 * @example
 * const process = fitGaussianProcess({ wind, coke }, silicon, { times });
 * process.predictOne({ wind: 4100, coke: 390 }, { times: [new Date()] });
 */
export function fitGaussianProcess<X extends Features>(
  x: X,
  y: Target,
  options: ProcessOptions = {},
): GaussianProcess<NamesOf<X>> {
  const given = readOptions('fitGaussianProcess', options, processChecks(MAX_EXACT_ROWS));
  const data = readProcessData('fitGaussianProcess', x, y, { window: 1000, ...given });
  const { scaling, columns, target, weights, times } = data;
  const settings = settingsFor(data, given);
  const points = toPoints(columns, target.length, scaling, settings.relevance);
  const { total } = covarianceOf({ points, target, times }, settings);
  const alpha = solveRidge(total, target, (i) => settings.noise ** 2 * (1 / weights[i] - 1));
  const rows = { points: [...points.values], times: [...(times ?? [])], alpha: [...alpha] };
  return new GaussianProcess({ scaling, settings, ...rows });
}

/**
 * {@link fitGaussianProcess} as a Kalman filter, for a process that goes on learning from each row.
 *
 * @example
 * const process = fitOnlineProcess({ wind, coke }, silicon, { times });
 * const belief = process.start();
 * const [row] = process.rowsOf([{ wind: 4100, coke: 390 }], [Date.now()]);
 * process.forecast(belief, row);
 * process.observe(belief, row, 0.47);
 */
export function fitOnlineProcess(
  x: Features,
  y: Target,
  options: OnlineProcessOptions = {},
): OnlineProcess {
  const given = readOptions<OnlineProcessOptions>('fitOnlineProcess', options, {
    ...processChecks(),
    centres: check.integer({ min: 0, max: 1000 }),
    forgetting: check.number({ min: 0, max: 1 }),
    threshold: check.number({ above: 0 }),
  });
  const { centres: most = 96, forgetting = 0, threshold = Number.MAX_VALUE } = given;
  const data = readProcessData('fitOnlineProcess', x, y, { window: 2000, ...given });
  const { scaling, columns, target, weights } = data;
  const times = data.times ?? target.map((_, i) => i);
  const settings = settingsFor(data, given);
  const centres = settings.smooth > 0 ? chooseCentres(data, settings.relevance, most) : [];
  const state = { scaling, settings, centres, forgetting, threshold };
  const belief = priorBelief(sizeOf(state), times[0]);
  const process = new OnlineProcess({ ...state, belief });
  const named = Object.fromEntries(process.inputs.map((name, j) => [name, columns[j]]));
  process.rowsOf(named, times).forEach((row, i) => {
    process.observe(belief, row, scaling.mean + scaling.spread * target[i], weights[i]);
  });
  return process;
}
