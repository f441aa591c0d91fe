import { check, type Check } from '@hm/core';
import { frozenCheck, FrozenWatcher, type FrozenRule } from './frozen.js';
import { limitsCheck, watchLimits, type LimitsRule } from './limits.js';
import { rateCheck, RateWatcher, type RateRule } from './rate.js';
import { sentinelCheck, watchSentinels, type SentinelRule } from './sentinel.js';
import { spikeCheck, SpikeWatcher, type SpikeRule } from './spike.js';
import { thresholdCheck, ThresholdWatcher, type ThresholdRule } from './threshold.js';
import type { Watcher } from './watcher.js';

/** The reason for each code of a mask. Where several rules flag a value, the lowest code stands. */
export const REASONS = [
  'ok',
  'sentinel',
  'limits',
  'frozen',
  'spike',
  'rate',
  'threshold',
] as const;

/** Why a value was flagged, or `ok`. A missing value is `ok`: no rule flags it. */
export type Reason = (typeof REASONS)[number];

/** The rules of one sensor. Each is named as the reason that it gives. */
export interface FilterRules {
  readonly sentinel?: SentinelRule;
  readonly limits?: LimitsRule;
  readonly frozen?: FrozenRule;
  readonly spike?: SpikeRule;
  readonly rate?: RateRule;
  readonly threshold?: ThresholdRule;
}

/** Rules with their defaults filled in. */
export interface CompleteRules extends FilterRules {
  readonly frozen?: Required<FrozenRule>;
  readonly spike?: Required<SpikeRule>;
  readonly rate?: Required<RateRule>;
  readonly threshold?: Required<ThresholdRule>;
}

/** Checks rules, and returns a frozen copy. */
export const rulesCheck: Check<CompleteRules> = (value, path) => {
  const rules = check.partial<CompleteRules>({
    sentinel: sentinelCheck,
    limits: limitsCheck,
    frozen: frozenCheck,
    spike: spikeCheck,
    rate: rateCheck,
    threshold: thresholdCheck,
  })(value, path);
  [rules.sentinel?.values, rules.frozen?.except, ...Object.values(rules)].forEach(Object.freeze);
  return Object.freeze(rules);
};

/** A rule at work, in the order of {@link REASONS}. */
export interface Stage {
  readonly code: number;
  readonly watcher: Watcher;
  /** Whether what it flags is no reading at all, and is hidden from the stages after it. */
  readonly hides: boolean;
}

export function startStages(rules: CompleteRules): Stage[] {
  const watchers: Partial<Record<Reason, Watcher>> = {
    sentinel: rules.sentinel && watchSentinels(rules.sentinel),
    limits: rules.limits && watchLimits(rules.limits),
    frozen: rules.frozen && new FrozenWatcher(rules.frozen),
    spike: rules.spike && new SpikeWatcher(rules.spike),
    rate: rules.rate && new RateWatcher(rules.rate),
    threshold: rules.threshold && new ThresholdWatcher(rules.threshold),
  };
  return REASONS.flatMap((reason, code) => {
    const watcher = watchers[reason];
    return watcher ? [{ code, watcher, hides: reason === 'sentinel' || reason === 'limits' }] : [];
  });
}
