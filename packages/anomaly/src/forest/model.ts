import { check, readSaved, type Check } from '@hm/core';
import {
  checkedWidth,
  JointDetector,
  jointStateChecks,
  type JointState,
} from '../joint/detector.js';
import type { Scorer } from '../joint/points.js';
import type { Reach } from './reach.js';
import { forestScorer, type Forest } from './score.js';
import { MAX_COLUMNS, treeCheck } from './tree.js';

const ENVELOPE = { format: 'hm-isolation-forest', version: 1 };

/**
 * A fitted isolation forest. Ordinary rows score about 0.5 or less.
 *
 * The score is 2^(−mean path length / c(`sampleSize`)). At an axis split a missing value goes one
 * fixed way, drawn with the shares of the training rows; an oblique split uses the node's mean.
 *
 * Trees cannot tell a value far outside a column's range from one at its end, so `rangePenalty`
 * adds 1 to 2 for each. It starts where the column's tail would leave one row in a million: about 6
 * standard deviations for 500 or more Gaussian rows, and further out for a long tail, fewer rows or
 * a column that wanders slowly.
 */
export class IsolationForest<Name extends string = string> extends JointDetector<Name> {
  /** How many trees it has. */
  readonly trees: number;
  /** How many rows each was grown on. */
  readonly sampleSize: number;
  readonly #state: JointState & Forest;

  constructor(state: JointState & Forest, scorer: Scorer) {
    super(state, scorer);
    this.#state = state;
    this.trees = state.trees.length;
    this.sampleSize = state.trees[0].sizes[0];
    Object.freeze(this);
  }

  toJSON(): object {
    return { ...ENVELOPE, ...structuredClone(this.#state) };
  }
}

const reachCheck: Check<Reach> = (value, path) =>
  check.object<Reach>({ lower: check.number({ below: 0 }), upper: check.number({ above: 0 }) })(
    value,
    path,
  );

function forestCheck<Name extends string>(value: unknown, path: string): IsolationForest<Name> {
  const saved = check.object<JointState & Omit<Forest, 'trees'> & { trees: ArrayLike<unknown> }>({
    ...jointStateChecks(),
    terms: check.integer({ min: 1 }),
    trees: check.list(),
    reach: check.array(reachCheck),
  })(value, path);
  const width = checkedWidth(saved, MAX_COLUMNS);
  check.integer({ max: Math.max(width, 1) })(saved.terms, 'terms');
  check.oneOf(0, width)(saved.reach.length, 'the length of reach');
  check.integer({ min: 1 })(saved.trees.length, 'the length of trees');
  const state = {
    ...saved,
    trees: check.array(treeCheck(width, saved.terms))(saved.trees, 'trees'),
  };
  return new IsolationForest(state, forestScorer(state, width));
}

/** Opens a forest that `JSON.stringify` saved, from the text or the parsed object. */
export function loadIsolationForest<Name extends string = string>(
  saved: unknown,
): IsolationForest<Name> {
  return readSaved(saved, ENVELOPE, forestCheck<Name>);
}
