import type { Filter } from './filter.js';

/** The filter's median of 7 has been renewed three times over after this many samples. */
const MEMORY = 24;

/** A short excursion. At one sample an event it cannot be told from a real step. */
export const spike: Filter = {
  options: ({ cleaning, isSeries, isFast, isHeld }) => ({
    // A fence that adapts would look back over all of the past.
    spike: Boolean(cleaning && isSeries && (cleaning.spikes ?? (isFast && !isHeld))) && {
      adapt: false,
    },
  }),
  lookBack: (rules, gap) => (rules.spike ? MEMORY * gap : 0),
};
