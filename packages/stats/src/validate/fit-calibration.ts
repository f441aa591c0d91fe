import { check, HmError, IndexSorter, readOptions, type Labels, type Target } from '@hm/core';
import { solveRidge } from '../numeric/cholesky.js';
import { centered, scaleOf, total } from '../numeric/moments.js';
import { Calibration, type IsotonicCurve, type PlattCurve } from './calibration.js';
import { classOrderCheck, oneVersusRest, readScored, type ClassOrderOptions } from './labels.js';

export interface CalibrationOptions extends ClassOrderOptions {
  /** A logistic curve, or any rising one, which needs about a thousand rows. Default: `'platt'`. */
  method?: 'platt' | 'isotonic';
}

/** Scores closer than this are one point, as in scikit-learn. */
const RESOLUTION = 1e-15;

/** Newton's method ends when a step promises less than this fall in the loss of a row. */
const TOLERANCE = 1e-13;
const MAX_STEPS = 100;

/** The least-squares rising fit to outcomes of 0 or 1, by pooling adjacent violators. */
function fitIsotonic(scores: Float64Array, outcomes: Uint8Array): IsotonicCurve {
  const order = new IndexSorter().argsort(scores);
  const pools: { low: number; high: number; sum: number; count: number }[] = [];
  for (let i = 0; i < order.length;) {
    const score = scores[order[i]];
    let [low, sum, count] = [score, 0, 0];
    for (; i < order.length && scores[order[i]] - score < RESOLUTION; i++, count++) {
      sum += outcomes[order[i]];
    }
    for (let last; (last = pools.at(-1)) && last.sum * count >= sum * last.count; pools.pop()) {
      low = last.low;
      sum += last.sum;
      count += last.count;
    }
    pools.push({ low, high: score, sum, count });
  }
  const points = pools.flatMap(({ low, high, sum, count }) =>
    (low < high ? [low, high] : [low]).map((score) => ({ score, probability: sum / count })),
  );
  return {
    scores: points.map(({ score }) => score + 0),
    probabilities: points.map(({ probability }) => probability),
  };
}

/** The cross-entropy of the logistic of `intercept + slope × x`, and Newton's step from there. */
function newtonAt(x: Float64Array, targets: Float64Array, intercept: number, slope: number) {
  let [loss, g0, g1, h00, h01, h11] = [0, 0, 0, 0, 0, 0];
  for (let i = 0; i < x.length; i++) {
    const margin = intercept + slope * x[i];
    const small = Math.exp(-Math.abs(margin));
    const probability = (margin > 0 ? 1 : small) / (1 + small);
    const error = probability - targets[i];
    const curvature = probability * (1 - probability);
    loss += Math.max(margin, 0) + Math.log(1 + small) - targets[i] * margin;
    g0 += error;
    g1 += error * x[i];
    h00 += curvature;
    h01 += curvature * x[i];
    h11 += curvature * x[i] * x[i];
  }
  const hessian = Float64Array.of(h00, h01, h01, h11);
  const step = solveRidge(hessian, Float64Array.of(-g0, -g1), () => 0);
  return { intercept, slope, loss, step, gain: -g0 * step[0] - g1 * step[1] };
}

/** Platt's (1999) logistic fit. Its targets lie just inside 0 and 1, so that it is always finite. */
function fitPlatt(scores: Float64Array, outcomes: Uint8Array): PlattCurve {
  const { centre, spread } = scaleOf(scores);
  const factor = spread && Math.min(1 / spread, 1e300);
  const x = centered(scores, centre, factor);
  const ones = total(outcomes);
  const zeros = outcomes.length - ones;
  const levels = [1 / (zeros + 2), (ones + 1) / (ones + 2)];
  const targets = new Float64Array(x.length);
  for (let i = 0; i < x.length; i++) targets[i] = levels[outcomes[i]];

  let best = newtonAt(x, targets, Math.log((ones + 1) / (zeros + 1)), 0);
  for (let round = 0, length = 1; round < MAX_STEPS && best.gain > TOLERANCE * x.length; round++) {
    const { intercept, slope, step } = best;
    const next = newtonAt(x, targets, intercept + length * step[0], slope + length * step[1]);
    if (next.loss <= best.loss) [best, length] = [next, 1];
    else length /= 2;
  }
  return { centre: centre + 0, intercept: best.intercept, slope: best.slope * factor };
}

/**
 * Learns which probability a classifier's score stands for, as scikit-learn's
 * `CalibratedClassifierCV` does. Use scores of rows that the classifier was not fitted on: margins
 * or probabilities, in the layout of {@link logLoss}.
 *
 * @example
 * const calibration = fitCalibration(heldOutProbabilities, labels, { method: 'isotonic' });
 * calibration.calibrate(grade.predictProbabilities(x));
 */
export function fitCalibration(
  scores: Target,
  labels: Labels,
  options: CalibrationOptions = {},
): Calibration {
  const { method = 'platt', classes } = readOptions<CalibrationOptions>('fitCalibration', options, {
    method: check.oneOf('platt', 'isotonic'),
    classes: classOrderCheck,
  });
  const scored = readScored(labels, scores, classes);
  const { codes, width } = scored;
  if (codes.every((code) => code === codes[0])) {
    throw new HmError(
      'invalid-value',
      'A calibration needs rows of two classes, but all are of one.',
    );
  }
  const curves = oneVersusRest(scored).map(({ code, scores }) => {
    const outcomes = new Uint8Array(codes.length);
    for (let row = 0; row < codes.length; row++) outcomes[row] = Number(codes[row] === code);
    return (method === 'platt' ? fitPlatt : fitIsotonic)(scores, outcomes);
  });
  return new Calibration({ width, curves });
}
