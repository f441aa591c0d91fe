import { describeValue, HmError, suggestName } from '@hm/core';
import { arimax } from './arimax.js';
import { lastValue, movingAverage } from './baselines.js';
import type { Learner, LearnerRuntime } from './learner.js';
import { huber, ridge } from './linear.js';
import { mars } from './mars.js';
import { trees } from './trees.js';

const BUILT_IN = [lastValue, movingAverage, ridge, huber, arimax, mars, trees];

const registered = /* @__PURE__ */ new Map<string, LearnerRuntime>();

/** Makes a learner known by its name, to `trainSensor` and to `loadSensor`. */
export function registerLearner(learner: LearnerRuntime | Learner): void {
  const given = learner as Partial<LearnerRuntime> | undefined;
  if (typeof given?.name !== 'string' || typeof given.load !== 'function') {
    throw new HmError('invalid-option', 'A learner needs a name and a load function.');
  }
  if (BUILT_IN.some(({ name }) => name === learner.name)) {
    throw new HmError(
      'invalid-option',
      `${describeValue(learner.name)} is a built-in learner, which saved sensors rely on. Give yours another name.`,
    );
  }
  registered.set(learner.name, learner);
}

/** What prediction needs of the learner of this name. */
export function findRuntime(name: string): LearnerRuntime {
  const found = BUILT_IN.find((learner) => learner.name === name) ?? registered.get(name);
  if (found) return found;
  const hint = suggestName(name, [...BUILT_IN.map((each) => each.name), ...registered.keys()]);
  throw new HmError(
    'invalid-option',
    `There is no learner ${describeValue(name)}. ${hint} Pass one of your own to registerLearner first.`,
  );
}
