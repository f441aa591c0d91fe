import type { NumericColumn } from '@hm/core';

/** A copy of a column where each missing value is the last known one, or `first` before any. */
export function holdLast(column: NumericColumn, first: number): Float64Array {
  const held = new Float64Array(column);
  for (let i = 0, last = first; i < held.length; i++) {
    if (Number.isNaN(held[i])) held[i] = last;
    else last = held[i];
  }
  return held;
}
