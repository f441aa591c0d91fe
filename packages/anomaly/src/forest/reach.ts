import { quantiles } from '@hm/core';
import type { Points } from '../joint/points.js';
import { thinned } from '../thinned.js';

/** The standardised values of a column that are not far outside its training range. */
export interface Reach {
  readonly lower: number;
  readonly upper: number;
}

/** A tail is measured from the value that this share of the rows exceed, and followed out to `RARE`. */
const SHOULDER = 0.2;
const RARE = 1e-6;

/** On this scale the logarithm of a Weibull tail's quantile, measured from the median, is a straight line. */
const rarity = (share: number): number => Math.log(-Math.log(2 * share));

/**
 * Counts the steps from one standardised value to the next, a step of 2 or more as a whole one.
 * Independent rows give over a third of their number, and a column that wanders slowly only a few.
 */
function stepsIn(values: Float64Array): number {
  let steps = 0;
  let previous = 0;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (Number.isNaN(value)) continue;
    const half = (value - previous) / 2;
    steps += Math.min(half * half, 1);
    previous = value;
  }
  return steps;
}

/**
 * How far each side of each column reaches: to where its tail, if it keeps its shape, leaves one row
 * in a million. Few rows give a rough picture of a tail, and a wandering column has not shown its
 * range, so both get more room. The bounds were set on simulated Gaussian, skewed and heavy-tailed
 * columns, and the room for wandering on SKAB's temperatures.
 */
export function learnReach({ rows, columns }: Points): Reach[] {
  const tail = Math.min(0.1, Math.max(0.004 / columns.length, 3 / rows));
  const levels = [tail, SHOULDER, 1 - SHOULDER, 1 - tail];
  const onward = (rarity(RARE) - rarity(tail)) / (rarity(tail) - rarity(SHOULDER));
  return columns.map((values) => {
    const least = 5.5 + 100 / stepsIn(values);
    // Standardised values have a median of 0. One unit is the least spread.
    const reach = (shoulder: number, far: number): number => {
      const end = Math.max(far || 0, 1);
      const followed = end * (end / Math.abs(shoulder || 0)) ** onward;
      return Math.min(Math.max(followed, least), (3 + 500 / rows) * end);
    };
    const [low, lowShoulder, highShoulder, high] = quantiles(thinned(values, 5000), levels);
    return { lower: -reach(lowShoulder, -low), upper: reach(highShoulder, high) };
  });
}
