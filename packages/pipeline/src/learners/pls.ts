import { fitPls } from '@hm/stats';
import { loadPls } from '@hm/stats/internal';
import { type LearnerRuntime, type Trainer } from './learner.js';

export const pls: LearnerRuntime = {
  name: 'pls',
  readsEarlierInputs: false,
  load(state) {
    const model = loadPls(state as object);
    return { predict: ({ x }) => model.predict(x) };
  },
};

export const plsTrainer: Trainer = {
  fit: ({ x, y, weights }, options) => fitPls(x, y, { ...options, weights }).toJSON(),
};
