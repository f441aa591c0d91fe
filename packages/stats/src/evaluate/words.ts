import { toDigits } from '@hm/core';

/** A number to three digits, for a sentence. */
export const rounded = (value: number): string => String(toDigits(value, 3));

/** A share as a percentage, for a sentence. */
export const percent = (share: number): string =>
  `${Number((100 * share).toFixed(Math.abs(share) < 0.1 ? 1 : 0))}%`;
