import { quantiles } from '@hm/core';
import { thinned } from '../thinned.js';
import type { Points, Scorer } from '../joint/points.js';
import { pathMeasurer } from './paths.js';
import { averagePathLength, type Tree } from './tree.js';

/** The standardised values of a column that are not far outside its training range. */
export interface Reach {
  readonly lower: number;
  readonly upper: number;
}

/** What a forest scores with. */
export interface Forest {
  /** The columns of each split: 1, or more for oblique ones. */
  readonly terms: number;
  readonly trees: readonly Tree[];
  /** One a column, or none. */
  readonly reach: readonly Reach[];
}

/** The dynamic threshold of each column, on percentiles that leave out only its most extreme values. */
export function learnReach({ rows, columns }: Points): Reach[] {
  const tail = Math.min(0.1, Math.max(0.004 / columns.length, 3 / rows));
  const reach = 3 + 500 / rows;
  return columns.map((values) => {
    const [low, high] = quantiles(thinned(values, 5000), [tail, 1 - tail]);
    // Standardised values have a median of 0. One unit is the least spread.
    return { lower: reach * Math.min(low || 0, -1), upper: reach * Math.max(high || 0, 1) };
  });
}

/**
 * Scores 2^(−mean path length / c(sample size)), from 0 to 1. Trees cannot tell a value far past the
 * training range from one at its end, so each column beyond its reach adds from 1 to 2.
 */
export function forestScorer({ terms, trees, reach }: Forest, width: number): Scorer {
  const measure = pathMeasurer(trees, width, terms);
  const decay = Math.LN2 / (averagePathLength(trees[0].sizes[0]) || 1);
  return (points) => {
    const scores = measure(points);
    for (let i = 0; i < scores.length; i++) scores[i] = Math.exp(-decay * scores[i]);
    reach.forEach(({ lower, upper }, j) => {
      const values = points.columns[j];
      for (let i = 0; i < scores.length; i++) {
        const value = values[i];
        if (value < lower) scores[i] += 2 - lower / value;
        else if (value > upper) scores[i] += 2 - upper / value;
      }
    });
    return scores;
  };
}
