import { check, readOptions, readVector, type Target } from '@hm/core';
import { AVERAGE_OF } from './options.js';
import { RecentResults } from './recent.js';
import { replay, replayChecks, type ReplayOptions } from './replay.js';

/** The options of {@link movingAverageForecast}. */
export interface MovingAverageOptions extends ReplayOptions {
  /** How many of the latest known results to average; 1 repeats the last value. @defaultValue 5 */
  window?: number;
}

/**
 * The paper's baseline: each row's forecast is the mean of the latest results known before it.
 * Missing results are passed over. It is `NaN` before `start` and before the first result.
 *
 * @example
 * movingAverageForecast([1, 3, 8], { window: 2 }).predicted; // NaN, 1, 2
 */
export function movingAverageForecast(
  y: Target,
  options: MovingAverageOptions = {},
): { predicted: Float64Array } {
  const { window = AVERAGE_OF, ...timing } = readOptions<MovingAverageOptions>(
    'movingAverageForecast',
    options,
    { ...replayChecks(), window: check.integer({ min: 1 }) },
  );
  const results = readVector(y, 'y', { missing: true });
  const recent = new RecentResults(window);
  const predicted = replay(results.length, timing, {
    arrive(row) {
      if (!Number.isNaN(results[row])) recent.add(row, results[row]);
    },
    forecast: () => recent.mean(window),
  });
  return { predicted };
}
