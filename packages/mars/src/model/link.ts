import type { Family } from './types.js';

/** The sum of the terms is held within ± this before it is exponentiated, so that nothing overflows. */
export const LINK_LIMIT = 700;

/** The prediction for a sum of terms: itself, a probability or a rate. */
export function meanOf(family: Family, sum: number): number {
  if (family === 'gaussian') return sum;
  const held = Math.min(LINK_LIMIT, Math.max(-LINK_LIMIT, sum));
  return family === 'poisson' ? Math.exp(held) : 1 / (1 + Math.exp(-held));
}

/** Turns sums of terms into predictions, in place. */
export function toMeans(family: Family, sums: Float64Array): Float64Array {
  if (family === 'gaussian') return sums;
  for (let i = 0; i < sums.length; i++) sums[i] = meanOf(family, sums[i]);
  return sums;
}

/** The derivative of {@link meanOf}, given its value. It is also the family's variance. */
export function meanSlope(family: Family, mean: number): number {
  return family === 'gaussian' ? 1 : family === 'poisson' ? mean : mean * (1 - mean);
}
