import { describeValue, HmError, suggestName } from '@hm/core';
import type { Choice, SearchSpace } from '@hm/stats';

/** Named inputs, one number an event, with `NaN` for missing. */
export type Inputs = Readonly<Record<string, Float64Array>>;

/** The events that a learner learns from, in order of time. */
export interface LearnerData {
  readonly x: Inputs;
  /** The target, or its change from the last known one. */
  readonly y: Float64Array;
  readonly weights?: Float64Array;
  /** The inputs that are a plant column's present value, as against lags and differences. */
  readonly plain: readonly string[];
  readonly seed: number;
  /** In a tuning trial: what the learner's `prepare` gave for these events. */
  readonly prepared?: unknown;
}

/** The events to forecast. */
export interface LearnerQuery {
  readonly x: Inputs;
  readonly rows: number;
  /** The last known target of each. */
  readonly last: Float64Array;
  /** The targets known to a row, up to 32, the latest first. */
  targetsBefore(row: number): Float64Array;
  /** The inputs of those same events, and how many events later than the latest of them the row is. */
  inputsBefore(row: number): { x: Inputs; steps: number };
}

/** A fitted learner. */
export interface Predictor {
  /** One forecast a row, each independent of the other rows. */
  predict(query: LearnerQuery): Float64Array;
  /** By input, its part in each forecast. */
  explain?(query: LearnerQuery): Inputs;
}

/** What a sensor needs of a learner to predict. */
export interface LearnerRuntime {
  /** How configs, jobs and saved files name it. */
  readonly name: string;
  /** Opens what `fit` returned, after a trip through JSON. */
  load(state: unknown): Predictor;
}

/**
 * A way to learn a target. Register yours with {@link registerLearner}, and name it in a config.
 *
 * @example
 * export const mean: Learner = {
 *   name: 'mean',
 *   module: import.meta.url,
 *   fit: ({ y }) => y.reduce((a, b) => a + b) / y.length,
 *   load: (state) => ({ predict: ({ rows }) => new Float64Array(rows).fill(Number(state)) }),
 * };
 */
export interface Learner extends LearnerRuntime {
  /** The URL of a module that exports it. Worker threads need this. */
  readonly module?: string;
  /** What it learns unless the config says otherwise. Default: `change`. */
  readonly on?: 'change' | 'level';
  /** The options that tuning may set. */
  readonly space?: SearchSpace;
  /** The values of those options without tuning. They are tried first. */
  readonly defaults?: Readonly<Record<string, Choice>>;
  /** Does, once a fold, work that all tuning trials share. It gets the fixed options, and returns plain data. */
  prepare?(data: LearnerData, options: Readonly<Record<string, unknown>>): unknown;
  /** Returns its state as data that JSON can hold. */
  fit(data: LearnerData, options: Readonly<Record<string, unknown>>): unknown;
}

const registered = new Map<string, LearnerRuntime>();

/** Makes a learner known by its name, to `trainSensor` and to `loadSensor`. */
export function registerLearner(learner: LearnerRuntime | Learner): void {
  const given = learner as Partial<LearnerRuntime> | undefined;
  if (typeof given?.name !== 'string' || typeof given.load !== 'function') {
    throw new HmError('invalid-option', 'A learner needs a name and a load function.');
  }
  registered.set(learner.name, learner);
}

/** The learner of this name: one of `builtIn`, or else a registered one. */
export function findLearner<T extends LearnerRuntime>(
  name: string,
  builtIn: readonly T[],
): T | LearnerRuntime {
  const found = builtIn.find((learner) => learner.name === name) ?? registered.get(name);
  if (found) return found;
  const hint = suggestName(name, [...builtIn.map((learner) => learner.name), ...registered.keys()]);
  throw new HmError(
    'invalid-option',
    `There is no learner ${describeValue(name)}. ${hint} Pass one of your own to registerLearner first.`,
  );
}
