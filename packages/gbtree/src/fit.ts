import { readOptions, type Features, type NamesOf, type Target } from '@hm/core';
import type { BinnedFeatures } from './bin/binned.js';
import { allocatePrivate } from './bin/lanes.js';
import { Training } from './boost/training.js';
import { SOLO } from './grow/team.js';
import type { GbtreeModel, Prediction } from './model/model.js';
import { optionChecks, type CustomObjective, type GbtreeOptions } from './options.js';

/** The column names of features, binned or not. */
export type InputNames<X> = X extends BinnedFeatures<infer Name> ? Name : NamesOf<X>;

/** Options that suggest the column names of `X`, or options written for any input. */
export type OptionsFor<X> = GbtreeOptions<InputNames<X>> | GbtreeOptions;

/** The options under which a model gives several numbers a row. */
export type SeveralOutputs =
  | { objective: 'multi:softprob' }
  | { quantileAlpha: readonly [number, number, ...number[]] }
  | { objective: CustomObjective; numClass: number };

/**
 * Fits gradient-boosted trees by XGBoost's histogram method (Chen and Guestrin 2016).
 *
 * @example
 * const model = fitGbtree({ wind, coke }, silicon, { rounds: 300, learningRate: 0.1 });
 * model.predictOne({ wind: 5200, coke: 410 });
 */
export function fitGbtree<X extends Features>(
  x: X,
  y: Target,
  options: OptionsFor<X> & SeveralOutputs,
): GbtreeModel<InputNames<X>, Float64Array>;
export function fitGbtree<X extends Features>(
  x: X,
  y: Target,
  options?: OptionsFor<X>,
): GbtreeModel<InputNames<X>>;
export function fitGbtree(
  x: Features,
  y: Target,
  options?: unknown,
): GbtreeModel<string, Prediction> {
  const given = readOptions<GbtreeOptions>('fitGbtree', options, optionChecks());
  const training = new Training(x, y, given, allocatePrivate);
  const step = training.stepper(SOLO);
  while (step());
  return training.model();
}
