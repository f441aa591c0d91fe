import { check, type Check } from '@hm/core';
import type { Watcher } from './watcher.js';

/** The range that a sensor can really read. Both ends are allowed values. */
export interface LimitsRule {
  readonly min?: number;
  readonly max?: number;
}

export const limitsCheck: Check<LimitsRule> = (value, path) => {
  const rule = check.partial<LimitsRule>({ min: check.number(), max: check.number() })(value, path);
  check.optional(check.number({ min: rule.min }))(rule.max, `${path}.max`);
  return rule;
};

/** Scores 0 within the limits, and from 2 up outside them. */
export function watchLimits({ min = -Infinity, max = Infinity }: LimitsRule): Watcher {
  const span = max > min && max - min < Infinity ? max - min : 1;
  return {
    scan({ count, values, scores }) {
      for (let i = 0; i < count; i++) {
        const value = values[i];
        if (value < min) scores[i] = 2 + (min - value) / span;
        else scores[i] = value > max ? 2 + (value - max) / span : 0;
      }
    },
  };
}
