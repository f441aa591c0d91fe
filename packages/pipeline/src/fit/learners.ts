import { describeValue, HmError } from '@hm/core';
import { arimax, arimaxTrainer } from '../learners/arimax.js';
import {
  lastValue,
  lastValueTrainer,
  movingAverage,
  movingAverageTrainer,
} from '../learners/baselines.js';
import type { Learner, LearnerRuntime, Trainer } from '../learners/learner.js';
import { huber, huberTrainer, ridge, ridgeTrainer } from '../learners/linear.js';
import { mars, marsTrainer } from '../learners/mars.js';
import { network, networkTrainer } from '../learners/network.js';
import { pls, plsTrainer } from '../learners/pls.js';
import {
  gaussianProcess,
  gaussianProcessTrainer,
  onlineRidge,
  onlineRidgeTrainer,
} from '../learners/process.js';
import { findRuntime, isBuiltIn, isRegistered, registerLearner } from '../learners/registry.js';
import { trees, treesTrainer } from '../learners/trees.js';

/** These are listed apart from the registry, which the runtime entry loads. */
const TRAINERS = /* @__PURE__ */ new Map<LearnerRuntime, Trainer>([
  [lastValue, lastValueTrainer],
  [movingAverage, movingAverageTrainer],
  [ridge, ridgeTrainer],
  [huber, huberTrainer],
  [arimax, arimaxTrainer],
  [mars, marsTrainer],
  [trees, treesTrainer],
  [gaussianProcess, gaussianProcessTrainer],
  [onlineRidge, onlineRidgeTrainer],
  [pls, plsTrainer],
  [network, networkTrainer],
]);

/** The learner of this name, with its fitting code. */
export function findLearner(name: string): Learner {
  const runtime = findRuntime(name);
  const trainer = TRAINERS.get(runtime);
  if (trainer) return { ...runtime, ...trainer };
  if (!('fit' in runtime)) {
    throw new HmError('invalid-option', `The learner ${describeValue(name)} has no fit function.`);
  }
  const own = runtime as Learner;
  if (own.module || !isBuiltIn(name)) return own;
  // An empty module tells a worker thread that the built-in learner of this name is not the one meant.
  return Object.create(own, { module: { value: '' } }) as Learner;
}

/** {@link findLearner} in a job. On a worker thread, a user's own is first imported from its module. */
export async function importLearner(name: string, module: string | undefined): Promise<Learner> {
  if (module && !isRegistered(name)) {
    const exported = Object.values(
      (await import(/* @vite-ignore */ module)) as object,
    ) as (Partial<Learner> | null)[];
    for (const value of exported) {
      if (value?.name === name && value.load) registerLearner(value as Learner);
    }
  }
  if (isRegistered(name) || (module === undefined && isBuiltIn(name))) return findLearner(name);
  throw new HmError(
    'worker-failed',
    `A worker thread cannot find the learner ${describeValue(name)}. Export it, and set its module to import.meta.url.`,
  );
}
