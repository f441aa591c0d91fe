import { describeValue, HmError } from '@hm/core';
import { trainableLearner } from '../../learners/built-in.js';
import type { LearnerConfig, SensorConfig } from '../config/types.js';
import type { Candidate } from './members.js';

/** What a sensor chooses from unless its config says otherwise. */
const DEFAULT_LEARNERS: readonly LearnerConfig[] = [
  { learner: 'last-value' },
  { learner: 'moving-average' },
  { learner: 'ridge', window: 10_000 },
  { learner: 'huber', window: 10_000 },
  {
    learner: 'huber',
    label: 'recent huber',
    window: 3000,
    halfLife: 700,
    options: { clamp: true },
  },
  { learner: 'mars', window: 2000 },
  { learner: 'trees', window: 12_000 },
];

/** These forecast from the earlier targets themselves. */
const LEVEL_ONLY = ['last-value', 'moving-average', 'arimax'];

export function candidatesOf({
  learners = [...DEFAULT_LEARNERS],
  combine,
}: SensorConfig): Candidate[] {
  const needsLast =
    combine !== 'first' && !learners.some(({ learner }) => learner === 'last-value');
  const all: LearnerConfig[] = needsLast ? [{ learner: 'last-value' }, ...learners] : learners;
  const labels = new Set<string>();
  return all.map(({ learner: name, label: given, on, options = {}, ...rest }) => {
    const learner = trainableLearner(name);
    if (on === 'change' && LEVEL_ONLY.includes(name)) {
      throw new HmError(
        'invalid-option',
        `The learner ${describeValue(name)} works on the level only. Remove "on".`,
      );
    }
    let label = given ?? name;
    for (let copy = 2; labels.has(label); copy++) label = `${given ?? name} ${copy}`;
    labels.add(label);
    return {
      ...rest,
      label,
      learner: name,
      module: learner.module,
      on: on ?? learner.on ?? 'change',
      options,
    };
  });
}
