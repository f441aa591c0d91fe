import {
  pauseFor,
  readOptions,
  type Features,
  type KnownNames,
  type NamesOf,
  type OptionalOf,
  type Target,
} from '@hm/core';
import type { BinnedFeatures } from './bin/binned.js';
import { allocatePrivate } from './bin/lanes.js';
import { Training } from './boost/training.js';
import { SOLO } from './grow/team.js';
import type { GbtreeModel, Prediction } from './model.js';
import type { ObjectiveName } from './objectives/objectives.js';
import { optionChecks, type CustomObjective, type GbtreeOptions } from './options.js';

/** The column names of features, binned or not. */
export type InputNames<X> = X extends BinnedFeatures<infer Name> ? Name : NamesOf<X>;

/** Options whose column names, `Used`, are those of `X`. */
export type OptionsFor<X, Used extends string = never> = GbtreeOptions<
  KnownNames<Used, InputNames<X>>
>;

/** The model that a fit on `X` gives. */
export type FittedOn<X, Output extends Prediction> = GbtreeModel<
  InputNames<X>,
  Output,
  OptionalOf<X>
>;

/** The options under which a model is sure to give one number a row. */
export interface OneOutput {
  objective?: Exclude<ObjectiveName, `multi:${string}`> | CustomObjective;
  quantileAlpha?: number | readonly [number];
  numClass?: undefined;
  initialModel?: { predictOne(row: never): number };
}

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
export function fitGbtree<X extends Features, Used extends string = never>(
  x: X,
  y: Target,
  options: OptionsFor<X, Used> & SeveralOutputs,
): FittedOn<X, Float64Array>;
export function fitGbtree<X extends Features, Used extends string = never>(
  x: X,
  y: Target,
  options?: OptionsFor<X, Used> & OneOutput,
): FittedOn<X, number>;
export function fitGbtree<X extends Features, Used extends string = never>(
  x: X,
  y: Target,
  options?: OptionsFor<X, Used>,
): FittedOn<X, Prediction>;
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

/**
 * {@link fitGbtree} in this thread, with turns of the event loop between rounds. So a server or a page
 * goes on answering without a worker, and `signal` is seen in time.
 */
export async function fitGbtreeAsync<X extends Features, Used extends string = never>(
  x: X,
  y: Target,
  options?: OptionsFor<X, Used>,
): Promise<FittedOn<X, Prediction>> {
  const given = readOptions<GbtreeOptions>('fitGbtreeAsync', options, optionChecks());
  const pause = pauseFor(given.signal);
  const training = new Training(x, y, given, allocatePrivate);
  const step = training.stepper(SOLO);
  while (step()) await pause();
  return training.model();
}
