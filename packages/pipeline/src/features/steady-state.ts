import type { Family } from './family.js';
import { valueOf } from './present.js';
import { baseFor } from './results.js';

/** The signal that holds the steady state: the target as the present inputs alone foretell it. */
export const STEADY = 'steady state';

/** How far the last result lies from the steady state, where a model has one. */
export const steadyState: Family = {
  propose({ timeline, rows }) {
    if (!timeline.signals.has(STEADY)) return [];
    const name = `${STEADY} minus last target`;
    return [{ name, tag: STEADY, of: valueOf(STEADY), minus: baseFor(timeline, rows) }];
  },
};
