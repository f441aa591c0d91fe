import { endsOf } from '../forward/variables.js';
import { meanOf, meanSlope, toMeans } from '../model/link.js';
import type { Family, Likelihood, ModelState } from '../model/types.js';
import type { Sample } from '../sample.js';
import { addColumns, Design, withCoefficients } from './design.js';

const MAX_STEPS = 25;

/** Newton's method has converged when a step moves no row's log odds or log rate by more than this. */
const SMALL_STEP = 1e-5;

/** A step that moves no row by more changes no variance by a factor of 2, and so always gains. */
const SAFE_STEP = Math.LN2;

/** No row's variance counts as less than this share of the mean's, so that no weight is 0. */
const MIN_VARIANCE = 1e-14;

const surprise = (y: number, mean: number): number =>
  y > 0 ? y * Math.log(y / Math.max(mean, Number.MIN_VALUE * 2 ** 60)) : 0;

function devianceOf(family: Family, y: Float64Array, means: Float64Array, weights: Float64Array) {
  let sum = 0;
  for (let i = 0; i < y.length; i++) {
    const rest = family === 'poisson' ? means[i] - y[i] : surprise(1 - y[i], 1 - means[i]);
    sum += weights[i] * (surprise(y[i], means[i]) + rest);
  }
  return Math.max(0, 2 * sum);
}

/** The intercept alone: the link of the mean, kept finite where y is all 0 or all 1. */
function nullIntercept(family: Family, y: Float64Array, weights: Float64Array): number {
  let [sum, total] = [0, 0];
  for (let i = 0; i < y.length; i++) {
    sum += weights[i] * y[i];
    total += weights[i];
  }
  const log = (value: number): number => (value > 0 ? Math.log(value / total) : -30);
  return family === 'poisson' ? log(sum) : log(sum) - log(total - sum);
}

/** A model's sum of terms in each row, and what Newton's method needs to move it. */
class Rows {
  /** What a whole step would add to each sum. */
  readonly change: Float64Array;
  readonly means: Float64Array;
  /** The weights and the target of the next step. */
  readonly working: Float64Array;
  readonly residuals: Float64Array;
  readonly #sums: Float64Array;
  readonly #leastVariance: number;

  constructor(
    private readonly family: Family,
    private readonly y: Float64Array,
    private readonly weights: Float64Array,
    intercept: number,
  ) {
    const filled = (value: number): Float64Array => new Float64Array(y.length).fill(value);
    this.#sums = filled(intercept);
    this.means = filled(meanOf(family, intercept));
    this.#leastVariance = MIN_VARIANCE * meanSlope(family, this.means[0]);
    [this.change, this.working, this.residuals] = [0, 0, 0].map(filled);
  }

  deviance(): number {
    return devianceOf(this.family, this.y, this.means, this.weights);
  }

  linearise(): void {
    const { family, y, weights, means, working, residuals } = this;
    const least = this.#leastVariance;
    for (let i = 0; i < y.length; i++) {
      const variance = Math.max(least, meanSlope(family, means[i]));
      working[i] = weights[i] * variance;
      residuals[i] = (y[i] - means[i]) / variance;
    }
  }

  /** Sets the means to those after a share of the change. */
  attempt(share: number): void {
    const { change, means } = this;
    const sums = this.#sums;
    for (let i = 0; i < sums.length; i++) means[i] = sums[i] + share * change[i];
    toMeans(this.family, means);
  }

  accept(share: number): void {
    addColumns(this.#sums, this.change, [0], () => share);
  }
}

/** Maximum likelihood by iteratively reweighted least squares, halving a step that overshoots. */
function maximiseLikelihood(
  design: Design,
  terms: number,
  family: Family,
  y: Float64Array,
  weights: Float64Array,
): { coefficients: number[]; likelihood: Likelihood } {
  const intercept = nullIntercept(family, y, weights);
  const rows = new Rows(family, y, weights, intercept);
  const nullDeviance = rows.deviance();
  let coefficients = Array.from({ length: terms }, (_, t) => (t === 0 ? intercept : 0));
  let deviance: number | undefined = nullDeviance;
  let converged = false;
  for (let step = 0; step < MAX_STEPS && !converged; step++) {
    rows.linearise();
    const move = design.step(rows.residuals, rows.working);
    const [low, high] = endsOf(design.sums(move, rows.change));
    const size = Math.max(-low, high);
    converged = size <= SMALL_STEP;
    const before = size > SAFE_STEP ? (deviance ?? rows.deviance()) : Infinity;
    let share = 1;
    for (; ; share /= 2) {
      rows.attempt(share);
      deviance = share * size > SAFE_STEP ? rows.deviance() : undefined;
      if (deviance === undefined || deviance <= before * (1 + 1e-12)) break;
    }
    rows.accept(share);
    coefficients = coefficients.map((value, t) => value + share * move[t]);
  }
  // A mean that rounds to 1 leaves no residual, so the steps end although the best value is infinite.
  if (family === 'binomial' && rows.means.every((mean) => mean === 1)) converged = false;
  return {
    coefficients,
    likelihood: { deviance: deviance ?? rows.deviance(), nullDeviance, converged },
  };
}

/** Fits a logistic or Poisson model on the terms that least squares chose, as earth does. */
export function withLikelihood(
  states: readonly ModelState[],
  sample: Sample,
  family: Family,
): ModelState[] {
  const { kept, rows } = states[0];
  const design = new Design(states[0], sample.columns, rows);
  const weights = sample.weights ?? new Float64Array(rows).fill(1);
  return states.map((state, r) => {
    const y = sample.responses[r];
    const fit = maximiseLikelihood(design, kept.length, family, y, weights);
    return { ...withCoefficients(state, fit.coefficients), family, likelihood: fit.likelihood };
  });
}
