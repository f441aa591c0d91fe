import { HmError } from './error.js';
import { IndexSorter } from './sort.js';
import { presentValues } from './quantile.js';
import { readVector } from './input/vectors.js';
import type { Target } from './input/types.js';
import { pick } from './sort.js';

/** The range, mean and standard deviation (with n − 1) of some values. NaN where there are too few. */
export interface Moments {
  min: number;
  max: number;
  mean: number;
  sd: number;
}

/** The moments of values that hold no NaN. */
export function momentsOf(values: Float64Array): Moments {
  const count = values.length;
  if (count === 0) return { min: NaN, max: NaN, mean: NaN, sd: NaN };
  let min = Infinity;
  let max = -Infinity;
  let sum = 0;
  for (let i = 0; i < count; i++) {
    const value = values[i];
    if (value < min) min = value;
    if (value > max) max = value;
    sum += value;
  }
  // The second pass also recovers what rounding took from the first.
  const rough = Math.min(max, Math.max(min, sum / count));
  let drift = 0;
  let squares = 0;
  for (let i = 0; i < count; i++) {
    const gap = values[i] - rough;
    drift += gap;
    squares += gap * gap;
  }
  const spread = Math.max(0, squares - (drift * drift) / count);
  return { min, max, mean: rough + drift / count, sd: Math.sqrt(spread / (count - 1)) };
}

/** A rising copy of finite values. The sorter takes linear time, which a typed array's `sort` does not. */
export const sortedValues = (values: Float64Array, sorter = new IndexSorter()): Float64Array =>
  pick(values, sorter.argsort(values));

/** A copy of a user's values without the missing ones, of which `owner` needs at least one. */
export function readSample(values: Target, owner: string): Float64Array {
  const present = presentValues(readVector(values, 'values', { missing: true }));
  if (present.length > 0) return present;
  throw new HmError('missing-value', `${owner} needs values, but all are missing.`);
}
