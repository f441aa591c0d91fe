import { fitHuber, fitRidge } from '@hm/stats';
import { loadLinear } from '@hm/stats/internal';
import { type LearnerRuntime, type Predictor, type Trainer } from './learner.js';

function load(state: unknown): Predictor {
  const model = loadLinear(state as object);
  return { predict: ({ x }) => model.predict(x) };
}

export const ridge: LearnerRuntime = { name: 'ridge', readsEarlierInputs: false, load };

export const ridgeTrainer: Trainer = {
  fit: ({ x, y, weights }, options) => fitRidge(x, y, { ...options, weights }).toJSON(),
};

export const huber: LearnerRuntime = { name: 'huber', readsEarlierInputs: false, load };

export const huberTrainer: Trainer = {
  // A low threshold comes close to the absolute loss, by which a sensor is judged.
  fit: ({ x, y, weights }, options) =>
    fitHuber(x, y, { huberDelta: 0.3, tolerance: 1e-5, ...options, weights }).toJSON(),
};
