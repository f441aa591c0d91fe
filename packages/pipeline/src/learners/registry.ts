import { describeValue, HmError, suggestName } from '@hm/core';
import { arimax } from './arimax.js';
import { lastValue, movingAverage } from './baselines.js';
import type { Learner, LearnerRuntime } from './learner.js';
import { huber, ridge } from './linear.js';
import { mars } from './mars.js';
import { network } from './network.js';
import { pls } from './pls.js';
import { gaussianProcess, onlineRidge } from './process.js';
import { trees } from './trees.js';

/** No learner may be registered under these names. */
const RESERVED = [lastValue, movingAverage, ridge, huber, arimax, mars, trees];

/** Programs may have given these names to their own learners, so a registered one goes first. */
const REPLACEABLE = [gaussianProcess, onlineRidge, pls, network];

const BUILT_IN = /* @__PURE__ */ RESERVED.concat(REPLACEABLE);

const registered = /* @__PURE__ */ new Map<string, LearnerRuntime>();

/** Makes a learner known by its name, to `trainSensor` and to `loadSensor`. */
export function registerLearner(learner: LearnerRuntime | Learner): void {
  const given = learner as Partial<LearnerRuntime> | undefined;
  if (typeof given?.name !== 'string' || typeof given.load !== 'function') {
    throw new HmError('invalid-option', 'A learner needs a name and a load function.');
  }
  if (RESERVED.some(({ name }) => name === learner.name)) {
    throw new HmError(
      'invalid-option',
      `${describeValue(learner.name)} is a built-in learner, which saved sensors rely on. Give yours another name.`,
    );
  }
  registered.set(learner.name, learner);
}

export const isBuiltIn = (name: string): boolean => BUILT_IN.some((each) => each.name === name);

export const isRegistered = (name: string): boolean => registered.has(name);

/** What prediction needs of the learner of this name. */
export function findRuntime(name: string): LearnerRuntime {
  const found = registered.get(name) ?? BUILT_IN.find((learner) => learner.name === name);
  if (found) return found;
  const hint = suggestName(name, [...BUILT_IN.map((each) => each.name), ...registered.keys()]);
  throw new HmError(
    'invalid-option',
    `There is no learner ${describeValue(name)}. ${hint} Pass one of your own to registerLearner first.`,
  );
}
