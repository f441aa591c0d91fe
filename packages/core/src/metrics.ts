import { HmError } from './error.js';
import type { Target } from './input/types.js';
import { readVector } from './input/vectors.js';

/** How close forecasts came, in the target's units. */
export interface Metrics {
  /** The rows scored: those with both an actual value and a forecast. */
  count: number;
  /** Mean absolute error. */
  mae: number;
  /** Root mean squared error. */
  rmse: number;
  /** The mean of forecast minus actual. */
  bias: number;
  /** 1 − squared error / variance. For constant actual values: 1 if forecast exactly, else 0. */
  r2: number;
}

/**
 * Scores forecasts. Rows where either value is missing are left out.
 *
 * @example
 * regressionMetrics([1, 2, 3], [NaN, 2, 5]).mae; // 1
 */
export function regressionMetrics(actual: Target, predicted: Target): Metrics {
  const truth = readVector(actual, 'actual', { missing: true });
  const forecast = readVector(predicted, 'predicted', { rows: truth.length, missing: true });
  let count = 0;
  let sum = 0;
  let absolute = 0;
  let squared = 0;
  // The actual values are summed from the first of them, so that a large mean costs no digits.
  let origin = 0;
  let offsets = 0;
  let spread = 0;
  for (let i = 0; i < truth.length; i++) {
    const error = forecast[i] - truth[i];
    if (Number.isNaN(error)) continue;
    if (count++ === 0) origin = truth[i];
    sum += error;
    absolute += Math.abs(error);
    squared += error * error;
    const offset = truth[i] - origin;
    offsets += offset;
    spread += offset * offset;
  }
  if (count === 0) {
    throw new HmError('missing-value', 'No row has both an actual value and a forecast to score.');
  }
  spread -= (offsets * offsets) / count;
  return {
    count,
    mae: absolute / count,
    rmse: Math.sqrt(squared / count),
    bias: sum / count,
    r2: spread > 0 ? 1 - squared / spread : Number(squared === 0),
  };
}
