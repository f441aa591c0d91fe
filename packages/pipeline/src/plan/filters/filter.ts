import type { FilterRules, SensorFilterOptions } from '@hm/anomaly';

/** What decides whether a tag gets a filter. */
export interface FilterContext {
  /** The config's switches. Undefined where the tag is not to be cleaned. */
  readonly cleaning?: { sentinels: boolean; frozen: boolean; spikes?: boolean };
  /** The limits that the user gave, which always hold. */
  readonly min?: number;
  readonly max?: number;
  /** Whether its samples come in as they are taken, one after another. */
  readonly isSeries: boolean;
  /** Whether it has several samples an event. */
  readonly isFast: boolean;
  /** Whether the historian stores only its changes. */
  readonly isHeld: boolean;
}

/** One kind of fault that a tag is cleaned of. */
export interface Filter {
  /** What to ask of `fitSensorFilter`. */
  options(context: FilterContext): SensorFilterOptions;
  /** How far before a sample it looks to judge that sample, given the usual gap between samples. */
  lookBack(rules: FilterRules, gap: number): number;
}
