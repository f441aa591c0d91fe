import type { Schema } from '@hm/core';

/** A hinge or a straight line in a numeric input. A missing value counts as the input's median. */
export interface SlopeShape {
  /** `above` is max(0, x − knot), `below` is max(0, knot − x) and `linear` is x − knot. */
  readonly kind: 'above' | 'below' | 'linear';
  /** In the input's units. For a `linear` factor, the input's training minimum. */
  readonly knot: number;
  /** In the cubic form, the two values between which the hinge's corner is rounded. */
  readonly sides?: readonly [number, number];
}

/** 1 where a numeric input is missing, or where it is present, and else 0. */
export interface GapShape {
  readonly kind: 'missing' | 'present';
}

/** 1 where a category has one of some levels, and 0 at its other levels. */
export interface SubsetShape {
  readonly kind: 'in';
  readonly levels: readonly string[];
  /** Its value where the level is missing or was not seen in training. */
  readonly otherwise: number;
}

/** One input's part in a term. */
export type Factor<Name extends string = string> = {
  readonly variable: Name;
  /** The variable's position among the model's inputs. */
  readonly index: number;
} & (SlopeShape | GapShape | SubsetShape);

/** What is modelled: a number, a probability (logistic) or a rate of counts (log-linear). */
export type Family = 'gaussian' | 'binomial' | 'poisson';

/** What training saw of an input. */
export type InputRange<Name extends string = string> = {
  readonly variable: Name;
  readonly hasMissing: boolean;
} & (
  | { readonly min: number; readonly max: number; readonly median: number }
  | { readonly levels: readonly string[]; readonly commonest: string }
);

/** How the coefficients of a logistic or Poisson model fit. */
export interface Likelihood {
  readonly deviance: number;
  /** The deviance of the intercept alone. */
  readonly nullDeviance: number;
  /** False where some coefficient has no finite best value, as when a term separates the classes. */
  readonly converged: boolean;
}

/** A coefficient times the product of some factors. The intercept has none. */
export interface Term<Name extends string = string> {
  readonly coefficient: number;
  readonly factors: readonly Factor<Name>[];
}

/** Why the forward pass ended, each in the words of the summary. */
export const STOP_REASONS = {
  'max-terms': 'it reached maxTerms',
  'small-gain': 'the next step gained less R² than the threshold',
  'good-fit': 'R² came within the threshold of 1',
  'no-candidate': 'no further term improved the fit',
  'too-few-rows': 'there were too few rows for more terms',
} as const;

/** Why the forward pass ended. */
export type StopReason = keyof typeof STOP_REASONS;

/** The best model of one size that pruning met. */
export interface PruningStep {
  /** Positions in the model's `forwardTerms`. */
  readonly terms: readonly number[];
  readonly rss: number;
  readonly gcv: number;
  /** With `prune: 'cv'`, the mean squared error on held-out rows at this size. */
  readonly cv?: number;
}

/** The training error of a model refitted without one of its terms. */
export interface TermCost<Name extends string = string> {
  readonly term: Term<Name>;
  readonly rss: number;
  /** `rss` over the number of rows. */
  readonly mse: number;
  readonly gcv: number;
}

/** A factor as it is stored: its variable's name and its levels' names stand in the schema. */
export type StoredFactor = { readonly index: number } & (
  SlopeShape | GapShape | (Omit<SubsetShape, 'levels'> & { readonly codes: readonly number[] })
);

export interface StoredTerm {
  readonly coefficient: number;
  readonly factors: readonly StoredFactor[];
}

/** A term that pruning kept, as it is stored. */
export interface KeptTerm extends StoredTerm {
  /** How much the residual sum of squares rises when the model is refitted without it. */
  readonly cost: number;
}

/** What training saw of a column of numbers, or of a category's codes. */
export interface Domain {
  readonly min: number;
  readonly max: number;
  /** The median, or the commonest code. */
  readonly typical: number;
  readonly hasMissing: boolean;
}

/** What prediction intervals come from. */
export interface NoiseModel {
  /** The logarithm of the errors' size, in the model's inputs and, after them, its prediction. */
  readonly terms: readonly StoredTerm[];
  readonly predictions: Domain;
  /** Evenly spaced quantiles, from 0 to 1, of the out-of-fold errors over that size. */
  readonly errors: readonly number[];
}

/** All that a model is. Everything else that it reports follows from this. */
export interface ModelState {
  readonly inputs: Schema;
  readonly domains: readonly Domain[];
  readonly forwardTerms: readonly (readonly StoredFactor[])[];
  readonly kept: readonly KeptTerm[];
  /** One entry a size, from the intercept alone up. */
  readonly path: readonly Omit<PruningStep, 'gcv'>[];
  readonly rss: number;
  readonly rows: number;
  readonly penalty: number;
  readonly stopReason: StopReason;
  readonly family: Family;
  readonly clamp: boolean;
  readonly likelihood?: Likelihood;
  /** For the Huber loss, the robust standard deviation of the residuals. */
  readonly robustScale?: number;
  readonly noise?: NoiseModel;
}
