import {
  check,
  createRandom,
  readOptions,
  throwIfAborted,
  type Features,
  type NamesOf,
} from '@hm/core';
import { learnCutoffs, type TailRule } from '../joint/cutoffs.js';
import { jointOptionChecks, readTraining, type JointOptions } from '../joint/detector.js';
import { rowsByCompleteness, type Points } from '../joint/points.js';
import { learnScales, standardise } from '../joint/scaling.js';
import { TreeGrower } from './grow.js';
import { IsolationForest } from './model.js';
import { learnReach } from './reach.js';
import { forestScorer } from './score.js';
import { MAX_COLUMNS, MAX_SAMPLE_SIZE } from './tree.js';

/** Options of {@link fitIsolationForest}. Progress counts trees. */
export interface ForestOptions extends JointOptions {
  /** Default 100; at most 10,000. */
  trees?: number;
  /** The rows drawn for each tree, or all if there are fewer. Default 256; at most 65,536. */
  sampleSize?: number;
  /** Cuts across one column, or the extended forest's cuts in a random direction. Default `axis`. */
  splits?: 'axis' | 'oblique';
  /** How many columns an oblique cut mixes, or all if there are fewer. Default 4. */
  obliqueColumns?: number;
  /** Whether a value far outside its column's training range adds to the score. Default `true`. */
  rangePenalty?: boolean;
}

/** With few columns, the edge of clean data is isolated quickly, and scores high. */
function forestTail(width: number): TailRule {
  return { margin: 0.5, least: 0.56 + 0.22 / Math.max(1, width) };
}

/** The rows that have a value. Where no column varies, the first stands for all. */
function usableRows(points: Points): Int32Array {
  const { complete, partial } = rowsByCompleteness(points);
  const rows = new Int32Array(Math.max(1, complete.length + partial.length));
  rows.set(complete);
  rows.set(partial, complete.length);
  return rows;
}

/**
 * Fits an isolation forest (Liu, Ting and Zhou, 2008): the fewer random cuts it takes to isolate a
 * row, the higher its score.
 *
 * @example
 * const forest = fitIsolationForest({ si, mn, ti }, { trees: 100, seed: 0 });
 * forest.explain(newCasts); // [{ row: 17, score: 0.71, columns: ['ti'] }]
 */
export function fitIsolationForest<X extends Features>(
  x: X,
  options?: ForestOptions,
): IsolationForest<NamesOf<X>> {
  const settings = readOptions<ForestOptions>('fitIsolationForest', options, {
    ...jointOptionChecks(),
    trees: check.integer({ min: 1, max: 10_000 }),
    sampleSize: check.integer({ min: 2, max: MAX_SAMPLE_SIZE }),
    splits: check.oneOf('axis', 'oblique'),
    obliqueColumns: check.integer({ min: 2 }),
    rangePenalty: check.boolean,
  });
  const { trees: total = 100, sampleSize = 256, obliqueColumns = 4, seed = 0 } = settings;
  const table = readTraining(x, MAX_COLUMNS);
  const scales = learnScales(table);
  const points = standardise(table, scales);
  const width = points.columns.length;
  const terms = settings.splits === 'oblique' ? Math.max(1, Math.min(obliqueColumns, width)) : 1;

  const rows = usableRows(points);
  const size = Math.min(sampleSize, rows.length);
  const grower = new TreeGrower(points, rows, size, terms, createRandom(seed));
  const trees = Array.from({ length: total }, (_, done) => {
    throwIfAborted(settings.signal);
    const tree = grower.grow();
    settings.onProgress?.({ done: done + 1, total });
    return tree;
  });

  const forest = { terms, trees, reach: settings.rangePenalty === false ? [] : learnReach(points) };
  const scorer = forestScorer(forest, width);
  const cutoffs = learnCutoffs(points, scorer, settings.contamination, forestTail(width));
  return new IsolationForest({ schema: table.schema, scales, ...cutoffs, ...forest }, scorer);
}
