import {
  check,
  distinctLabels,
  errorIn,
  isPromise,
  progressChecks,
  readOptions,
  throwIfAborted,
  type Features,
  type Label,
  type ProgressOptions,
} from '@hm/core';
import { meanAndSd, total } from '../numeric/moments.js';
import { forwardFolds, type Fold } from './folds.js';
import { checkList, rowTaker, take } from './rows.js';
import {
  checkScorable,
  defaultMetric,
  metricCheck,
  Predictions,
  signOf,
  type Metric,
  type PredictionsOf,
  type Scorable,
} from './scorer.js';

export interface CrossValidateOptions<Actual = never, Predicted = never> extends ProgressOptions {
  /** Folds, such as those of {@link stratifiedFolds}, or a number of {@link forwardFolds}. Default: 5. */
  folds?: number | readonly Fold[];
  /** Default: `'logLoss'` for a classifier, and otherwise `'mae'`. */
  metric?: Metric<Actual, Predicted>;
  /** One a row. The fitter gets those of its rows as its option `weights`. Scores are not weighted. */
  weights?: ArrayLike<number>;
}

export interface CrossValidation<Actual = unknown, Predicted = unknown> {
  /** The metric of each fold, and their mean and standard deviation (over n, not n − 1). */
  scores: number[];
  mean: number;
  sd: number;
  /** The mean, negated where more is better: what to give {@link tune}. */
  loss: number;
  /** The tested rows, fold after fold, with their targets and their held-out predictions. */
  rows: number[];
  actual: Actual[];
  predicted: Predicted[];
  /** For a classifier, the sorted classes of `y`, and their held-out probabilities, row-major. Otherwise empty. */
  classes: NonNullable<Actual>[];
  probabilities: Float64Array;
}

/** Some rows of an input: arrays and named columns keep their form, and tables and matrices do not. */
type RowsOf<X> = X extends readonly unknown[] | Readonly<Record<keyof X, ArrayLike<unknown>>>
  ? X
  : Features;

/** One part of a fold. `parts` marks which part each row is in, so that none is in both. */
function readPart(
  part: ArrayLike<unknown>,
  path: string,
  parts: Uint8Array,
  mark: 1 | 2,
): Int32Array {
  check.integer({ min: 1 })(part.length, `the length of ${path}`);
  const rows = new Int32Array(part.length);
  for (let i = 0; i < rows.length; i++) {
    const row = (rows[i] = Number(part[i]));
    if (rows[i] !== part[i] || row < 0 || row >= parts.length) {
      check.refuse(`${path}[${i}]`, `a row index below ${parts.length}`, part[i]);
    }
    if ((parts[row] |= mark) !== mark)
      check.refuse(`${path}[${i}]`, 'a row that is not in train', row);
  }
  return rows;
}

function readFolds(given: unknown, rows: number): Record<keyof Fold, Int32Array>[] {
  const folds = check.isList(given)
    ? given
    : forwardFolds(rows, { folds: check.integer({ min: 1 })(given, 'folds') });
  check.integer({ min: 1 })(folds.length, 'the length of folds');
  return check.array((fold, path) => {
    const { train, test } = check.object({ train: check.list(), test: check.list() })(fold, path);
    const parts = new Uint8Array(rows);
    return {
      train: readPart(train, `${path}.train`, parts, 1),
      test: readPart(test, `${path}.test`, parts, 2),
    };
  })(folds, 'folds');
}

/** Lists joined end to end. */
function joined<Item>(lists: readonly ArrayLike<Item>[]): Item[] {
  const all = new Array<Item>(total(lists.map(({ length }) => length)));
  let next = 0;
  for (const list of lists) for (let i = 0; i < list.length; i++) all[next++] = list[i];
  return all;
}

/**
 * Fits a model on each fold's training rows and scores it on its test rows. By default the folds
 * go forward, so that no model sees a later row. If `fit` returns a promise, so does this.
 *
 * @example
 * crossValidate(fitRidge, x, y, { folds: 5, metric: 'mae' }).mean;
 * crossValidate((x, y) => fitGbtreeClassifier(x, y, { rounds: 50 }), x, labels, {
 *   folds: stratifiedFolds(labels),
 *   metric: 'auc',
 * });
 */
export function crossValidate<
  X extends Features,
  Y extends ArrayLike<unknown>,
  Fitted extends Scorable | PromiseLike<Scorable>,
>(
  fit: (x: NoInfer<RowsOf<X>>, y: NoInfer<Y>, options?: { weights: ArrayLike<number> }) => Fitted,
  x: X,
  y: Y,
  options?: CrossValidateOptions<NoInfer<Y>, PredictionsOf<Awaited<Fitted>>>,
): Fitted extends PromiseLike<unknown>
  ? Promise<CrossValidation<Y[number], PredictionsOf<Awaited<Fitted>>[number]>>
  : CrossValidation<Y[number], PredictionsOf<Awaited<Fitted>>[number]>;
export function crossValidate(
  fit: (x: unknown, y: ArrayLike<unknown>, options?: { weights: ArrayLike<number> }) => unknown,
  x: unknown,
  y: ArrayLike<unknown>,
  options: CrossValidateOptions = {},
): CrossValidation | PromiseLike<CrossValidation> {
  check.validate('invalid-option', 'crossValidate', () => check.callback()(fit, 'fit'));
  const input = rowTaker(x);
  const given = readOptions<CrossValidateOptions>('crossValidate', options, {
    ...progressChecks(),
    folds: (value) => value as number,
    metric: metricCheck,
    weights: check.list(),
  });
  const { weights, onProgress, signal } = given;
  const folds = check.validate('invalid-option', 'Options of crossValidate', () =>
    readFolds(given.folds ?? 5, input.rows),
  );
  checkList(y, 'y', input.rows);
  if (weights) checkList(weights, 'weights', input.rows);
  let { metric } = given;
  let classes: readonly Label[] | undefined;
  const classesOfY = () => (classes ??= distinctLabels(y, 'y'));
  const tested: Tested[] = [];

  const train = (): unknown => {
    const rows = folds[tested.length].train;
    const [part, targets] = [input.take(rows), take(y, rows)];
    return weights ? fit(part, targets, { weights: take(weights, rows) }) : fit(part, targets);
  };
  const test = (fitted: unknown): void => {
    const model = checkScorable(fitted, 'What fit returns');
    const rows = folds[tested.length].test;
    const predictions = new Predictions(model, input.take(rows), classesOfY);
    const actual = take(y, rows);
    const score = predictions.score((metric ??= defaultMetric(model)), actual);
    const { predicted, probabilities = [] } = predictions;
    tested.push({ score, rows, actual, predicted, probabilities });
    onProgress?.({ done: tested.length, total: folds.length });
  };
  // An error's row indices count within its fold.
  const fail = (error: unknown): never => {
    throw errorIn(`Fold ${tested.length + 1} of ${folds.length}`, error);
  };
  const resume = (): CrossValidation | Promise<CrossValidation> => {
    while (tested.length < folds.length) {
      throwIfAborted(signal);
      try {
        const fitted = train();
        if (isPromise(fitted)) return Promise.resolve(fitted).then(test).then(resume, fail);
        test(fitted);
      } catch (error) {
        fail(error);
      }
    }
    return summarise(tested, signOf(metric ?? 'mae'), classes ?? []);
  };
  return resume();
}

interface Tested {
  score: number;
  rows: Int32Array;
  actual: ArrayLike<unknown>;
  predicted: ArrayLike<unknown>;
  probabilities: ArrayLike<number>;
}

function summarise(folds: Tested[], sign: number, classes: readonly Label[]): CrossValidation {
  const scores = folds.map(({ score }) => score);
  const { mean, sd } = meanAndSd(scores);
  const probabilities = new Float64Array(joined(folds.map((fold) => fold.probabilities)));
  return {
    scores,
    mean,
    sd,
    loss: sign * mean,
    rows: joined(folds.map(({ rows }) => rows)),
    actual: joined(folds.map(({ actual }) => actual)),
    predicted: joined(folds.map(({ predicted }) => predicted)),
    classes: probabilities.length > 0 ? [...classes] : [],
    probabilities,
  };
}
