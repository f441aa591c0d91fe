import { check, type OptionShape, type ProgressOptions } from '@hm/core';

/** What shapes a MARS model. Below, p counts the inputs that vary and are not copies of another. */
export interface MarsSettings {
  /** The most inputs in one term: the paper's I, earth's `degree`. @defaultValue 1 */
  maxDegree?: number;
  /**
   * The size at which the forward pass ends, counting the intercept and two for every step: the
   * paper's M_F, earth's `nk`. @defaultValue min(200, max(20, 2p)) + 1
   */
  maxTerms?: number;
  /** The most terms left after pruning, intercept included: earth's `nprune`. @defaultValue maxTerms */
  maxKept?: number;
  /** What GCV charges for a knot: the paper's d. @defaultValue 2, or 3 when maxDegree is above 1 */
  penalty?: number;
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
  /** How the size is chosen: by least GCV, or `'none'` for as many terms as allowed. @defaultValue 'gcv' */
  prune?: 'gcv' | 'none';
}

/** The options of {@link fitMars}. Progress counts steps of the forward pass. */
export interface MarsOptions extends MarsSettings, ProgressOptions {
  /** How much each row counts. A weight of 0 is the same as no row. @defaultValue all 1 */
  weights?: ArrayLike<number>;
}

/** Settings with their defaults filled in. The default `minSpan` differs from parent to parent. */
export type ResolvedSettings = Required<Omit<MarsSettings, 'minSpan'>> &
  Pick<MarsSettings, 'minSpan'>;

/** The most terms that may be asked for. Pruning takes time in proportion to their cube. */
const MOST_TERMS = 2001;

/** Friedman's α: the accepted chance that a knot chases a run of same-signed noise. */
const RUN_CHANCE = 0.05;

export function settingChecks(): OptionShape<MarsSettings> {
  return {
    maxDegree: check.integer({ min: 1 }),
    maxTerms: check.integer({ min: 1, max: MOST_TERMS }),
    maxKept: check.integer({ min: 1 }),
    penalty: check.number({ min: 0 }),
    threshold: check.number({ min: 0, below: 1 }),
    minSpan: check.integer({ min: 1 }),
    endSpan: check.integer({ min: 1 }),
    autoLinear: check.boolean,
    prune: check.oneOf('gcv', 'none'),
  };
}

export function resolveSettings(settings: MarsSettings, inputs: number): ResolvedSettings {
  const maxDegree = settings.maxDegree ?? 1;
  const maxTerms = settings.maxTerms ?? Math.min(200, Math.max(20, 2 * inputs)) + 1;
  return {
    maxDegree,
    maxTerms,
    maxKept: Math.min(settings.maxKept ?? maxTerms, maxTerms),
    penalty: settings.penalty ?? (maxDegree > 1 ? 3 : 2),
    threshold: settings.threshold ?? 1e-3,
    minSpan: settings.minSpan,
    endSpan: settings.endSpan ?? Math.floor(3 - Math.log2(RUN_CHANCE / Math.max(1, inputs))),
    autoLinear: settings.autoLinear ?? true,
    prune: settings.prune ?? 'gcv',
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
