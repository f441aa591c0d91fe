import {
  check,
  readOptions,
  readVector,
  regressionMetrics,
  type Metrics,
  type Target,
} from '@hm/core';

export interface ScoreOptions {
  /** A forecast within this distance of the actual value, in its units, is a hit. */
  band?: number;
  /** For each row, the last value known when it was forecast. */
  last?: Target;
}

export interface ForecastScore extends Metrics {
  /** 1 − MAE / |mean of the actual values|. `null` where they are all 0, or have both signs. */
  accuracy: number | null;
  /** The share of forecasts within `band`. `null` without one. */
  hitRate: number | null;
  /**
   * Of the rows that moved from `last`, the share forecast to move that way. A forecast of no move
   * counts as half, so chance scores 0.5. `null` without `last`, or if no row moved.
   */
  direction: number | null;
}

/**
 * Scores forecasts. Rows without both an actual value and a forecast are left out.
 *
 * `accuracy` is 1 − MAE / |mean|, and is not given for a target with both signs. `direction` is the
 * share of moves away from `last` that were forecast the right way, with a forecast of no move as
 * half, so chance scores 0.5. A figure that cannot be given is `null`.
 *
 * @example
 * scoreForecasts([2, 4], [2, 3], { band: 0.5 }); // { mae: 0.5, hitRate: 0.5, accuracy: 0.83, … }
 */
export function scoreForecasts(
  actual: Target,
  predicted: Target,
  options: ScoreOptions = {},
): ForecastScore {
  const { band, last } = readOptions<ScoreOptions>('scoreForecasts', options, {
    band: check.number({ min: 0 }),
    last: check.list(),
  });
  const truth = readVector(actual, 'actual', { missing: true });
  const rules = { rows: truth.length, missing: true };
  const forecast = readVector(predicted, 'predicted', rules);
  const before = last && readVector(last, 'last', rules);
  const metrics = regressionMetrics(truth, forecast);
  let sum = 0;
  let sizes = 0;
  let hits = 0;
  let moves = 0;
  let agreed = 0;
  for (let i = 0; i < truth.length; i++) {
    const value = truth[i];
    const size = Math.abs(forecast[i] - value);
    if (Number.isNaN(size)) continue;
    sum += value;
    sizes += Math.abs(value);
    // 0.4 − 0.3 is a little over 0.1 in binary, and still a hit.
    if (size <= (band ?? 0) + 1e-14 * (Math.abs(value) + size)) hits++;
    const move = before ? Math.sign(value - before[i]) : 0;
    if (!before || !move) continue;
    moves++;
    agreed += (1 + move * Math.sign(forecast[i] - before[i])) / 2;
  }
  return {
    ...metrics,
    accuracy:
      sum === 0 || Math.abs(sum) < sizes ? null : 1 - metrics.mae / Math.abs(sum / metrics.count),
    hitRate: band === undefined ? null : hits / metrics.count,
    direction: moves === 0 ? null : agreed / moves,
  };
}
