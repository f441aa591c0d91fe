import { check, type Check } from '@hm/core';
import { within } from '../features/columns.js';
import type { BlendPolicy } from './policy.js';

/** The value that has half of the votes on each side. */
function votedAmong(values: readonly number[], votes: readonly number[]): number {
  const order = [...values.keys()].sort((a, b) => values[a] - values[b]);
  let sum = 0;
  return values[order.find((k) => (sum += votes[k]) >= 0.5) ?? 0];
}

/**
 * The members' forecasts, each held near their median, so that one wild member cannot drag the blend.
 * Half of a member's vote is its weight, so it outvotes all others only if it has nearly all of that.
 */
export function reined(
  forecasts: readonly number[],
  weights: readonly number[],
  policy: BlendPolicy | undefined,
): readonly number[] {
  if (!policy || forecasts.length < 3) return forecasts;
  const least = policy.reach * policy.error;
  if (Math.max(...forecasts) - Math.min(...forecasts) <= least) return forecasts;
  const votes = weights.map((weight) => (weight + 1 / weights.length) / 2);
  const middle = votedAmong(forecasts, votes);
  const distances = forecasts.map((forecast) => Math.abs(forecast - middle));
  const reach = Math.max(least, 2 * votedAmong(distances, votes));
  return forecasts.map((forecast) => within(forecast, middle - reach, middle + reach));
}

/** The weighted mean. Members that agree give their value to the bit, though the weights' sum is rounded. */
export function blended(forecasts: readonly number[], weights: readonly number[]): number {
  const sum = forecasts.reduce((total, forecast, k) => total + weights[k] * forecast, 0);
  return within(sum, Math.min(...forecasts), Math.max(...forecasts));
}

/** The members' mean distance from their blend. */
export const disagreementOf = (
  forecasts: readonly number[],
  weights: readonly number[],
  blend: number,
): number =>
  forecasts.reduce((sum, forecast, k) => sum + weights[k] * Math.abs(forecast - blend), 0);

/** What the members' disagreement multiplies an interval's width by: they differ when the plant is not calm. */
export function unrestOf(disagreement: number, policy: BlendPolicy | undefined): number {
  if (!policy || policy.disagreement === 0) return 1;
  return 1 + policy.widthShare * (disagreement / policy.disagreement - 1);
}

/** How much a member's own error counts beside its part in the blend's. Chosen on the folds of the benchmark's tasks. */
const OWN_LOSS = 0.3;

/** In a member's recent error, a result counts within these multiples of the usual error. */
const COUNTED = { least: 0.05, most: 10 };

/** How a blend stands. */
export interface Standing {
  readonly weights: readonly number[];
  /** Each member's mean absolute error of late, over the policy's `error`. Default: 1. */
  readonly recentErrors?: readonly number[];
}

/**
 * The standing after one more result. A weight is a member's merit over the square of its recent error
 * (Bates and Granger 1969). Merit moves slowly, by exponentiated gradient on the blend's absolute loss
 * (Kivinen and Warmuth 1997): a member gains if it lay on the result's side of the blend.
 */
export function reweighted(
  { weights, recentErrors = [] }: Standing,
  forecasts: readonly number[],
  result: number,
  { error, rate, memory, reach, recent = Infinity }: BlendPolicy,
): Standing {
  const blend = blended(forecasts, weights);
  const side = Math.sign(result - blend);
  const errors: number[] = [];
  const raw = weights.map((weight, k) => {
    const lead = within((forecasts[k] - blend) / error || 0, -reach, reach);
    const own = Math.abs(forecasts[k] - result) / error || 0;
    const before = recentErrors.at(k) ?? 1;
    errors[k] = before + (within(own, COUNTED.least, COUNTED.most) - before) / recent;
    const merit = (weight * before ** 2) ** (1 - 1 / memory);
    const gain = side * lead - OWN_LOSS * Math.min(own, reach);
    return (merit * Math.exp(rate * gain)) / errors[k] ** 2;
  });
  const total = raw.reduce((a, b) => a + b);
  return { weights: raw.map((weight) => weight / total), recentErrors: errors };
}

export const recentErrorsCheck = (): Check<number[] | undefined> =>
  check.optional(check.array(check.number({ min: COUNTED.least / 2, max: 2 * COUNTED.most })));
