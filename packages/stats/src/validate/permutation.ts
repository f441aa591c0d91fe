import {
  check,
  createRandom,
  distinctLabels,
  layoutOf,
  progressChecks,
  readOptions,
  seedCheck,
  throwIfAborted,
  type Features,
  type Label,
  type ProgressOptions,
} from '@hm/core';
import { meanAndSd } from '../numeric/moments.js';
import { shuffle } from '../numeric/shuffle.js';
import { checkList, take } from './rows.js';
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

export interface PermutationOptions<Actual = never, Predicted = never> extends ProgressOptions {
  /** Default: `'logLoss'` for a classifier, and otherwise `'mae'`. */
  metric?: Metric<Actual, Predicted>;
  /** How often each input is shuffled, up to 1,000. Default: 5. */
  repeats?: number;
  /** Default: 0. */
  seed?: number;
}

export interface InputImportance {
  name: string;
  /** How much worse the metric was with this input shuffled, in each repeat. */
  increases: number[];
  /** Their mean and standard deviation (over n, not n − 1). */
  mean: number;
  sd: number;
}

type Column = readonly [name: string, cells: ArrayLike<unknown>];

/**
 * The columns that a model reads, and a way to give it such columns. One that lists its `inputs`
 * takes them by name, which is quickest. Any other gets rows, if `x` was rows.
 */
function columnsFor(inputs: readonly string[] | undefined, x: unknown) {
  const layout = layoutOf(x, inputs);
  const columns = (inputs ?? layout.names()).map((name, j): Column => [
    name,
    layout.column(name, j) ?? new Array<undefined>(layout.rows),
  ]);
  const rowOf = (all: Column[], row: number): unknown =>
    layout.named
      ? Object.fromEntries(all.map(([name, cells]) => [name, cells[row]]))
      : all.map(([, cells]) => cells[row]);
  const asInput = (all: Column[]): unknown =>
    !inputs && Array.isArray(x) ? x.map((_, row) => rowOf(all, row)) : Object.fromEntries(all);
  return { rows: layout.rows, columns, asInput };
}

/**
 * How much worse a model does with each input shuffled among the rows (Breiman, 2001), from the
 * most important input down. Use rows that the model was not fitted on.
 *
 * @example
 * permutationImportance(model, testX, testY, { metric: 'rmse' }); // [{ name: 'coke', mean, sd, … }, …]
 */
export function permutationImportance<Model extends Scorable, Y extends ArrayLike<unknown>>(
  model: Model & { readonly inputs?: readonly string[] },
  x: Features,
  y: Y,
  options: PermutationOptions<NoInfer<Y>, PredictionsOf<Model>> = {},
): InputImportance[] {
  const given = readOptions<PermutationOptions>('permutationImportance', options, {
    ...progressChecks(),
    metric: metricCheck,
    repeats: check.integer({ min: 1, max: 1000 }),
    seed: seedCheck,
  });
  checkScorable(model, 'model');
  const { metric = defaultMetric(model), repeats = 5, seed = 0, onProgress, signal } = given;
  const { rows, columns, asInput } = columnsFor(model.inputs, x);
  checkList(y, 'y', rows);
  let classes: readonly Label[] | undefined;
  const allClasses = () =>
    (classes ??= distinctLabels([...Array.from(y), ...(model.classes ?? [])], 'y'));
  const lossOn = (input: unknown): number =>
    signOf(metric) * new Predictions(model, input, allClasses).score(metric, y);

  const baseline = lossOn(x);
  const random = createRandom(seed);
  const increases = columns.map((): number[] => []);
  const order = new Int32Array(rows).map((_, row) => row);
  for (let repeat = 0; repeat < repeats; repeat++) {
    // One order serves every input, so that they are compared on equal terms.
    shuffle(order, random);
    columns.forEach(([name, cells], j) => {
      throwIfAborted(signal);
      increases[j].push(lossOn(asInput(columns.with(j, [name, take(cells, order)]))) - baseline);
      onProgress?.({ done: repeat * columns.length + j + 1, total: repeats * columns.length });
    });
  }
  return columns
    .map(([name], j) => ({ name, increases: increases[j], ...meanAndSd(increases[j]) }))
    .sort((a, b) => b.mean - a.mean);
}
