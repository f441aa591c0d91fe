import { check, dot, type Check } from '@hm/core';
import { view, type View } from '../numeric/multiply.js';

/** A process's covariance, for a target and inputs that are scaled to a standard deviation of 1. */
export interface ProcessSettings {
  /** For each input, what it is multiplied by: 1 over its length scale. */
  readonly relevance: readonly number[];
  /** The standard deviations of the linear part, of the squared-exponential part, and of the noise. */
  readonly linear: number;
  readonly smooth: number;
  readonly noise: number;
  /** Parts that wander in time, each with an exponential kernel. */
  readonly drifts: readonly { readonly size: number; readonly time: number }[];
  /** A part that repeats in time: the first two harmonics of its period. */
  readonly cycle?: { readonly size: number; readonly period: number };
}

export const HARMONICS = 2;

export function settingsCheck(): Check<ProcessSettings> {
  const [size, length] = [check.number({ min: 0 }), check.number({ above: 0 })];
  return check.object<ProcessSettings>({
    relevance: check.array(size),
    linear: size,
    smooth: size,
    noise: length,
    drifts: check.array(check.object({ size, time: length })),
    cycle: check.optional(check.object({ size, period: length })),
  });
}

/** Points in the space of the inputs, row-major, each input multiplied by its relevance. */
export interface Points {
  readonly count: number;
  readonly width: number;
  readonly values: Float64Array;
  /** Half of each one's squared length. */
  readonly halves: Float64Array;
}

export function pointsOf(values: Float64Array, count: number): Points {
  const width = values.length / count || 0;
  const half = (i: number): number => dot(values, values, i * width, i * width, width) / 2;
  return { count, width, values, halves: new Float64Array(count).map((_, i) => half(i)) };
}

export const viewOf = ({ values, count, width }: Points): View => view(values, count, width);

export const productOf = (a: Points, i: number, b: Points, k: number): number =>
  dot(a.values, b.values, i * a.width, k * b.width, a.width);

/** exp(−½ |a − b|²), given the points' product. */
export const closenessOf = (a: Points, i: number, b: Points, k: number, product: number): number =>
  Math.exp(Math.min(0, product - a.halves[i] - b.halves[k]));

/** The cycle's correlation between two times, from the cosine of the angle between them. */
export function cycleAt(cosine: number): number {
  // cos 2θ = 2 cos² θ − 1.
  return (cosine + 2 * cosine * cosine - 1) / HARMONICS;
}

/** The covariance that time alone gives two rows that lie `gap` apart. */
export function timeCovariance({ drifts, cycle }: ProcessSettings, gap: number): number {
  let sum = cycle ? cycle.size ** 2 * cycleAt(Math.cos((2 * Math.PI * gap) / cycle.period)) : 0;
  for (const { size, time } of drifts) sum += size * size * Math.exp(-Math.abs(gap) / time);
  return sum;
}
