import type { FilterRules } from '@hm/anomaly';
import { quantiles, quantileSorted } from '@hm/core';
import type { Column } from '@hm/table';
import { withoutImpossible } from './cleaner.js';
import { learnRules, type CleaningSettings } from './learn.js';

/** What labs and historians commonly write for "unknown". */
const COMMON_CODES = [-99999, -32768, -9999, -999.25, -999, -99, 0, 999, 9999, 32767, 65535, 99999];

/** A target is far out when it lies this many widths of its usual range beyond that range. */
const FAR = 3;

/** Junk, such as a historian's 1e30, is over this size, this many times the usual, and this many times all else. */
const JUNK = { size: 1e9, ratio: 1e6, gap: 1e3 };

/** The size above which a value is junk. A target that spans many orders of magnitude has no gap. */
function junkSize(values: Float64Array): number {
  const sizes = values
    .map(Math.abs)
    .filter((size) => size > 0)
    .sort();
  if (sizes.length === 0) return JUNK.size;
  let top = (sizes.length - 1) >> 1;
  while (sizes[top + 1] <= JUNK.gap * sizes[top]) top++;
  return Math.max(JUNK.size, JUNK.ratio * quantileSorted(sizes, 0.5), JUNK.gap * sizes[top]);
}

/** What is learned of a target. */
export interface TargetRules {
  /** Limits and sentinels only: a real chill looks like an outlier. */
  readonly rules: FilterRules;
  /** A lone result outside this may be a slip of the pen. It is scored, but feeds no forecast. */
  readonly plausible?: readonly [number, number];
  /** Whether it was never below zero. */
  readonly isUnsigned?: boolean;
}

/** Learns a target's rules. A common code that is far out is a sentinel even if it has not come up yet. */
export function learnTargetRules(
  values: Float64Array,
  settings: Omit<CleaningSettings, 'frozen' | 'spikes'>,
): TargetRules {
  const filters = { ...settings, frozen: false, spikes: false };
  if (!settings.sentinels) return { rules: learnRules(values, undefined, filters) };
  const largest = junkSize(values);
  const { min = -largest, max = largest } = settings;
  const rules = learnRules(values, undefined, { ...filters, min, max });
  const possible = withoutImpossible({ name: '', type: 'number', values }, rules).values;
  const [least, low, high] = quantiles(possible, [0, 0.005, 0.995]);
  const isUnsigned = least >= 0;
  if (!(low < high)) return { rules, isUnsigned };
  const plausible = [low - FAR * (high - low), high + FAR * (high - low)] as const;
  const codes = COMMON_CODES.filter((code) => code < plausible[0] || code > plausible[1]);
  const sentinel = { values: [...new Set([...(rules.sentinel?.values ?? []), ...codes])] };
  return { rules: { ...rules, sentinel }, plausible, isUnsigned };
}

/** −1 for a target that is far out below, 1 for one above, else 0. */
export function sideOf(value: number, plausible: TargetRules['plausible']): number {
  if (!plausible) return 0;
  return value < plausible[0] ? -1 : Number(value > plausible[1]);
}

/**
 * A target's values, in order of time, with the impossible ones blanked. A code that is far out is
 * real if the result before it was close by: a level can fall to 0, or pass through 999.
 *
 * @param arrivals - When each came in, where a column says so.
 */
export function withoutImpossibleTargets(
  column: Column,
  { rules, plausible }: TargetRules,
  arrivals?: Float64Array,
): Column {
  const cleaned = withoutImpossible(column, rules);
  if (cleaned === column || !plausible) return cleaned;
  const given = withoutImpossible(column, { limits: rules.limits }).values;
  const { values } = cleaned;
  const usualWidth = (plausible[1] - plausible[0]) / (2 * FAR + 1);
  const kept: number[] = [];
  for (let row = 0; row < values.length; row++) {
    if (Number.isNaN(arrivals?.[row])) continue;
    if (Number.isNaN(values[row]) && sideOf(given[row], plausible) !== 0) {
      const before = kept.findLast((other) => !arrivals || arrivals[other] <= arrivals[row]);
      if (before !== undefined && Math.abs(given[row] - values[before]) <= usualWidth)
        values[row] = given[row];
    }
    if (!Number.isNaN(values[row])) kept.push(row);
  }
  return cleaned;
}
