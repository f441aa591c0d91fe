import { check, createRandom, HmError, readOptions, seedCheck } from '@hm/core';
import { shuffle } from '../numeric/shuffle.js';

/** Row indices, in rising order. */
export interface Fold {
  train: number[];
  test: number[];
}

export interface ForwardFoldOptions {
  /** Default: 5. */
  folds?: number;
  /** The rows in each test block. Default: rows / (folds + 1), rounded down. */
  testSize?: number;
  /** The rows left out before each test block, for targets that arrive late. Default: 0. */
  gap?: number;
  /** Train on no more than this many of the latest rows. Default: all. */
  maxTrain?: number;
}

export interface ShuffledFoldOptions {
  /** Default: 5. */
  folds?: number;
  /** Default: 0. */
  seed?: number;
}

const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from }, (_, i) => from + i);

function checkRows(owner: string, rows: number, needed: number): void {
  check.validate('invalid-shape', owner, () => check.integer({ min: 0 })(rows, 'rows'));
  if (rows >= needed) return;
  throw new HmError(
    'invalid-shape',
    `${owner} needs at least ${needed} rows for these folds, but there are ${rows}. Ask for fewer folds.`,
  );
}

/**
 * Time-series folds, as scikit-learn's `TimeSeriesSplit`: each tests an unbroken block and trains
 * on earlier rows only. The last block ends at the last row.
 *
 * @example
 * forwardFolds(6, { folds: 2 }); // trains on 0–1 to test 2–3, then on 0–3 to test 4–5
 */
export function forwardFolds(rows: number, options: ForwardFoldOptions = {}): Fold[] {
  const given = readOptions<ForwardFoldOptions>('forwardFolds', options, {
    folds: check.integer({ min: 1 }),
    testSize: check.integer({ min: 1 }),
    gap: check.integer({ min: 0 }),
    maxTrain: check.integer({ min: 1 }),
  });
  const { folds = 5, gap = 0, maxTrain = rows } = given;
  const testSize = given.testSize ?? Math.max(1, Math.floor(rows / (folds + 1)));
  checkRows('forwardFolds', rows, folds * testSize + gap + 1);
  return range(0, folds).map((fold) => {
    const start = rows - (folds - fold) * testSize;
    const end = start - gap;
    return { train: range(Math.max(0, end - maxTrain), end), test: range(start, start + testSize) };
  });
}

/** Plain k-fold, for rows without an order. On a time series it flatters any model. */
export function shuffledFolds(rows: number, options: ShuffledFoldOptions = {}): Fold[] {
  const { folds = 5, seed = 0 } = readOptions<ShuffledFoldOptions>('shuffledFolds', options, {
    folds: check.integer({ min: 2 }),
    seed: seedCheck,
  });
  checkRows('shuffledFolds', rows, folds);
  const all = range(0, rows);
  const foldOf = shuffle(
    all.map((row) => row % folds),
    createRandom(seed),
  );
  return range(0, folds).map((fold) => ({
    train: all.filter((row) => foldOf[row] !== fold),
    test: all.filter((row) => foldOf[row] === fold),
  }));
}
