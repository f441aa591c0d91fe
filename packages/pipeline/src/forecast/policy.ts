/**
 * How a sensor turns its members' forecasts and its doubts into what it issues. It is saved with the
 * sensor, so that no later constant changes it. A sensor of format 1 has none of these parts.
 */
export interface Policy {
  readonly blend?: BlendPolicy;
  readonly doubt?: DoubtPolicy;
}

export interface BlendPolicy {
  /** The blend's mean absolute error on the folds, in which the rest is measured. */
  readonly error: number;
  /** How fast the weights follow the results, and over how many results they drift back to equal. */
  readonly rate: number;
  readonly memory: number;
  /** Over how many results a member's recent error is taken. Without it, the weights only move slowly. */
  readonly recent?: number;
  /** A member counts as at most this many errors from the members' median, or twice their usual distance. */
  readonly reach: number;
  /** How far the members usually lie apart, and how much of an interval's width follows that. */
  readonly disagreement: number;
  readonly widthShare: number;
}

/** `missing`, `frozen`: the tag may be anywhere in its usual range. `outside`, `unseen`: the model has not met it. */
export type DoubtKind = 'missing' | 'frozen' | 'outside' | 'unseen';

export interface DoubtPolicy {
  /** The root mean square errors of the blend and of the last value, on the folds. */
  readonly error: number;
  readonly baselineError: number;
  /** Doubts degrade a forecast once they could move it by this share of its error. */
  readonly matters: number;
  /** By kind, how many times as far a doubt can move a forecast as the loss of its tag does. */
  readonly sizes: Readonly<Record<DoubtKind, number>>;
}
