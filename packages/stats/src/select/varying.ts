import { clip } from '@hm/core';
import { columnSquares, type Squares } from '../numeric/moments.js';
import { pairFit, type PairFit } from '../numeric/pairs.js';
import type { NumberColumn, Uninformative } from './columns.js';

/** A column that is not constant. */
export interface Varying extends NumberColumn, Squares {}

/** Parts the columns that vary from those that say nothing. */
export function splitVarying(columns: readonly NumberColumn[]): {
  varying: Varying[];
  flat: Uninformative[];
} {
  const varying: Varying[] = [];
  const flat: Uninformative[] = [];
  for (const { name, values } of columns) {
    const { count, mean, squares } = columnSquares({ name, values });
    if (squares > 0) varying.push({ name, values, count, mean, squares });
    else flat.push({ name, reason: count > 0 ? 'constant' : 'empty', present: count });
  }
  return { varying, flat };
}

/** Σ (a − meanA)(b − meanB). */
function comoment(a: Float64Array, meanA: number, b: Float64Array, meanB: number): number {
  let sum = 0;
  let i = 0;
  for (; i + 3 < a.length; i += 4) {
    const first = (a[i] - meanA) * (b[i] - meanB) + (a[i + 1] - meanA) * (b[i + 1] - meanB);
    const second =
      (a[i + 2] - meanA) * (b[i + 2] - meanB) + (a[i + 3] - meanA) * (b[i + 3] - meanB);
    sum += first + second;
  }
  for (; i < a.length; i++) sum += (a[i] - meanA) * (b[i] - meanB);
  return sum;
}

/** Two columns' correlation over the rows that they share. Without gaps, their moments are reused. */
export function correlationOf(a: Varying, b: Varying): Pick<PairFit, 'count' | 'correlation'> {
  const count = a.values.length;
  if (a.count < count || b.count < count) return pairFit(a.values, b.values);
  const product = comoment(a.values, a.mean, b.values, b.mean);
  return {
    count,
    correlation: clip(product / (Math.sqrt(a.squares) * Math.sqrt(b.squares)), 1),
  };
}
