import type { FilterFactory } from '../options.js';
import type { CodedInfo } from '../results.js';
import type { TagFilter } from '../window/series.js';

/** A fresh filter for a column, if it holds numbers. */
export function filterFor(
  factory: FilterFactory | undefined,
  { name, type, unit, levels }: CodedInfo,
): TagFilter | undefined {
  return levels || type === 'time' ? undefined : factory?.({ name, type, unit });
}
