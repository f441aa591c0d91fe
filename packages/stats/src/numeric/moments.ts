import { describeValue, HmError, momentsOf } from '@hm/core';

/** The count, mean and sum of squares of the values that are not missing. */
export interface Squares {
  count: number;
  /** 0 where there are none. */
  mean: number;
  /** The sum of squares about the mean. It is exactly 0 where they differ by rounding at most. */
  squares: number;
}

/** A spread below this share of the mean is rounding, as in the means of a frozen tag. */
export const ROUNDING = 1e-14;

export function total(values: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return sum;
}

export const meanOf = (values: ArrayLike<number>): number => total(values) / values.length;

/** The mean and the standard deviation over n. */
export function meanAndSd(values: ArrayLike<number>): { mean: number; sd: number } {
  return { mean: meanOf(values), sd: momentsOf(new Float64Array(values), { ddof: 0 }).sd };
}

/** In one pass, for work on hundreds of columns, where core's `momentsOf` would take most of the time. */
export function squaresOf(values: Float64Array): Squares {
  let first = 0;
  while (first < values.length && Number.isNaN(values[first])) first++;
  if (first === values.length) return { count: 0, mean: 0, squares: 0 };
  const origin = values[first];
  let count = 0;
  let sum = 0;
  let squares = 0;
  const { length } = values;
  for (let i = first; i < length;) {
    // Four at a time up to a gap, and then a stretch one by one.
    for (; i + 3 < length; i += 4, count += 4) {
      const a = values[i] - origin;
      const b = values[i + 1] - origin;
      const c = values[i + 2] - origin;
      const d = values[i + 3] - origin;
      const four = a + b + (c + d);
      if (Number.isNaN(four)) break;
      sum += four;
      squares += a * a + b * b + (c * c + d * d);
    }
    for (const end = Math.min(length, i + 64); i < end; i++) {
      const offset = values[i] - origin;
      if (Number.isNaN(offset)) continue;
      count++;
      sum += offset;
      squares += offset * offset;
    }
  }
  const mean = origin + sum / count;
  if (squares === Infinity) return { count, mean, squares };
  squares -= sum * (sum / count);
  const varies = Math.sqrt(squares / count) > ROUNDING * Math.abs(mean);
  return { count, mean, squares: varies ? squares : 0 };
}

/** {@link squaresOf} a user's column, whose squares must not overflow. */
export function columnSquares({ name, values }: { name: string; values: Float64Array }): Squares {
  const moments = squaresOf(values);
  if (moments.squares < Infinity) return moments;
  throw new HmError(
    'invalid-value',
    `Column ${describeValue(name)} has values too large to square. Remove sentinels such as 1e300 first.`,
  );
}

/** `(value − center) × factor`, with 0 for a missing value. */
export function centered(values: Float64Array, center: number, factor: number): Float64Array {
  const result = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++) {
    const value = (values[i] - center) * factor;
    if (!Number.isNaN(value)) result[i] = value;
  }
  return result;
}

export interface Scale {
  centre: number;
  spread: number;
  min: number;
  max: number;
}

/** What standardises a column, all 0 for an empty one. A spread of rounding alone is 0: scaled up, it would be noise. */
export function scaleOf(values: Float64Array, weights?: Float64Array): Scale {
  const { mean, sd, min, max } = momentsOf(values, { weights, ddof: 0 });
  if (Number.isNaN(mean)) return { centre: 0, spread: 0, min: 0, max: 0 };
  return { centre: mean, spread: max - min > ROUNDING * Math.abs(mean) ? sd : 0, min, max };
}
