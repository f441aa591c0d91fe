import { median } from '@hm/core';
import { fitOnlineProcess, fitRidge, type Belief, type SavedBelief } from '@hm/stats';
import { loadOnlineProcess, saveBelief, scaleOf } from '@hm/stats/internal';
import { only, type LearnerRuntime, type Predictor, type Trainer } from './learner.js';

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

/** The standard deviation of normal errors whose median size is 1. */
const NORMAL_SPREAD = 1.48;

export const onlineRidgeTrainer: Trainer = {
  fit({ x, y, weights, times }, options) {
    const names = Object.keys(x);
    const inputs = names.length > 0 ? x : Array.from(y, () => []);
    const ridge = fitRidge(inputs, y, { weights });
    const errors = ridge.predict(inputs).map((value, i) => Math.abs(value - y[i]));
    const spread = scaleOf(y).spread || 1;
    const noise = Math.max(1e-3, (NORMAL_SPREAD * median(errors)) / spread);
    // A penalty is the noise's variance over a coefficient's. The threshold holds errors to about half of theirs.
    const linear = noise / Math.sqrt(Math.max(1e-3, ridge.penalty / 2));
    const settings = { relevance: names.map(() => 1), linear, smooth: 0, noise, drifts: [] };
    const usual = { ...RIDGE, times, settings, window: y.length };
    return fitOnlineProcess(inputs, y, { ...usual, ...options, weights }).toJSON();
  },
};
