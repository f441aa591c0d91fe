import { fitNetwork } from '@hm/stats';
import { loadNetwork } from '@hm/stats/internal';
import { type LearnerRuntime, type Trainer } from './learner.js';

export const network: LearnerRuntime = {
  name: 'network',
  readsEarlierInputs: false,
  load(state) {
    const model = loadNetwork(state as object);
    return { predict: ({ x }) => model.predict(x) };
  },
};

export const networkTrainer: Trainer = {
  fit: ({ x, y, weights, seed, signal }, options) =>
    fitNetwork(x, y, { loss: 'absolute', ...options, weights, seed, signal }).toJSON(),
};
