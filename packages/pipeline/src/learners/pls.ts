import { fitPls } from '@hm/stats';
import { loadPls } from '@hm/stats/internal';
import { byInput, type LearnerRuntime, type Trainer } from './learner.js';

export const pls: LearnerRuntime = {
  name: 'pls',
  readsEarlierInputs: false,
  load(state) {
    const model = loadPls(state as object);
    return {
      predict: ({ x }) => model.predict(x),
      explain: ({ x }) => byInput(model.contributions(x), model.inputs),
    };
  },
};

export const plsTrainer: Trainer = {
  fit: ({ x, y, weights }, options) => fitPls(x, y, { ...options, weights }).toJSON(),
};
