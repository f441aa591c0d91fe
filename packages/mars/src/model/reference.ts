import { check, rowReader, type Cell, type Check, type RowFor } from '@hm/core';
import { INPUT_RULES } from './names.js';
import type { ModelState } from './types.js';

/**
 * A row to compare with, or to hold other inputs at: `'median'` for each input's median, `'middle'` for
 * the middle of its range, or a row of your own. The first two take a category's commonest level.
 */
export type Reference<Name extends string = string, Optional extends string = never> =
  'median' | 'middle' | RowFor<Name, Optional>;

export function referenceCheck<Name extends string>(): Check<Reference<Name>> {
  return check.matching(
    '"median", "middle" or a row',
    (value): value is Reference<Name> =>
      value === 'median' || value === 'middle' || (typeof value === 'object' && value !== null),
  );
}

/** The reference as numbers and codes. */
export function referenceValues(
  { inputs, domains }: ModelState,
  at: string | object,
): Float64Array {
  if (typeof at !== 'string') return rowReader(inputs, INPUT_RULES)(at);
  return Float64Array.from(domains, ({ min, max, typical }, j) =>
    at === 'middle' && !inputs[j].levels ? (min + max) / 2 : typical,
  );
}

/** A number or a code as the user knows it. What is missing or unseen is `null`. */
export function cellOf(
  { inputs }: ModelState,
  index: number,
  value: number,
): Extract<Cell, number | string | null> {
  return Number.isNaN(value) ? null : (inputs[index].levels?.[value] ?? value);
}
