import { dot, type Random } from '@hm/core';

/** Lags beyond this are not looked at, which bounds the cost on a long, slow series. */
const MAX_LAG = 1000;

export function meanOf(values: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return sum / values.length;
}

export const meanSize = (values: readonly number[]): number => meanOf(values.map(Math.abs));

/** Shuffles in place, by Fisher and Yates's method. */
export function shuffle<Item>(items: Item[], random: Random): Item[] {
  for (let i = items.length - 1; i > 0; i--) {
    const j = random.below(i + 1);
    [items[i], items[j]] = [items[j], items[i]];
  }
  return items;
}

function lessMean(values: ArrayLike<number>): Float64Array {
  const mean = meanOf(values);
  const gaps = new Float64Array(values);
  for (let i = 0; i < gaps.length; i++) gaps[i] -= mean;
  return gaps;
}

/** The autocorrelation at any lag. NaN for constant values. */
function autocorrelationOf(values: ArrayLike<number>): (lag: number) => number {
  const gaps = lessMean(values);
  const covariance = (lag: number): number => dot(gaps, gaps, lag, 0, gaps.length - lag);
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

/** The correlation of each value with the one before. */
export function firstAutocorrelation(values: ArrayLike<number>): number {
  // The sample's autocorrelation is low by about (1 + 3ρ) / n (Kendall, 1954).
  const sample = autocorrelationOf(values)(1) || 0;
  return Math.min(sample + (1 + 3 * sample) / values.length, 1 - 1 / values.length);
}

/** Means of this many values average noise away, and show a slow drift beneath it. */
const BLOCK = 8;

const timeOf = (correlation: number): number => Math.max(1, (1 + correlation) / (1 - correlation));

function varianceOf(values: ArrayLike<number>): number {
  const gaps = lessMean(values);
  return dot(gaps, gaps) / gaps.length;
}

/**
 * {@link correlationTime} as for an autoregression, which a short series understates less. It is of
 * the values, or of the means of their blocks where those are clearly correlated and say more.
 */
export function autoregressiveTime(values: ArrayLike<number>): number {
  const means = new Float64Array(Math.floor(values.length / BLOCK));
  for (let i = 0; i < means.length * BLOCK; i++) means[Math.floor(i / BLOCK)] += values[i] / BLOCK;
  const slow = firstAutocorrelation(means);
  const time = timeOf(firstAutocorrelation(values));
  if (!(slow > 2 / Math.sqrt(means.length))) return time;
  return Math.max(time, (timeOf(slow) * BLOCK * varianceOf(means)) / varianceOf(values) || 0);
}
