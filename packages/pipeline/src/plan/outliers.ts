import type { TargetRules } from './plan.js';

/** A result is an outlier when it lies this many widths of the usual range beyond that range. */
export const OUTLIER_WIDTHS = 3;

/** −1 for a result that is an outlier below, 1 for one above, else 0. */
export function sideOf(value: number, { plausible }: TargetRules): number {
  if (!plausible) return 0;
  return value < plausible[0] ? -1 : Number(value > plausible[1]);
}

/** The width of the target's usual range. */
export const usualWidthOf = ({ plausible = [0, 0] }: TargetRules): number =>
  (plausible[1] - plausible[0]) / (2 * OUTLIER_WIDTHS + 1);
