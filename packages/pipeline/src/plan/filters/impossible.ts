import type { Filter } from './filter.js';

/** Sentinels, and values outside the limits. Each sample is judged alone. */
export const impossible: Filter = {
  options: ({ cleaning, min, max }) => ({
    sentinel: cleaning?.sentinels ?? false,
    limits: min === undefined && max === undefined ? undefined : { min, max },
  }),
  lookBack: () => 0,
};
