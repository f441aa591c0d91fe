import { median, NORMAL_MAD } from '@hm/core';
import { fitOnlineProcess, fitRidge, type Belief, type SavedBelief } from '@hm/stats';
import { loadOnlineProcess, saveBelief, scaleOf } from '@hm/stats/internal';
import {
  only,
  type LearnerData,
  type LearnerRuntime,
  type Predictor,
  type Trainer,
} from './learner.js';

function load(state: unknown): Predictor {
  const model = loadOnlineProcess(state as object);
  const fitted = model.start();
  return {
    predict: ({ x, times }) =>
      Float64Array.from(model.rowsOf(x, times), (row) => model.forecast(fitted, row)),
    online: {
      allowsForAge: model.drifts,
      rowsOf: ({ x, times }) => model.rowsOf(x, times),
      start: (from) => model.start(from as SavedBelief | undefined),
      check: model.beliefCheck,
      save: (belief) => saveBelief(belief as Belief),
      forecast: (belief, row) => model.forecast(belief as Belief, row),
      observe(belief, row, y) {
        model.observe(belief as Belief, row, y);
      },
    },
  };
}

export const gaussianProcess: LearnerRuntime = {
  name: 'gaussian-process',
  readsEarlierInputs: false,
  load,
};

/** The search's cost grows with the inputs, and its prior spreads thin over many. */
const MAX_INPUTS = 80;

/** These were chosen on the folds of the benchmark's tasks. */
const PROCESS = { forgetting: 2e-4, threshold: 1.5 };
const RIDGE = { forgetting: 5e-5, threshold: 0.7 };

export const gaussianProcessTrainer: Trainer = {
  on: 'level',
  fit({ x, y, weights, times, day, conditions }, options) {
    const inputs =
      conditions.length > 0 ? only(x, conditions.slice(0, MAX_INPUTS)) : Array.from(y, () => []);
    const usual = { ...PROCESS, times, period: day, window: y.length };
    return fitOnlineProcess(inputs, y, { ...usual, ...options, weights }).toJSON();
  },
};

export const onlineRidge: LearnerRuntime = {
  name: 'online-ridge',
  readsEarlierInputs: false,
  load,
};

/** The noise is judged by a ridge fit with this penalty, on so many of the latest events. */
const PILOT = { penalty: 10, events: 500 };

/**
 * The prior's standard deviation of the inputs' whole effect, as a share of the target's. From 0.7 to 1.2
 * did alike on the benchmark's tasks, and better than a prior from cross-validation, which drift misleads.
 */
const EFFECT = 0.7;

/** The standard deviation of a target's noise, as a share of its own. */
function noiseOf({ x, y, weights }: LearnerData): number {
  const latest = (values: Float64Array): Float64Array => values.subarray(-PILOT.events);
  const target = latest(y);
  const columns = Object.entries(x).map(([name, values]) => [name, latest(values)] as const);
  const inputs = columns.length > 0 ? Object.fromEntries(columns) : Array.from(target, () => []);
  const options = { penalty: PILOT.penalty, weights: weights && latest(weights) };
  const fitted = fitRidge(inputs, target, options).predict(inputs);
  const size = median(fitted.map((value, i) => Math.abs(value - target[i]))) / NORMAL_MAD;
  return Math.max(1e-3, size / (scaleOf(y).spread || 1));
}

export const onlineRidgeTrainer: Trainer = {
  fit(data, options) {
    const { x, y, weights, times } = data;
    const names = Object.keys(x);
    const inputs = names.length > 0 ? x : Array.from(y, () => []);
    const settings = {
      relevance: names.map(() => 1),
      linear: EFFECT / Math.sqrt(names.length || 1),
      smooth: 0,
      noise: noiseOf(data),
      drifts: [],
    };
    const usual = { ...RIDGE, times, settings, window: y.length };
    return fitOnlineProcess(inputs, y, { ...usual, ...options, weights }).toJSON();
  },
};
