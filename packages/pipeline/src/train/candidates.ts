import { describeValue, HmError } from '@hm/core';
import type { Settings } from '../config/types.js';
import type { Candidate } from '../fit/fit.js';
import { findLearner } from '../fit/learners.js';
import { lastValue } from '../learners/baselines.js';
import { findRuntime } from '../learners/registry.js';

/** The config's learners, each with a label of its own. A choice always has the last value among them. */
export function candidatesOf({ learners, combine }: Settings): Candidate[] {
  const needsLast =
    combine !== 'first' && !learners.some(({ learner }) => findRuntime(learner) === lastValue);
  const all: Settings['learners'] = needsLast
    ? [{ learner: lastValue.name, options: {} }, ...learners]
    : learners;
  const labels = new Set<string>();
  return all.map(({ label: given, on, ...rest }) => {
    const { name, module, levelOnly, on: usual = 'change' } = findLearner(rest.learner);
    if (on === 'change' && levelOnly) {
      throw new HmError(
        'invalid-option',
        `The learner ${describeValue(name)} works on the level only. Remove "on".`,
      );
    }
    let label = given ?? name;
    for (let copy = 2; labels.has(label); copy++) label = `${given ?? name} ${copy}`;
    labels.add(label);
    return { ...rest, label, module, on: levelOnly ? 'level' : (on ?? usual) };
  });
}
