import type { Check } from '@hm/core';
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
  /** The inputs that describe the plant's present state: those, and then the tags' lags and averages. */
  readonly conditions: readonly string[];
  /** Each event's time, in usual steps between events; and a day in those steps, if there are several in one. */
  readonly times: Float64Array;
  readonly day?: number;
  readonly seed: number;
  /** Says when training has been cancelled, for a fit that can stop early. */
  readonly signal?: AbortSignal;
  /** In a tuning trial: what the learner's `prepare` gave for these events. */
  readonly prepared?: unknown;
}

/** The events to forecast. */
export interface LearnerQuery {
  readonly x: Inputs;
  readonly rows: number;
  readonly times: Float64Array;
  /** The last known target of each. */
  readonly last: Float64Array;
  /** The targets known to a row, up to 32, the latest first. */
  targetsBefore(row: number): Float64Array;
  /** The inputs of those same events, and how many events later than the latest of them the row is. */
  inputsBefore(row: number): { x: Inputs; steps: number };
}

/** How a learner goes on learning between refits. The sensor holds its belief, and gives it each result once. */
export interface OnlineLearning {
  /** Whether its forecast lets go of a result as that ages, and so holds however old the last one is. */
  readonly allowsForAge: boolean;
  /** What it needs of each event, to forecast it and later to learn from it. */
  rowsOf(query: LearnerQuery): Float64Array[];
  /** A new belief: a copy of one, whether saved or not, or else that which its fit left. */
  start(from?: unknown): unknown;
  forecast(belief: unknown, row: Float64Array): number;
  /** Changes a belief in place. */
  observe(belief: unknown, row: Float64Array, y: number): void;
  /** A belief as data that JSON can hold, and the check of such data when it is loaded. */
  save(belief: unknown): unknown;
  check: Check<unknown>;
}

/** A fitted learner. */
export interface Predictor {
  /** One forecast a row, each independent of the other rows. */
  predict(query: LearnerQuery): Float64Array;
  readonly online?: OnlineLearning;
  /** For trees: by input, the total gain of its splits. */
  gain?(): Readonly<Record<string, number>>;
  /** For regression splines: the saved MARS model, and the inputs that its terms use. */
  equation?(): { model: object; inputs: readonly string[] };
}

/** What a sensor needs of a learner to predict. */
export interface LearnerRuntime {
  /** How configs, jobs and saved files name it. */
  readonly name: string;
  /** `false` promises that it never calls `inputsBefore`, so that a forecast needs half the history. */
  readonly readsEarlierInputs?: boolean;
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
  /** Whether it can learn nothing but the level, as one that forecasts from the earlier targets. */
  readonly levelOnly?: boolean;
  /** The options that tuning may set. */
  readonly space?: SearchSpace;
  /** The values of those options without tuning. They are tried first. */
  readonly defaults?: Readonly<Record<string, Choice>>;
  /** Does, once a fold, work that all tuning trials share. It gets the fixed options, and returns plain data. */
  prepare?(data: LearnerData, options: Readonly<Record<string, unknown>>): unknown;
  /** Returns its state, or a promise of it, as data that JSON can hold. */
  fit(data: LearnerData, options: Readonly<Record<string, unknown>>): unknown;
  /** Goes on from a state for so many more rounds, for `refitSensor` with `addTrees`. */
  continueFit?(
    state: unknown,
    data: LearnerData,
    options: Readonly<Record<string, unknown>>,
    rounds: number,
  ): unknown;
}

/** The entries of a record that have these names, in their order. */
export const only = <T>(
  record: Readonly<Record<string, T>>,
  names: readonly string[],
): Record<string, T> => Object.fromEntries(names.map((name) => [name, record[name]]));

/** The part of a built-in learner that only training loads. */
export type Trainer = Omit<Learner, keyof LearnerRuntime>;
