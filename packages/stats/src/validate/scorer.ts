import {
  check,
  classCodes,
  describeValue,
  HmError,
  regressionMetrics,
  type Check,
  type Label,
  type Labels,
  type Target,
} from '@hm/core';
import { brierScore, confusionMatrix, logLoss, rocAuc } from './classification.js';

/** Any model with `predict`. A classifier also has `classes` and `predictProbabilities`. */
export interface Scorable {
  predict(x: never): ArrayLike<unknown>;
  readonly classes?: readonly unknown[];
  predictProbabilities?(x: never): ArrayLike<number>;
}

/** What a model's `predict` gives. A classifier's has an overload for margins, so its classes tell. */
export type PredictionsOf<Model> = Model extends { classes: readonly (infer L)[] }
  ? L[]
  : Model extends Scorable
    ? ReturnType<Model['predict']>
    : never;

const OF_PROBABILITIES = { auc: rocAuc, logLoss, brier: brierScore };
const NAMES = ['mae', 'rmse', 'r2', 'accuracy', 'auc', 'logLoss', 'brier'] as const;

export type MetricName = (typeof NAMES)[number];

/** A metric's name, or a loss of your own: a function of the targets and the predictions, where less is better. */
export type Metric<Actual = never, Predicted = never> =
  MetricName | ((actual: Actual, predicted: Predicted) => number);

/** `rocAuc`, `logLoss` and `brierScore` stand for their names, or they would be given labels. */
export const metricCheck: Check<Metric> = (value, path) =>
  typeof value === 'function'
    ? (NAMES.find((name) => Reflect.get(OF_PROBABILITIES, name) === value) ?? (value as Metric))
    : check.oneOf(...NAMES)(value, path);

/** What turns a metric into a loss. */
export const signOf = (metric: Metric): 1 | -1 =>
  metric === 'r2' || metric === 'accuracy' || metric === 'auc' ? -1 : 1;

export const defaultMetric = (model: Scorable): MetricName =>
  model.predictProbabilities ? 'logLoss' : 'mae';

export function checkScorable(model: unknown, what: string): Scorable {
  if (typeof (model as Partial<Scorable> | undefined)?.predict === 'function')
    return model as Scorable;
  throw new HmError(
    'invalid-value',
    `${what} must be a model with a predict method, but is ${describeValue(model)}.`,
  );
}

/** A classifier's probabilities for `classes`, in their order: 0 for one that it never saw. */
function probabilitiesFor(model: Scorable, x: unknown, classes: readonly Label[]) {
  const own = model.predictProbabilities?.(x as never);
  if (!own || !model.classes) return own;
  const codes = classCodes(model.classes, classes, "The model's classes");
  const rows = own.length / codes.length;
  const probabilities = new Float64Array(rows * classes.length);
  codes.forEach((code, k) => {
    for (let row = 0; row < rows; row++) {
      probabilities[row * classes.length + code] = own[row * codes.length + k];
    }
  });
  return probabilities;
}

/** What a model says of some rows. Each part is worked out once, when it is first needed. */
export class Predictions {
  #predicted?: ArrayLike<unknown>;
  #probabilities?: ArrayLike<number>;

  /** `classes` gives every class that the model or the targets have. */
  constructor(
    private readonly model: Scorable,
    private readonly x: unknown,
    private readonly classes: () => readonly Label[],
  ) {}

  get predicted(): ArrayLike<unknown> {
    return (this.#predicted ??= this.model.predict(this.x as never));
  }

  get probabilities(): ArrayLike<number> | undefined {
    if (!this.model.predictProbabilities) return undefined;
    return (this.#probabilities ??= probabilitiesFor(this.model, this.x, this.classes()));
  }

  score(metric: Metric, actual: ArrayLike<unknown>): number {
    switch (metric) {
      case 'mae':
      case 'rmse':
      case 'r2':
        return regressionMetrics(actual as Target, this.predicted as Target)[metric];
      case 'accuracy':
        return confusionMatrix(actual as Labels, this.predicted as Labels).accuracy;
      case 'auc':
      case 'logLoss':
      case 'brier': {
        // A logistic regression's predictions are its probabilities.
        const scores = (this.probabilities ?? this.predicted) as Target;
        return OF_PROBABILITIES[metric](actual as Labels, scores, { classes: this.classes() });
      }
    }
    const loss: unknown = metric(actual as never, this.predicted as never);
    if (typeof loss === 'number') return loss;
    throw new HmError(
      'invalid-value',
      `metric must return a number, but gave ${describeValue(loss)}.`,
    );
  }
}
