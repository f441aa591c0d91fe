import { HmError } from './error.js';
import { presentValues } from './quantile.js';
import { readVector } from './input/vectors.js';
import type { Target } from './input/types.js';
import { IndexSorter, pick } from './sort.js';

/** The range, mean and standard deviation of some values. NaN where there are too few. */
export interface Moments {
  min: number;
  max: number;
  mean: number;
  sd: number;
}

/** The moments of the values that are not NaN. As in NumPy, the variance is over n − `ddof`. */
export function momentsOf(
  values: Float64Array,
  { weights, ddof = 1 }: { weights?: Float64Array; ddof?: number } = {},
): Moments {
  let min = Infinity;
  let max = -Infinity;
  let total = 0;
  let sum = 0;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (Number.isNaN(value)) continue;
    if (value < min) min = value;
    if (value > max) max = value;
    const weight = weights ? weights[i] : 1;
    total += weight;
    sum += weight * value;
  }
  if (total === 0) return { min: NaN, max: NaN, mean: NaN, sd: NaN };
  // The second pass recovers what rounding took from the first. Its unit is a power of two
  // near the range, so that no square overflows.
  const rough = Math.min(max, Math.max(min, sum / total));
  const unit = 2 ** -Math.max(-1000, Math.ceil(Math.log2(max / 2 - min / 2)));
  let drift = 0;
  let squares = 0;
  for (let i = 0; i < values.length; i++) {
    const gap = (values[i] - rough) * unit;
    if (Number.isNaN(gap)) continue;
    const weighted = weights ? weights[i] * gap : gap;
    drift += weighted;
    squares += weighted * gap;
  }
  const variance = Math.max(0, squares - (drift * drift) / total) / (total - ddof);
  return { min, max, mean: rough + drift / total / unit, sd: Math.sqrt(variance) / unit };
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
