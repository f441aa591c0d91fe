import type { Sample } from '../fit/sample.js';
import { meanOf, meanSlope, toMeans } from '../model/link.js';
import type { Family, Likelihood, ModelState } from '../model/types.js';
import { Design, withCoefficients } from './design.js';

const MOST_STEPS = 25;
const MOST_HALVINGS = 30;

/** Newton's method has converged when a step moves no row's log odds or log rate by more than this. */
const SMALL_STEP = 1e-5;

/** No row's variance counts as less than this share of the mean's, so that no weight is 0. */
const LEAST_VARIANCE = 1e-14;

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

/** Maximum likelihood by iteratively reweighted least squares, halving a step that overshoots. */
function maximiseLikelihood(
  design: Design,
  terms: number,
  family: Family,
  y: Float64Array,
  weights: Float64Array,
): { coefficients: number[]; likelihood: Likelihood } {
  const evaluate = (coefficients: number[]) => {
    const means = toMeans(family, design.sums(coefficients));
    return { coefficients, means, deviance: devianceOf(family, y, means, weights) };
  };
  const intercept = nullIntercept(family, y, weights);
  const least = LEAST_VARIANCE * meanSlope(family, meanOf(family, intercept));
  let fit = evaluate(Array.from({ length: terms }, (_, t) => (t === 0 ? intercept : 0)));
  const nullDeviance = fit.deviance;
  const working = new Float64Array(y.length);
  const residuals = new Float64Array(y.length);
  let converged = false;
  for (let step = 0; step < MOST_STEPS && !converged; step++) {
    const { coefficients, means, deviance } = fit;
    for (let i = 0; i < y.length; i++) {
      const variance = Math.max(least, meanSlope(family, means[i]));
      working[i] = weights[i] * variance;
      residuals[i] = (y[i] - means[i]) / variance;
    }
    const move = design.solve([residuals], working)[0].coefficients;
    converged = design.sums(move).every((change) => Math.abs(change) <= SMALL_STEP);
    for (let halvings = 0; halvings < MOST_HALVINGS; halvings++) {
      const next = evaluate(coefficients.map((value, t) => value + move[t] / 2 ** halvings));
      if (!converged && !(next.deviance <= deviance * (1 + 1e-12))) continue;
      fit = next;
      break;
    }
  }
  const { coefficients, deviance, means } = fit;
  // A mean that rounds to 1 leaves no residual, so the steps end although the best value is infinite.
  if (family === 'binomial' && means.every((mean) => mean === 1)) converged = false;
  return { coefficients, likelihood: { deviance, nullDeviance, converged } };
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
