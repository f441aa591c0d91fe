import { fitSensorFilter, type FilterRules } from '@hm/anomaly';
import { median, presentValues, quantilesInPlace } from '@hm/core';
import { withoutImpossible } from './cleaner.js';

/** Which rules to learn for a tag, and the limits that the user knows. */
interface CleaningSettings {
  readonly sentinels: boolean;
  readonly frozen: boolean;
  readonly spikes: boolean;
  readonly min?: number;
  readonly max?: number;
}

/** Learns one tag's rules from its samples, in order of time. */
export function learnRules(
  values: Float64Array,
  times: Float64Array | undefined,
  settings: CleaningSettings,
): FilterRules {
  const { sentinels, frozen, spikes, min, max } = settings;
  const limits = min === undefined && max === undefined ? undefined : { min, max };
  if (values.length === 0) return limits ? { limits } : {};
  // A fence that adapts remembers all of the past, so live and replayed forecasts would differ.
  const spike = spikes && { adapt: false };
  const { sentinel, ...rules } = fitSensorFilter(values, {
    times,
    limits,
    sentinel: sentinels,
    frozen,
    spike,
  }).rules;
  return sentinel?.values.length ? { sentinel, ...rules } : rules;
}

/** What labs and historians commonly write for "unknown". */
const COMMON_CODES = [-99999, -32768, -9999, -999.25, -999, -99, 0, 999, 9999, 32767, 65535, 99999];

/** A target is far out when it lies this many widths of its usual range beyond that range. */
const FAR = 3;

/** A value is junk, such as a historian's 1e30, if it is over both this size and this many times the usual. */
const JUNK = { size: 1e9, ratio: 1e6 };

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
  const usual = median(values.filter((value) => value !== 0).map(Math.abs)) || 0;
  const largest = Math.max(JUNK.size, JUNK.ratio * usual);
  const { min = -largest, max = largest } = settings;
  const rules = learnRules(values, undefined, { ...filters, min, max });
  const possible = withoutImpossible({ name: '', type: 'number', values }, rules).values;
  const [least, low, high] = quantilesInPlace(presentValues(possible), [0, 0.005, 0.995]);
  if (!(low < high)) return { rules };
  const plausible = [low - FAR * (high - low), high + FAR * (high - low)] as const;
  const codes = COMMON_CODES.filter((code) => code < plausible[0] || code > plausible[1]);
  const sentinel = { values: [...new Set([...(rules.sentinel?.values ?? []), ...codes])] };
  return { rules: { ...rules, sentinel }, plausible, isUnsigned: least >= 0 };
}

/** Samples after which a spike filter has forgotten where it started. */
const SPIKE_MEMORY = 24;

/** How much earlier than the first sample of interest the rules must start, given the gap between samples. */
export function warmUpOf({ frozen, spike }: FilterRules, gap: number): number {
  return Math.max(frozen ? frozen.duration + 2 * gap : 0, spike ? SPIKE_MEMORY * gap : 0);
}
