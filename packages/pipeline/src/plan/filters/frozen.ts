import type { Filter } from './filter.js';

/** A value that is held far longer than usual. */
export const frozen: Filter = {
  options: ({ cleaning, isSeries, isHeld }) => ({
    frozen: Boolean(cleaning?.frozen) && isSeries && !isHeld,
  }),
  lookBack: (rules, gap) => (rules.frozen ? rules.frozen.duration + 2 * gap : 0),
};
