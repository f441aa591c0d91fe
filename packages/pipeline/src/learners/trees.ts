import {
  binFeatures,
  fitGbtree,
  fitGbtreeAsync,
  loadGbtree,
  type BinnedFeatures,
  type GbtreeOptions,
} from '@hm/gbtree';
import { type LearnerData, type LearnerRuntime, type Trainer } from './learner.js';

export const trees: LearnerRuntime = {
  name: 'trees',
  readsEarlierInputs: false,
  load(state) {
    const model = loadGbtree(state as object);
    return {
      predict: ({ x }) => model.predict(x),
      gain: () => model.importance('totalGain'),
    };
  },
};

/** These did best over the benchmark's tasks: small steps, and leaves of many events. */
const TUNED = { learningRate: 0.035, maxDepth: 7, minChildWeight: 5, colsampleBytree: 0.3 };

const MAX_BIN = 64;

const optionsOf = ({ weights, seed, signal }: LearnerData, options: object): GbtreeOptions => ({
  objective: 'reg:absoluteerror',
  rounds: 400,
  ...TUNED,
  subsample: 0.8,
  maxBin: MAX_BIN,
  ...options,
  weights,
  seed,
  signal,
});

export const treesTrainer: Trainer = {
  defaults: TUNED,
  space: {
    learningRate: { type: 'log', min: 0.01, max: 0.1 },
    maxDepth: { type: 'integer', min: 2, max: 8 },
    minChildWeight: { type: 'log', min: 2, max: 60 },
    colsampleBytree: { type: 'real', min: 0.15, max: 0.7 },
  },
  prepare: ({ x, weights }, { maxBin = MAX_BIN }: GbtreeOptions) =>
    binFeatures(x, { maxBin, weights }),
  async fit(data, options) {
    const x = (data.prepared as BinnedFeatures | undefined) ?? data.x;
    return (await fitGbtreeAsync(x, data.y, optionsOf(data, options))).toJSON();
  },
  continueFit(state, data, options, rounds) {
    const initialModel = loadGbtree(state as object);
    return fitGbtree(data.x, data.y, {
      ...optionsOf(data, options),
      rounds,
      initialModel,
    }).toJSON();
  },
};
