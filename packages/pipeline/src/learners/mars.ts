import { fitMars, loadMars } from '@hm/mars';
import { type LearnerRuntime, type Trainer } from './learner.js';

export const mars: LearnerRuntime = {
  name: 'mars',
  readsEarlierInputs: false,
  load(state) {
    const model = loadMars(state as object);
    const used = model.terms.flatMap(({ factors }) => factors.map(({ variable }) => variable));
    return {
      predict: ({ x }) => model.predict(x),
      equation: () => ({ model: state as object, inputs: [...new Set(used)] }),
    };
  },
};

export const marsTrainer: Trainer = {
  fit: ({ x, y, weights }, options) =>
    fitMars(x, y, { maxTerms: 31, loss: 'huber', clamp: true, ...options, weights }).toJSON(),
};
