import type { Random } from '@hm/core';

/** Lags beyond this are not looked at, which bounds the cost on a long, slow series. */
const MAX_LAG = 1000;

export function meanOf(values: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return sum / values.length;
}

export const meanSize = (values: ArrayLike<number>): number =>
  meanOf(Float64Array.from(values).map(Math.abs));

/** Shuffles in place, by Fisher and Yates's method. */
export function shuffle<Item>(items: Item[], random: Random): Item[] {
  for (let i = items.length - 1; i > 0; i--) {
    const j = random.below(i + 1);
    [items[i], items[j]] = [items[j], items[i]];
  }
  return items;
}

/** The autocorrelation at any lag. NaN for constant values. */
function autocorrelationOf(values: ArrayLike<number>): (lag: number) => number {
  const mean = meanOf(values);
  const gaps = Float64Array.from(values).map((value) => value - mean);
  const covariance = (lag: number): number => {
    let sum = 0;
    for (let i = lag; i < gaps.length; i++) sum += gaps[i] * gaps[i - lag];
    return sum;
  };
  const variance = covariance(0);
  return (lag) => covariance(lag) / variance;
}

/**
 * How many successive values are worth one independent value: 1 + 2 Σ autocorrelations, and at
 * least 1. The sum ends at the first pair of lags that is not positive (Geyer, 1992).
 */
export function correlationTime(values: ArrayLike<number>): number {
  const correlation = autocorrelationOf(values);
  let time = -1;
  for (let lag = 0; lag < Math.min(values.length, MAX_LAG); lag += 2) {
    const pair = correlation(lag) + correlation(lag + 1);
    if (!(pair > 0)) break;
    time += 2 * pair;
  }
  return Math.max(1, time);
}

/** {@link correlationTime} from the first lag alone, as for an autoregression: steadier on a short series. */
export function autoregressiveTime(values: ArrayLike<number>): number {
  // The sample's autocorrelation is low by about (1 + 3ρ) / n (Kendall, 1954).
  const sample = autocorrelationOf(values)(1) || 0;
  const first = Math.min(sample + (1 + 3 * sample) / values.length, 1 - 1 / values.length);
  return Math.max(1, (1 + first) / (1 - first));
}
