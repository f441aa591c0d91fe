import { HmError } from '@hm/core';
import type { Link } from '../model/links.js';
import * as losses from './losses.js';
import type { MetricName } from './metrics.js';
import { meanAndSpread, quantilesOf, tameMean } from './statistics.js';

export const OBJECTIVE_NAMES = [
  'reg:squarederror',
  'reg:absoluteerror',
  'reg:pseudohubererror',
  'reg:quantileerror',
  'reg:logistic',
  'binary:logistic',
  'binary:logitraw',
  'multi:softprob',
  'multi:softmax',
  'count:poisson',
  'reg:gamma',
  'reg:tweedie',
] as const;

export type ObjectiveName = (typeof OBJECTIVE_NAMES)[number];

/** An objective as plain data, which a thread can be sent. */
export interface ObjectiveSpec {
  readonly name: ObjectiveName | 'custom';
  readonly outputs: number;
  /** Quantile levels, a Huber slope that was given, or the Tweedie power. */
  readonly parameters: readonly number[];
  readonly scalePosWeight: number;
  readonly maxDeltaStep: number;
}

export interface Objective {
  readonly link: Link;
  readonly metric: MetricName;
  /** Absent for a custom objective. */
  readonly loss?: losses.Loss;
  /** Whether the loss needs the spread of the residuals. */
  readonly smoothed?: boolean;
  /** What a label must be, where not any number will do. */
  readonly labels?: { readonly expected: string; accepts(label: number): boolean };
  /** The margins to start from. */
  intercepts(labels: Float64Array, weights: Float64Array | undefined): number[];
}

type Intercepts = Objective['intercepts'];

const mean = (labels: Float64Array, weights: Float64Array | undefined): number =>
  meanAndSpread(labels, weights)[0];

const median: Intercepts = (labels, weights) => quantilesOf(labels, weights, [0.5]);

function logistic({ name, scalePosWeight }: ObjectiveSpec): Objective {
  return {
    link: name === 'binary:logitraw' ? 'identity' : 'logistic',
    metric: name === 'reg:logistic' ? 'rmse' : 'logloss',
    loss: losses.logisticLoss(scalePosWeight),
    labels: { expected: 'from 0 to 1', accepts: (label) => label >= 0 && label <= 1 },
    intercepts(labels, weights) {
      const share = Math.min(Math.max(mean(labels, weights), 1e-6), 1 - 1e-6);
      return [Math.log((scalePosWeight * share) / (1 - share))];
    },
  };
}

function multiClass({ name, outputs }: ObjectiveSpec): Objective {
  return {
    link: name === 'multi:softmax' ? 'argmax' : 'softmax',
    metric: 'mlogloss',
    loss: losses.softmaxLoss,
    labels: {
      expected: `a whole number from 0 to ${outputs - 1}`,
      accepts: (label) => Number.isInteger(label) && label >= 0 && label < outputs,
    },
    intercepts(labels, weights) {
      const masses = new Array<number>(outputs).fill(0);
      labels.forEach((label, row) => (masses[label] += weights ? weights[row] : 1));
      const total = masses.reduce((sum, mass) => sum + mass);
      const logs = masses.map((mass) => Math.log(mass / total + 1e-6));
      const centre = logs.reduce((sum, log) => sum + log) / outputs;
      return logs.map((log) => log - centre);
    },
  };
}

function logLinear(loss: losses.Loss, metric: MetricName, allowsZero: boolean): Objective {
  return {
    link: 'exp',
    metric,
    loss,
    labels: allowsZero
      ? { expected: '0 or more', accepts: (label) => label >= 0 }
      : { expected: 'above 0', accepts: (label) => label > 0 },
    intercepts: (labels, weights) => [Math.log(mean(labels, weights) || 1e-16)],
  };
}

export function createObjective(spec: ObjectiveSpec): Objective {
  const { parameters } = spec;
  const link = 'identity';
  switch (spec.name) {
    case 'reg:squarederror':
      return {
        link,
        metric: 'rmse',
        loss: losses.squaredLoss,
        intercepts: (labels, weights) => [tameMean(labels, weights)],
      };
    case 'reg:absoluteerror':
      return { link, metric: 'mae', loss: losses.absoluteLoss, smoothed: true, intercepts: median };
    case 'reg:pseudohubererror':
      return {
        link,
        metric: 'mphe',
        ...(parameters.length > 0
          ? { loss: losses.pseudoHuberLoss(parameters[0]) }
          : { loss: losses.adaptiveHuberLoss, smoothed: true }),
        intercepts: median,
      };
    case 'reg:quantileerror':
      return {
        link: parameters.length > 1 ? 'sorted' : link,
        metric: 'quantile',
        loss: losses.quantileLoss(parameters),
        smoothed: true,
        intercepts: (labels, weights) => quantilesOf(labels, weights, parameters),
      };
    case 'reg:logistic':
    case 'binary:logistic':
    case 'binary:logitraw':
      return logistic(spec);
    case 'multi:softprob':
    case 'multi:softmax':
      return multiClass(spec);
    case 'count:poisson':
      return logLinear(losses.poissonLoss(spec.maxDeltaStep), 'poisson-nloglik', true);
    case 'reg:gamma':
      return logLinear(losses.tweedieLoss(2), 'gamma-deviance', false);
    case 'reg:tweedie':
      return logLinear(losses.tweedieLoss(parameters[0]), 'tweedie-nloglik', true);
    case 'custom':
      return { link, metric: 'rmse', intercepts: () => new Array<number>(spec.outputs).fill(0.5) };
  }
}

/** Refuses the first label, of the vector called `label`, that the objective cannot take. */
export function checkLabels(labels: Float64Array, label: string, spec: ObjectiveSpec): void {
  const rule = createObjective(spec).labels ?? {
    expected: 'below 1e100 in size',
    accepts: (value: number) => Math.abs(value) < 1e100,
  };
  const row = labels.findIndex((value) => !rule.accepts(value));
  if (row < 0) return;
  throw new HmError(
    'invalid-value',
    `${label}, row index ${row}, is ${labels[row]}, but for the objective ${spec.name} it must be ${rule.expected}.`,
  );
}

/** XGBoost's `base_score` as a margin: it is a probability or a mean where the link makes one. */
export function marginOfScore(score: number, link: Link): number {
  if (link === 'logistic') return -Math.log(1 / score - 1);
  return link === 'exp' ? Math.log(score) : score;
}
