import { IndexSorter } from '@hm/core';
import { argmax } from '../model/links.js';
import { meanOf } from './statistics.js';

/** A metric of your own. */
export interface CustomMetric {
  name: string;
  /** Scores row-major `predictions`, which are class probabilities for the multi-class objectives. */
  evaluate: (
    predictions: Float64Array,
    labels: Float64Array,
    weights: Float64Array | undefined,
  ) => number;
  /** Whether a higher score is better. Default false. */
  maximize?: boolean;
}

export const METRIC_NAMES = [
  'rmse',
  'mae',
  'mphe',
  'quantile',
  'logloss',
  'error',
  'auc',
  'mlogloss',
  'merror',
  'poisson-nloglik',
  'gamma-deviance',
  'tweedie-nloglik',
] as const;

export type MetricName = (typeof METRIC_NAMES)[number];

type Evaluate = CustomMetric['evaluate'];

/** What the metrics take from the objective. */
export interface MetricSettings {
  readonly outputs: number;
  readonly levels: readonly number[];
  readonly slope: number;
  readonly power: number;
}

const safeLog = (value: number): number => Math.log(Math.max(value, 1e-16));

/** ln Γ(x + 1), by Stirling's series from an argument of at least 16. */
function logFactorial(x: number): number {
  let product = 1;
  while (x < 16) product *= ++x;
  const series = 1 / (12 * x) - 1 / (360 * x ** 3) + 1 / (1260 * x ** 5);
  return x * Math.log(x) - x + Math.log(2 * Math.PI * x) / 2 + series - Math.log(product);
}

/** The chance that a positive row scores above a negative one, a tie counting half. */
const areaUnderCurve: Evaluate = (predictions, labels, weights) => {
  const order = new IndexSorter().argsort(predictions);
  let [area, negatives, positives] = [0, 0, 0];
  for (let i = 0; i < order.length;) {
    const score = predictions[order[i]];
    let [tiedNegatives, tiedPositives] = [0, 0];
    for (; i < order.length && predictions[order[i]] === score; i++) {
      const weight = weights ? weights[order[i]] : 1;
      tiedPositives += weight * labels[order[i]];
      tiedNegatives += weight * (1 - labels[order[i]]);
    }
    area += tiedPositives * (negatives + tiedNegatives / 2);
    negatives += tiedNegatives;
    positives += tiedPositives;
  }
  return area / (positives * negatives);
};

function evaluator(name: MetricName, { outputs, levels, slope, power }: MetricSettings): Evaluate {
  /** The mean over rows and outputs. */
  const mean =
    (term: (predicted: number, label: number, output: number) => number): Evaluate =>
    (predictions, labels, weights) =>
      meanOf(labels.length, weights, (row) => {
        let sum = 0;
        for (let k = 0; k < outputs; k++)
          sum += term(predictions[row * outputs + k], labels[row], k);
        return sum / outputs;
      });
  switch (name) {
    case 'rmse':
      return (...data) => Math.sqrt(mean((p, y) => (p - y) * (p - y))(...data));
    case 'mae':
      return mean((p, y) => Math.abs(p - y));
    case 'mphe':
      return mean((p, y) => slope * slope * (Math.sqrt(1 + ((p - y) / slope) ** 2) - 1));
    case 'quantile':
      return mean((p, y, k) => (y - p) * ((levels.at(k) ?? 0.5) - +(y < p)));
    case 'logloss':
      return mean((p, y) => -y * safeLog(p) - (1 - y) * safeLog(1 - p));
    case 'error':
      return mean((p, y) => (p > 0.5 ? 1 - y : y));
    case 'auc':
      return areaUnderCurve;
    case 'mlogloss':
      return mean((p, y, k) => (y === k ? -outputs * safeLog(p) : 0));
    case 'merror':
      return (predictions, labels, weights) =>
        meanOf(
          labels.length,
          weights,
          (row) => +(argmax(predictions, row * outputs, outputs) !== labels[row]),
        );
    case 'poisson-nloglik':
      return mean((p, y) => logFactorial(y) + p - y * safeLog(p));
    case 'gamma-deviance':
      return mean((p, y) => 2 * (Math.log(p / y) + y / p - 1));
    case 'tweedie-nloglik':
      return mean((p, y) => p ** (2 - power) / (2 - power) - (y * p ** (1 - power)) / (1 - power));
  }
}

/** One of XGBoost's metrics, by its name. */
export function builtInMetric(name: MetricName, settings: MetricSettings): CustomMetric {
  return { name, evaluate: evaluator(name, settings), maximize: name === 'auc' };
}
