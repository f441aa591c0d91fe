import type { Scorer } from '../joint/points.js';
import { pathMeasurer } from './paths.js';
import type { Reach } from './reach.js';
import { averagePathLength, type Tree } from './tree.js';

/** What a forest scores with. */
export interface Forest {
  /** The columns of each split: 1, or more for oblique ones. */
  readonly terms: number;
  readonly trees: readonly Tree[];
  /** One a column, or none. */
  readonly reach: readonly Reach[];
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
