import { check, type Check, type OptionShape } from '@hm/core';
import { findSentinels } from './find-sentinels.js';
import type { Watcher } from './watcher.js';

/** Values that stand for "unknown". */
export interface SentinelRule {
  readonly values: readonly number[];
}

/** Options of the sentinel filter. */
export interface SentinelOptions {
  /** Values that are sentinels, whatever the distribution shows. */
  known?: readonly number[];
  /** Values that are real, whatever the distribution shows. */
  except?: readonly number[];
}

export function sentinelOptionChecks(): OptionShape<SentinelOptions> {
  return { known: check.array(check.number()), except: check.array(check.number()) };
}

export const sentinelCheck: Check<SentinelRule> = (value, path) =>
  check.object<SentinelRule>({ values: check.array(check.number()) })(value, path);

export function learnSentinels(values: Float64Array, options: SentinelOptions): SentinelRule {
  const { known = [], except = [] } = options;
  const others = known.length > 0 ? values.filter((value) => !known.includes(value)) : values;
  const found = findSentinels(others).filter((value) => !except.includes(value));
  return { values: [...new Set([...known, ...found])].sort((a, b) => a - b) };
}

/** Scores 2 for a sentinel and 0 for any other value. */
export function watchSentinels(rule: SentinelRule): Watcher {
  const sentinels = Float64Array.from(rule.values);
  return {
    scan({ count, values, scores }) {
      scores.fill(0, 0, count);
      for (let k = 0; k < sentinels.length; k++) {
        const sentinel = sentinels[k];
        for (let i = 0; i < count; i++) if (values[i] === sentinel) scores[i] = 2;
      }
    },
  };
}
