import { check, describeValue, HmError, readOptions } from '@hm/core';
import {
  binFeatures,
  fitGbtree,
  loadGbtree,
  type BinnedFeatures,
  type GbtreeOptions,
} from '@hm/gbtree';
import { fitMars } from '@hm/mars';
import { fitArimax, fitHuber, fitRidge } from '@hm/stats';
import { only } from '../only.js';
import { findLearner, type Learner, type LearnerData } from './learner.js';
import { PREDICTORS } from './predictors.js';

const TUNED_TREE_DEFAULTS = {
  learningRate: 0.035,
  maxDepth: 7,
  minChildWeight: 5,
  colsampleBytree: 0.3,
};

/** Trees that suit the change of a plant's target: absolute loss, small steps, and leaves of many events. */
const TREE_DEFAULTS: GbtreeOptions = {
  objective: 'reg:absoluteerror',
  rounds: 400,
  ...TUNED_TREE_DEFAULTS,
  subsample: 0.8,
  maxBin: 64,
};

/** Adds trees to the state of the `trees` learner. */
export function addTrees(
  state: unknown,
  { x, y, weights, seed }: LearnerData,
  options: object,
  rounds: number,
): unknown {
  const initialModel = loadGbtree(state as object);
  return fitGbtree(x, y, {
    ...TREE_DEFAULTS,
    ...options,
    weights,
    seed,
    rounds,
    initialModel,
  }).toJSON();
}

const FITS: Record<keyof typeof PREDICTORS, Omit<Learner, 'name' | 'load'>> = {
  'last-value': { on: 'level', fit: () => null },
  'moving-average': {
    on: 'level',
    fit: (_, options) =>
      readOptions<{ count: number }>('moving-average', options, {
        count: check.integer({ min: 1, max: 32 }),
      }).count ?? 5,
  },
  ridge: { fit: ({ x, y, weights }, options) => fitRidge(x, y, { ...options, weights }).toJSON() },
  huber: {
    fit: ({ x, y, weights }, options) =>
      fitHuber(x, y, {
        threshold: 0.3,
        tolerance: 1e-5,
        ...options,
        weights,
      }).toJSON(),
  },
  arimax: {
    on: 'level',
    fit: ({ x, y, plain }, options) =>
      fitArimax(plain.length > 0 ? only(x, plain) : null, y, options).toJSON(),
  },
  mars: {
    fit: ({ x, y, weights }, options) =>
      fitMars(x, y, {
        maxTerms: 31,
        loss: 'huber',
        clamp: true,
        ...options,
        weights,
      }).toJSON(),
  },
  trees: {
    defaults: TUNED_TREE_DEFAULTS,
    space: {
      learningRate: { type: 'log', min: 0.01, max: 0.1 },
      maxDepth: { type: 'integer', min: 2, max: 8 },
      minChildWeight: { type: 'log', min: 2, max: 60 },
      colsampleBytree: { type: 'real', min: 0.15, max: 0.7 },
    },
    prepare: ({ x, weights }, options: GbtreeOptions) =>
      binFeatures(x, { maxBin: options.maxBin ?? TREE_DEFAULTS.maxBin, weights }),
    fit: ({ x, y, weights, seed, prepared }, options) =>
      fitGbtree((prepared as BinnedFeatures | undefined) ?? x, y, {
        ...TREE_DEFAULTS,
        ...options,
        weights,
        seed,
      }).toJSON(),
  },
};

/** The learner of this name, with its fitting code. */
export function trainableLearner(name: string): Learner {
  const builtIn = Object.entries(FITS).map(([name, rest]) => ({
    ...rest,
    name,
    load: PREDICTORS[name as keyof typeof FITS],
  }));
  const learner = findLearner(name, builtIn);
  if ('fit' in learner) return learner;
  throw new HmError('invalid-option', `The learner ${describeValue(name)} has no fit function.`);
}
