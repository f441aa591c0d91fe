import { quantileSorted, type NumericColumn } from '@hm/core';
import { pieceOf } from './factor.js';
import { predictColumns } from './predict.js';
import type { Domain, Family, NoiseModel } from './types.js';

/** The ends of each row's prediction interval. */
export interface Intervals {
  lower: Float64Array;
  upper: Float64Array;
}

/** How large each row's error is likely to be, up to a factor. Inputs are held at their edges. */
export function noiseScales(
  { terms, predictions }: Pick<NoiseModel, 'terms' | 'predictions'>,
  domains: readonly Domain[],
  columns: readonly NumericColumn[],
  predicted: Float64Array,
): Float64Array {
  const all = [...domains, predictions];
  const products = terms.map(({ coefficient, factors }) => ({
    coefficient,
    pieces: factors.map((factor) => pieceOf(factor, all, true)),
  }));
  const scales = predictColumns(products, [...columns, predicted], predicted.length);
  for (let i = 0; i < scales.length; i++) scales[i] = Math.exp(scales[i]);
  return scales;
}

/** Intervals with equal tails, around predictions whose noise has these scales. */
export function intervalsAround(
  predicted: Float64Array,
  scales: Float64Array,
  { errors }: NoiseModel,
  family: Family,
  level: number,
): Intervals {
  const least = family === 'poisson' ? 0 : -Infinity;
  const end = (share: number): Float64Array => {
    const error = quantileSorted(errors, share);
    const ends = new Float64Array(predicted.length);
    for (let i = 0; i < ends.length; i++) {
      ends[i] = Math.max(least, predicted[i] + error * scales[i]);
    }
    return ends;
  };
  return { lower: end((1 - level) / 2), upper: end((1 + level) / 2) };
}
