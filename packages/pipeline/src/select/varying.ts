import { columnMoments, type Moments } from '../encode/moments.js';
import type { NumberColumn, Uninformative } from './columns.js';

/** A column that is not constant. */
export interface Varying extends NumberColumn, Moments {}

/** Parts the columns that vary from those that say nothing. */
export function splitVarying(columns: readonly NumberColumn[]): {
  varying: Varying[];
  flat: Uninformative[];
} {
  const varying: Varying[] = [];
  const flat: Uninformative[] = [];
  for (const { name, values } of columns) {
    const { count, mean, squares } = columnMoments({ name, values });
    if (squares > 0) varying.push({ name, values, count, mean, squares });
    else flat.push({ name, reason: count > 0 ? 'constant' : 'empty', present: count });
  }
  return { varying, flat };
}
