import { fitSensorFilter, type FilterRules } from '@hm/anomaly';

/** Which rules to learn for a tag, and the limits that the user knows. */
export interface CleaningSettings {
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

/** Samples after which a spike filter has forgotten where it started. */
const SPIKE_MEMORY = 24;

/** How much earlier than the first sample of interest the rules must start, given the gap between samples. */
export function warmUpOf({ frozen, spike }: FilterRules, gap: number): number {
  return Math.max(frozen ? frozen.duration + 2 * gap : 0, spike ? SPIKE_MEMORY * gap : 0);
}
