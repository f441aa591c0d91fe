import { createSensorFilter } from '@hm/anomaly';
import { quantile, quantiles, quantileSorted } from '@hm/core';
import { learnRules, withoutSentinel } from './filters/learn.js';
import { OUTLIER_WIDTHS } from './outliers.js';
import type { TargetRules } from './plan.js';

/** What labs and historians commonly write for "unknown". */
const COMMON_CODES = [-99999, -32768, -9999, -999.25, -999, -99, 0, 999, 9999, 32767, 65535, 99999];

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

interface TargetSettings {
  readonly sentinels: boolean;
  readonly keepsZeros?: boolean;
  readonly min?: number;
  readonly max?: number;
  /** The place of the result before each, of the same key. */
  readonly previous: readonly number[];
}

/**
 * A result is implausible if it leaves the usual range by a quarter of its width, in a jump twice
 * as large as 95% are. On normal steps that is four standard deviations.
 */
const IMPLAUSIBLE = { margin: 0.25, jumps: 2 };

/** Learns a target's rules. A common code that is an outlier is a sentinel even if it has not come up yet. */
export function learnTargetRules(
  values: Float64Array,
  { sentinels, keepsZeros, previous, ...limits }: TargetSettings,
): TargetRules {
  const cleaning = { sentinels, frozen: false };
  const context = { cleaning, isSeries: false, isFast: false, isHeld: false };
  if (!sentinels) return { rules: learnRules({ values }, { ...context, ...limits }) };
  const largest = junkSize(values);
  const { min = -largest, max = largest } = limits;
  const learned = learnRules({ values }, { ...context, min, max });
  const rules = keepsZeros ? withoutSentinel(learned, 0) : learned;
  const flags = createSensorFilter(rules).mask(values);
  const possible = values.filter((_, i) => flags[i] === 0);
  const [least, low, high] = quantiles(possible, [0, 0.005, 0.995]);
  const isUnsigned = least >= 0;
  if (!(low < high)) return { rules, isUnsigned };
  const margin = OUTLIER_WIDTHS * (high - low);
  const plausible = [low - margin, high + margin] as const;
  const codes = COMMON_CODES.filter((code) => code < plausible[0] || code > plausible[1]);
  const sentinel = { values: [...new Set([...(rules.sentinel?.values ?? []), ...codes])] };
  const steps = values.map((value, i) =>
    flags[i] + flags[previous[i]] === 0 ? Math.abs(value - values[previous[i]]) : NaN,
  );
  const jump = IMPLAUSIBLE.jumps * quantile(steps, 0.95);
  const slack = IMPLAUSIBLE.margin * (high - low);
  const usual = jump > 0 ? { range: [low - slack, high + slack] as const, jump } : undefined;
  return { rules: { ...rules, sentinel }, plausible, usual, isUnsigned };
}
