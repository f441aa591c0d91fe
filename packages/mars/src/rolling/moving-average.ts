import { check, readOptions, readVector, type Target } from '@hm/core';
import { AVERAGE_OF } from './options.js';
import { replay, replayChecks, type ReplayOptions } from './replay.js';

/** The options of {@link movingAverageForecast}. */
export interface MovingAverageOptions extends ReplayOptions {
  /** How many of the latest known results to average; 1 repeats the last value. @defaultValue 5 */
  window?: number;
}

/** A sum that keeps what rounding drops (Neumaier), so that a vast value leaves no trace when taken out. */
class RunningSum {
  #sum = 0;
  #dropped = 0;

  get value(): number {
    return this.#sum + this.#dropped;
  }

  add(term: number): void {
    const before = this.#sum;
    const sum = (this.#sum += term);
    this.#dropped += Math.abs(before) >= Math.abs(term) ? before - sum + term : term - sum + before;
  }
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
  const sum = new RunningSum();
  const isCounted = new Uint8Array(results.length);
  // Rows before `oldest` have left the window, or would be too old to enter it.
  let [count, oldest] = [0, 0];
  const predicted = replay(results.length, timing, {
    arrive(row) {
      if (Number.isNaN(results[row]) || row < oldest) return;
      isCounted[row] = 1;
      sum.add(results[row]);
      if (count < window) count++;
      else {
        while (!isCounted[oldest]) oldest++;
        sum.add(-results[oldest++]);
      }
    },
    forecast: () => sum.value / count,
  });
  return { predicted };
}
