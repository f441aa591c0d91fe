import { createSensorFilter, REASONS, type FilterRules } from '@hm/anomaly';
import type { Column } from '@hm/table';
import type { TagFilter } from '../link/window/series.js';

/** Called for each flagged cell. `time` is NaN where the cell has none of its own. */
export type FlagListener = (reason: string, time: number, value: number) => void;

/** A column without its impossible values: sentinels, and those outside the limits. */
export function withoutImpossible(
  column: Column,
  { sentinel, limits }: FilterRules,
  onFlag?: FlagListener,
  times?: Float64Array,
): Column {
  if ((!sentinel && !limits) || column.levels) return column;
  const mask = createSensorFilter({ sentinel, limits }).mask(column.values);
  if (!mask.some(Boolean)) return column;
  const values = column.values.slice();
  blank(values, mask, times, onFlag);
  return { ...column, values };
}

/** A filter for the faults that show only in a series: spikes and frozen values. */
export function faultFilter(
  { frozen, spike }: FilterRules,
  onFlag?: FlagListener,
): TagFilter | undefined {
  if (!frozen && !spike) return undefined;
  const stream = createSensorFilter({ frozen, spike }).stream();
  return (times, values) => {
    blank(values, stream.mask(values, times), times, onFlag);
  };
}

function blank(
  values: Float64Array,
  mask: Uint8Array,
  times?: Float64Array,
  onFlag?: FlagListener,
): void {
  for (let i = 0; i < mask.length; i++) {
    if (mask[i] === 0) continue;
    onFlag?.(REASONS[mask[i]], times?.[i] ?? NaN, values[i]);
    values[i] = NaN;
  }
}
