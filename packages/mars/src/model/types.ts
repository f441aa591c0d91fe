import type { Schema } from '@hm/core';

/** One input's part in a term. */
export interface Factor<Name extends string = string> {
  readonly variable: Name;
  /** The variable's position among the model's inputs. */
  readonly index: number;
  /** `above` is max(0, x − knot), `below` is max(0, knot − x) and `linear` is x − knot. */
  readonly kind: 'above' | 'below' | 'linear';
  /** In the input's units. For a `linear` factor, the input's training minimum. */
  readonly knot: number;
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
}

/** The training error of a model refitted without one of its terms. */
export interface TermCost<Name extends string = string> {
  readonly term: Term<Name>;
  readonly rss: number;
  /** `rss` over the number of rows. */
  readonly mse: number;
  readonly gcv: number;
}

/** A factor as it is stored: its variable's name stands in the schema. */
export type StoredFactor = Omit<Factor, 'variable'>;

/** A term that pruning kept, as it is stored. */
export interface KeptTerm {
  /** Its position in `forwardTerms`. */
  readonly term: number;
  readonly coefficient: number;
  /** How much the residual sum of squares rises when the model is refitted without it. */
  readonly cost: number;
}

/** All that a model is. Everything else that it reports follows from this. */
export interface ModelState {
  readonly inputs: Schema;
  readonly forwardTerms: readonly (readonly StoredFactor[])[];
  readonly kept: readonly KeptTerm[];
  /** One entry a size, from the intercept alone up. */
  readonly path: readonly Omit<PruningStep, 'gcv'>[];
  readonly rows: number;
  readonly penalty: number;
  readonly stopReason: StopReason;
}
