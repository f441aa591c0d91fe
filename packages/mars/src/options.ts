import {
  check,
  HmError,
  seedCheck,
  type CategoricalOptions,
  type KnownNames,
  type NamesOf,
  type OptionShape,
  type ProgressOptions,
} from '@hm/core';
import type { Family } from './model/types.js';

/** How large a model is. Below, p counts the inputs that vary and are not copies of another. */
export interface SizeSettings {
  /**
   * The size at which the forward pass ends, counting the intercept and two for every step: the
   * paper's M_F, earth's `nk`. @defaultValue min(200, max(20, 2p)) + 1
   */
  maxTerms?: number;
  /** The most terms left after pruning, intercept included: earth's `nprune`. @defaultValue maxTerms */
  maxKept?: number;
  /** What GCV charges for a knot: the paper's d. @defaultValue 2, or 3 when maxDegree is above 1 */
  penalty?: number;
}

/** Which terms the forward pass may find. Inputs without names are `x0`, `x1` and so on. */
export interface SearchSettings<Name extends string = string> extends CategoricalOptions<Name> {
  /** The most inputs in one term: the paper's I, earth's `degree`. @defaultValue 1 */
  maxDegree?: number;
  /** The most factors of one input in one term: the paper's S. @defaultValue 1 */
  maxSelfInteraction?: number;
  /** The forward pass ends when R² gains less than this, or comes this near to 1. @defaultValue 0.001 */
  threshold?: number;
  /** Every how many rows a knot is tried. @defaultValue Friedman's rule, from p and the parent's rows */
  minSpan?: number;
  /**
   * The fewest rows on each side of a knot; three times as many inside an interaction.
   * @defaultValue ⌊3 − log2(0.05 / p)⌋
   */
  endSpan?: number;
  /**
   * Whether an input that no knot improves on enters as a straight line. If not, it enters as a
   * hinge at its training minimum, which is flat below that. @defaultValue true
   */
  autoLinear?: boolean;
  /** Inputs that enter only as straight lines, or `true` for all. @defaultValue none */
  linear?: boolean | readonly Name[];
  /** Inputs that share a term with no other. @defaultValue none */
  additive?: readonly Name[];
  /** Groups of inputs. Inputs share a term only if one group holds them all. @defaultValue any may */
  interactions?: readonly (readonly Name[])[];
  /** The gain of an input that no term has yet is divided by 1 plus this. @defaultValue 0 */
  newVariablePenalty?: number;
  /** Fast MARS: how many of the most promising parent terms a step searches. @defaultValue all */
  maxParents?: number;
}

/** What shapes a MARS model. It is plain data, so it can be saved or sent to a worker. */
export interface MarsSettings<Name extends string = string>
  extends SizeSettings, SearchSettings<Name> {
  /**
   * How the size is chosen: by least GCV, by least cross-validated error, or `'none'` for as many
   * terms as allowed. @defaultValue 'gcv'
   */
  prune?: 'gcv' | 'cv' | 'none';
  /** `'binomial'` is logistic, for y from 0 to 1; `'poisson'` is for counts. @defaultValue 'gaussian' */
  family?: Family;
  /** `'huber'` limits what an outlier in y can do to knots and coefficients. @defaultValue 'squared' */
  loss?: 'squared' | 'huber';
  /** Past how many robust standard deviations the Huber loss turns linear. @defaultValue 1.345 */
  huberDelta?: number;
  /** `'cubic'` rounds the corner of every hinge, so that slopes are continuous. @defaultValue 'linear' */
  form?: 'linear' | 'cubic';
  /** Whether predictions hold each input at the edge of its training range. @defaultValue false */
  clamp?: boolean;
  /** Whether to learn prediction intervals, from out-of-fold errors. @defaultValue false */
  intervals?: boolean;
  /** The folds for `prune: 'cv'` and `intervals`. @defaultValue 5 */
  folds?: number;
  /** How many times the rows are dealt into folds: earth's `ncross`. @defaultValue 1 */
  repeats?: number;
  /** Seeds that dealing. @defaultValue 0 */
  seed?: number;
}

/** What a single fit takes beside its settings. Progress counts steps of all its forward passes. */
export interface FitControls extends ProgressOptions {
  /** Whether a term may be made of these inputs. It is asked about single inputs too. */
  allowed?: (inputs: string[]) => boolean;
}

/**
 * The options of {@link fitMars}.
 *
 * The default `minSpan` is ⌊−log2(−ln 0.95 / (pN)) / 2.5⌋, for p inputs and the N rows where the
 * parent term is positive. With `weights`, RSS is weighted, while n, the spans and medians count
 * the rows whose weight is above 0. Folds each span the range of y.
 *
 * A category is split by cutting its levels in the order of their mean residual, and then moving
 * single levels (Friedman, 1993). Each level past two is charged what it would gain from noise
 * alone, so an identifier stays out. Levels with under 3 rows stay outside the subset, and each
 * side has at least 5 rows. If a category had gaps in training, missing is a level of its own. If
 * not, a missing or unseen level gets the average over the levels.
 *
 * With `loss: 'huber'` the terms are chosen three times, each on a target whose outliers the fit
 * before has clipped. `rss`, `gcv` and `r2` are then those of the clipped target. With a `family`
 * they remain those of least squares.
 *
 * With `form: 'cubic'`, each hinge is rounded after pruning from halfway to the knot before to
 * halfway to the next (Friedman 1991, section 3.7), and the coefficients are fitted again.
 */
export interface MarsOptions<Name extends string = string> extends MarsSettings<Name>, FitControls {
  /** How much each row counts. A weight of 0 is the same as no row. @defaultValue all 1 */
  weights?: ArrayLike<number>;
  /** A number a row that names its fold, in place of `folds`: for blocks of time, or batches. */
  foldIds?: ArrayLike<number>;
}

/** Options whose column names, `Used`, are those of `X`. */
export type MarsOptionsFor<X, Used extends string> = MarsOptions<KnownNames<Used, NamesOf<X>>>;

export type FitSettings = MarsSettings & FitControls;

type Defaulted = Exclude<
  keyof SearchSettings,
  'minSpan' | 'linear' | 'additive' | 'interactions' | 'categorical'
>;

/** What the forward pass and pruning need, with defaults filled in. The default `minSpan` differs from parent to parent. */
export type ResolvedSettings = FitControls &
  Pick<MarsSettings, 'minSpan' | 'additive' | 'interactions' | 'clamp'> &
  Required<SizeSettings & Pick<MarsSettings, Defaulted | 'prune'>>;

/** The most terms that may be asked for. Pruning takes time in proportion to their cube. */
const MAX_TERMS = 2001;

/** Friedman's α: the accepted chance that a knot chases a run of same-signed noise. */
const RUN_CHANCE = 0.05;

export function sizeChecks(): OptionShape<SizeSettings> {
  return {
    maxTerms: check.integer({ min: 1, max: MAX_TERMS }),
    maxKept: check.integer({ min: 1 }),
    penalty: check.number({ min: 0 }),
  };
}

export function searchChecks(): OptionShape<SearchSettings> {
  const count = check.integer({ min: 1 });
  const names = check.array(check.string);
  return {
    categorical: names,
    maxDegree: count,
    maxSelfInteraction: count,
    threshold: check.number({ min: 0, below: 1 }),
    minSpan: count,
    endSpan: count,
    autoLinear: check.boolean,
    linear: (value, path) => (typeof value === 'boolean' ? value : names(value, path)),
    additive: names,
    interactions: check.array(names),
    newVariablePenalty: check.number({ min: 0 }),
    maxParents: count,
  };
}

export function settingChecks(): OptionShape<MarsSettings> {
  return {
    ...sizeChecks(),
    ...searchChecks(),
    prune: check.oneOf('gcv', 'cv', 'none'),
    family: check.oneOf('gaussian', 'binomial', 'poisson'),
    loss: check.oneOf('squared', 'huber'),
    huberDelta: check.number({ above: 0 }),
    form: check.oneOf('linear', 'cubic'),
    clamp: check.boolean,
    intervals: check.boolean,
    folds: check.integer({ min: 2 }),
    repeats: check.integer({ min: 1, max: 1000 }),
    seed: seedCheck,
  };
}

/** Refuses settings that are each valid but cannot go together. */
export function checkCombination({ family = 'gaussian', loss, intervals }: MarsSettings): void {
  if (loss === 'huber' && family !== 'gaussian') {
    throw new HmError('invalid-option', `The Huber loss does not apply to family "${family}".`);
  }
  if (intervals && family === 'binomial') {
    throw new HmError(
      'invalid-option',
      'A logistic model has no prediction intervals: its probability says how sure it is.',
    );
  }
}

export function resolveSettings(settings: FitSettings, inputs: number): ResolvedSettings {
  const maxDegree = settings.maxDegree ?? 1;
  const maxTerms = settings.maxTerms ?? Math.min(200, Math.max(20, 2 * inputs)) + 1;
  return {
    maxDegree,
    maxSelfInteraction: settings.maxSelfInteraction ?? 1,
    maxTerms,
    maxKept: Math.min(settings.maxKept ?? maxTerms, maxTerms),
    penalty: settings.penalty ?? (maxDegree > 1 ? 3 : 2),
    threshold: settings.threshold ?? 1e-3,
    endSpan: settings.endSpan ?? Math.floor(3 - Math.log2(RUN_CHANCE / Math.max(1, inputs))),
    autoLinear: settings.autoLinear ?? true,
    newVariablePenalty: settings.newVariablePenalty ?? 0,
    maxParents: settings.maxParents ?? Infinity,
    prune: settings.prune ?? 'gcv',
    minSpan: settings.minSpan,
    additive: settings.additive,
    interactions: settings.interactions,
    allowed: settings.allowed,
    clamp: settings.clamp,
    onProgress: settings.onProgress,
    signal: settings.signal,
  };
}

/** Where knots may lie among a parent's rows. */
export interface Spans {
  readonly minSpan: number;
  readonly endSpan: number;
}

/** The spans under a parent of `degree` that is positive on `rows` rows (Friedman 1991, eq. 43 and 45). */
export function spansFor(
  settings: ResolvedSettings,
  inputs: number,
  degree: number,
  rows: number,
): Spans {
  const run = -Math.log2(-Math.log(1 - RUN_CHANCE) / (inputs * rows)) / 2.5;
  return {
    minSpan: settings.minSpan ?? Math.max(1, Math.floor(run)),
    endSpan: settings.endSpan * (degree > 0 ? 3 : 1),
  };
}
