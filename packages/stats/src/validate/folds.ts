import { check, createRandom, HmError, readOptions, seedCheck, type Labels } from '@hm/core';
import { shuffle } from '../numeric/shuffle.js';
import { codeLabels } from './labels.js';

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

export interface GroupedFoldOptions {
  /** Default: 5. */
  folds?: number;
}

function range(from: number, to: number): number[] {
  const values = new Array<number>(to - from);
  for (let i = 0; i < values.length; i++) values[i] = from + i;
  return values;
}

function checkRows(owner: string, rows: number, needed: number, noun = 'rows'): void {
  check.validate('invalid-shape', owner, () => check.integer({ min: 0 })(rows, 'rows'));
  if (rows >= needed) return;
  throw new HmError(
    'invalid-shape',
    `${owner} needs at least ${needed} ${noun} for these folds, but there are ${rows}. Ask for fewer folds.`,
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

/** The folds in which each row is tested by the one that `foldOf` gives it. */
function foldsOf(foldOf: Int32Array, count: number): Fold[] {
  const sizes = new Int32Array(count);
  for (let row = 0; row < foldOf.length; row++) sizes[foldOf[row]]++;
  return Array.from(sizes, (size, fold) => split(foldOf, fold, size));
}

function split(foldOf: Int32Array, fold: number, size: number): Fold {
  const [train, test] = [new Array<number>(foldOf.length - size), new Array<number>(size)];
  for (let row = 0, tested = 0; row < foldOf.length; row++) {
    if (foldOf[row] === fold) test[tested++] = row;
    else train[row - tested] = row;
  }
  return { train, test };
}

function readShuffled(owner: string, rows: number, options: ShuffledFoldOptions) {
  const { folds = 5, seed = 0 } = readOptions<ShuffledFoldOptions>(owner, options, {
    folds: check.integer({ min: 2 }),
    seed: seedCheck,
  });
  checkRows(owner, rows, folds);
  return { folds, random: createRandom(seed) };
}

/** Plain k-fold, for rows without an order. On a time series it flatters any model. */
export function shuffledFolds(rows: number, options: ShuffledFoldOptions = {}): Fold[] {
  const { folds, random } = readShuffled('shuffledFolds', rows, options);
  const foldOf = new Int32Array(rows).map((_, row) => row % folds);
  return foldsOf(shuffle(foldOf, random), folds);
}

/**
 * {@link shuffledFolds} that each test an equal share of every class, to within one row, as
 * scikit-learn's `StratifiedKFold`. Rows without a label are spread like one more class.
 */
export function stratifiedFolds(labels: Labels, options: ShuffledFoldOptions = {}): Fold[] {
  const { classes, codes } = codeLabels(labels, 'labels');
  const { folds, random } = readShuffled('stratifiedFolds', codes.length, options);
  const byClass = range(0, classes.length + 1).map((): number[] => []);
  for (let row = 0; row < codes.length; row++) byClass[codes[row] + 1 || 0].push(row);
  const foldOf = new Int32Array(codes.length);
  let dealt = 0;
  for (const rows of byClass) {
    for (const row of shuffle(rows, random)) foldOf[row] = dealt++ % folds;
  }
  return foldsOf(foldOf, folds);
}

/**
 * Folds that keep each group's rows together, such as the samples of one cast. As in
 * scikit-learn's `GroupKFold`, groups go from the largest down, each to the smallest fold.
 */
export function groupedFolds(groups: Labels, options: GroupedFoldOptions = {}): Fold[] {
  const { folds = 5 } = readOptions<GroupedFoldOptions>('groupedFolds', options, {
    folds: check.integer({ min: 2 }),
  });
  const { classes, codes } = codeLabels(groups, 'groups');
  if (codes.includes(NaN)) {
    throw new HmError(
      'missing-value',
      `groups, row index ${codes.findIndex(Number.isNaN)}, is missing. Give every row a group.`,
    );
  }
  checkRows('groupedFolds', classes.length, folds, 'groups');
  const sizes = classes.map(() => 0);
  const groupOf = new Int32Array(codes);
  for (let row = 0; row < groupOf.length; row++) sizes[groupOf[row]]++;
  const foldSizes = range(0, folds).fill(0);
  const foldOfGroup = new Int32Array(sizes.length);
  for (const group of [...sizes.keys()].sort((a, b) => sizes[b] - sizes[a] || b - a)) {
    foldOfGroup[group] = foldSizes.indexOf(Math.min(...foldSizes));
    foldSizes[foldOfGroup[group]] += sizes[group];
  }
  return foldsOf(
    groupOf.map((group) => foldOfGroup[group]),
    folds,
  );
}
