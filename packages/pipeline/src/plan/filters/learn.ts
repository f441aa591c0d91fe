import { fitSensorFilter, type FilterRules, type SensorFilterOptions } from '@hm/anomaly';
import type { Filter, FilterContext } from './filter.js';
import { frozen } from './frozen.js';
import { impossible } from './impossible.js';
import { spike } from './spike.js';

const FILTERS: readonly Filter[] = [impossible, frozen, spike];

/** Learns one column's rules from its samples, in order of time. */
export function learnRules(
  { values, times }: { values: Float64Array; times?: Float64Array },
  context: FilterContext,
): FilterRules {
  const options = FILTERS.reduce<SensorFilterOptions>(
    (all, filter) => ({ ...all, ...filter.options(context) }),
    { times },
  );
  if (values.length === 0) return options.limits ? { limits: options.limits } : {};
  const { sentinel, ...rules } = fitSensorFilter(values, options).rules;
  return sentinel?.values.length ? { sentinel, ...rules } : rules;
}

/** Rules in which a value is no sentinel. */
export function withoutSentinel({ sentinel, ...rules }: FilterRules, value: number): FilterRules {
  const values = sentinel?.values.filter((each) => each !== value) ?? [];
  return values.length > 0 ? { sentinel: { ...sentinel, values }, ...rules } : rules;
}

/** How much earlier than the first sample of interest the rules must start. */
export const warmUpOf = (rules: FilterRules, gap: number): number =>
  Math.max(...FILTERS.map((filter) => filter.lookBack(rules, gap)));
