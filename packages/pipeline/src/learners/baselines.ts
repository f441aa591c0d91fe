import { check, readOptions } from '@hm/core';
import type { LearnerRuntime, Trainer } from './learner.js';

export const lastValue: LearnerRuntime = {
  name: 'last-value',
  readsEarlierInputs: false,
  load: () => ({ predict: ({ last }) => last }),
};

export const lastValueTrainer: Trainer = { levelOnly: true, fit: () => null };

/** The temperature paper's best moving average is of this many results. */
export const AVERAGE_OF = 5;

export const movingAverage: LearnerRuntime = {
  name: 'moving-average',
  readsEarlierInputs: false,
  load(state) {
    const count = check.integer({ min: 1 })(state, 'state');
    return {
      predict: (query) =>
        query.last.map((last, row) => {
          const targets = query.targetsBefore(row).slice(0, count);
          return targets.length > 0 ? targets.reduce((a, b) => a + b) / targets.length : last;
        }),
    };
  },
};

export const movingAverageTrainer: Trainer = {
  levelOnly: true,
  fit: (_, options) =>
    readOptions<{ count: number }>('moving-average', options, {
      count: check.integer({ min: 1, max: 32 }),
    }).count ?? AVERAGE_OF,
};
