import { dot } from '@hm/core';
import { centered, meanAndSd, meanOf } from './moments.js';

/** Lags beyond this are not looked at, which bounds the cost on a long, slow series. */
const MAX_LAG = 1000;

/** The autocorrelation at any lag. NaN for constant values. */
function autocorrelationOf(values: ArrayLike<number>): (lag: number) => number {
  const gaps = centered(new Float64Array(values), meanOf(values), 1);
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

/** Batch means of this many values show a slow drift that noise hides in single values. */
const BATCH = 8;

const timeOf = (correlation: number): number => Math.max(1, (1 + correlation) / (1 - correlation));

/**
 * The correlation time of an AR(1) model, which on a short series is less biased than
 * {@link correlationTime}. Where batch means are significantly correlated, it is at least theirs.
 */
export function autoregressiveTime(values: ArrayLike<number>): number {
  const means = new Float64Array(Math.floor(values.length / BATCH));
  for (let i = 0; i < means.length * BATCH; i++) means[Math.floor(i / BATCH)] += values[i] / BATCH;
  const slow = firstAutocorrelation(means);
  const time = timeOf(firstAutocorrelation(values));
  if (!(slow > 2 / Math.sqrt(means.length))) return time;
  return Math.max(
    time,
    timeOf(slow) * BATCH * (meanAndSd(means).sd / meanAndSd(values).sd) ** 2 || 0,
  );
}
