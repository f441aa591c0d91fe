import { median, NORMAL_MAD, pseudoObservations, quantiles } from '@hm/core';
import type { ModelState } from '../model/types.js';
import type { FitSettings } from '../options.js';
import type { Sample } from '../sample.js';
import { Design, withCoefficients } from './design.js';

/** How many times the terms are chosen: first without the gross outliers, then from a robust fit. */
export const HUBER_ROUNDS = 3;

/** The most that a row's fit may still move, in robust standard deviations, in early rounds and the last. */
const TOLERANCE = { early: 0.1, last: 1e-4 };
const MAX_STEPS = 50;

interface RobustFit {
  readonly coefficients: number[];
  readonly fitted: Float64Array;
  readonly scale: number;
}

/** Holds y within the range of its middle 80%, widened by that range on each side. */
function withoutGrossOutliers(y: Float64Array): Float64Array {
  const [low, high] = quantiles(y, [0.1, 0.9]);
  const reach = high > low ? high - low : Infinity;
  return y.map((value) => Math.min(high + reach, Math.max(low - reach, value)));
}

/** Huber's M-estimate by reweighting, with the scale taken from the median residual at each step. */
function minimiseHuber(
  design: Design,
  start: ModelState,
  y: Float64Array,
  weights: Float64Array | undefined,
  delta: number,
  tolerance: number,
): RobustFit {
  const [residuals, working] = [y, y].map(({ length }) => new Float64Array(length));
  let before: Float64Array = new Float64Array(y.length);
  let coefficients = start.kept.map(({ coefficient }) => coefficient);
  let fitted = design.sums(coefficients);
  const [low, high] = quantiles(fitted, [0, 1]);
  const rounding = 1e-10 * (high - low) + 8 * Number.EPSILON * Math.max(-low, high);
  for (let step = 0, moved = Infinity; ; step++) {
    for (let i = 0; i < y.length; i++) working[i] = Math.abs((residuals[i] = y[i] - fitted[i]));
    const scale = median(working) / NORMAL_MAD;
    if (scale <= rounding) return { coefficients, fitted, scale: 0 };
    if (moved <= tolerance * scale || step === MAX_STEPS) return { coefficients, fitted, scale };
    for (let i = 0; i < y.length; i++) {
      working[i] =
        (weights ? weights[i] : 1) * Math.min(1, (delta * scale) / Math.abs(residuals[i]));
    }
    const move = design.step(residuals, working);
    coefficients = coefficients.map((value, t) => value + move[t]);
    [before, fitted] = [fitted, design.sums(coefficients, before)];
    moved = 0;
    for (let i = 0; i < y.length; i++) moved = Math.max(moved, Math.abs(fitted[i] - before[i]));
  }
}

/** The response for the next choice of terms. */
function workingResponse(y: Float64Array, { fitted, scale }: RobustFit, delta: number) {
  const limit = delta * scale;
  let inside = 0;
  for (let i = 0; i < y.length; i++) inside += +(Math.abs(y[i] - fitted[i]) <= limit);
  return pseudoObservations(y, fitted, limit, Math.max(1, inside) / y.length);
}

/** Chooses terms and coefficients in turn, so that an outlier steers neither. */
export function fitHuber(
  sample: Sample,
  settings: FitSettings,
  fitShape: (sample: Sample, settings: FitSettings) => ModelState[],
): ModelState[] {
  const { huberDelta: delta = 1.345, prune } = settings;
  const { columns, weights } = sample;
  let responses = sample.responses.map(withoutGrossOutliers);
  for (let round = 1; ; round++) {
    const isLast = round === HUBER_ROUNDS;
    const roundSettings = prune === 'cv' && !isLast ? { ...settings, prune: undefined } : settings;
    const states = fitShape({ ...sample, responses }, roundSettings);
    const design = new Design(states[0], columns, states[0].rows);
    const tolerance = isLast ? TOLERANCE.last : TOLERANCE.early;
    const fits = sample.responses.map((y, r) =>
      minimiseHuber(design, states[r], y, weights, delta, tolerance),
    );
    if (isLast) {
      return fits.map(({ coefficients, scale }, r) => ({
        ...withCoefficients(states[r], coefficients),
        robustScale: scale,
      }));
    }
    responses = fits.map((fit, r) => workingResponse(sample.responses[r], fit, delta));
  }
}
