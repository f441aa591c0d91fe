import { describeValue, HmError } from '@hm/core';
import { findLearner, type Predictor } from '../../learners/learner.js';
import { builtInRuntimes } from '../../learners/predictors.js';
import type { Query } from './design.js';

/** A learner with its settings. */
export interface MemberSpec {
  readonly label: string;
  readonly learner: string;
  readonly on: 'change' | 'level';
  readonly window?: number;
  readonly halfLife?: number;
  readonly options: Readonly<Record<string, unknown>>;
}

/** A fitted learner and its share of the forecast. */
export interface Member extends MemberSpec {
  readonly weight: number;
  readonly state: unknown;
}

export function predictorOf({ learner, state }: Pick<Member, 'learner' | 'state'>): Predictor {
  return findLearner(learner, builtInRuntimes()).load(state);
}

/** One learner's forecasts of the target itself. */
export function forecastOf(
  { on, label }: MemberSpec,
  predictor: Predictor,
  query: Query,
): Float64Array {
  const predicted = predictor.predict(query);
  if (predicted.length !== query.rows || !predicted.every(Number.isFinite)) {
    throw new HmError(
      'invalid-value',
      `The learner ${describeValue(label)} must give one finite number for each of the ${query.rows} rows.`,
    );
  }
  const forecasts = Float64Array.from(predicted);
  if (on === 'change') for (let row = 0; row < query.rows; row++) forecasts[row] += query.base[row];
  return forecasts;
}

/** The weighted sum of the learners' forecasts. */
export function blended(
  forecasts: readonly Float64Array[],
  weights: readonly number[],
): Float64Array {
  const sums = new Float64Array(forecasts[0].length);
  forecasts.forEach((forecast, k) => {
    for (let row = 0; weights[k] > 0 && row < sums.length; row++)
      sums[row] += weights[k] * forecast[row];
  });
  return sums;
}
