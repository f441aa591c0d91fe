import { check, type Check } from '@hm/core';
import type { Clock } from '../../link/clock.js';

/** A `Date` or a number, as a time on a clock. */
export function timeCheck(clock: Clock): Check<number> {
  const number = clock === 'row' ? check.integer({ min: 0 }) : check.number();
  return (value, path) => number(value instanceof Date ? value.getTime() : value, path);
}
