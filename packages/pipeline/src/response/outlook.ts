import { meanOf } from '@hm/stats/internal';
import type { Outlook, ResponseStep } from './state.js';

/** A control's settings, a slot each, and the response to a change in them. */
export interface Setting {
  readonly values: readonly number[];
  readonly steps: readonly ResponseStep[];
}

/** The plant up to a cut-off, whose slot is the last. A result that is not known is NaN. */
export interface Past {
  readonly results: readonly number[];
  readonly disturbances: readonly (readonly number[])[];
  /** What the controls add to the target at a slot, if they stay as they are after the cut-off. */
  readonly pushAt: (slot: number) => number;
}

/** The inputs are the means of these many of the latest known results. */
const RECENT = [1, 2, 4, 8, 16];

/** What the controls add to the target at a slot. Before and after their values they stand still. */
export function pushOf(settings: readonly Setting[], slot: number): number {
  let sum = 0;
  for (const { values, steps } of settings) {
    steps.forEach(({ effect }, k) => {
      const value = values[Math.max(0, Math.min(slot - k, values.length - 1))];
      sum += (effect - (k > 0 ? steps[k - 1].effect : 0)) * value;
    });
  }
  return sum;
}

/**
 * Less the controls' push, the target takes a course of its own, whoever runs the plant. Its outlook is
 * its recent `level`, plus weights times these `inputs`: the forecast, the latest results and the
 * latest disturbances. Each is a distance from its own recent level, so no lasting shift is left over.
 */
export function outlookInputs(
  { results, disturbances, pushAt }: Past,
  forecast: number,
  { ahead, memory, lags }: Omit<Outlook, 'weights'>,
): { level: number; inputs: number[] } {
  const now = results.length - 1;
  const free = forecast - pushAt(now + ahead);
  const known: number[] = [];
  for (let slot = now; slot >= 0 && slot > now - memory; slot--) {
    if (!Number.isNaN(results[slot])) known.push(results[slot] - pushAt(slot));
  }
  if (known.length === 0) return { level: free, inputs: [] };
  const level = meanOf(known);
  const inputs = [free, ...RECENT.map((count) => meanOf(known.slice(0, count)))].map(
    (value) => value - level,
  );
  for (const values of disturbances) {
    const usual = meanOf(values.slice(-memory));
    for (let lag = 0; lag < lags; lag++) inputs.push(values[Math.max(0, now - lag)] - usual || 0);
  }
  return { level, inputs };
}

/** Each missing value as the one before it, and those at the start as the first. */
export function held(values: readonly number[]): number[] {
  let last = values.find((value) => !Number.isNaN(value)) ?? NaN;
  return values.map((value) => (Number.isNaN(value) ? last : (last = value)));
}
