import { check, readOptions, readVector, type Target } from '@hm/core';
import { AVERAGE_OF } from './options.js';
import { replay, replayChecks, type ReplayOptions } from './replay.js';

/** The options of {@link movingAverageForecast}. */
export interface MovingAverageOptions extends ReplayOptions {
  /** How many of the latest known results to average; 1 repeats the last value. @defaultValue 5 */
  window?: number;
}

/** A sum that keeps what rounding drops (Neumaier), so that it does not drift as terms come and go. */
class RunningSum {
  #sum = 0;
  #dropped = 0;
  /** The sum of the terms' sizes, and the most that it has been. */
  #size = 0;
  #peak = 0;

  /** Whether terms that have gone were so vast that their rounding may show beside the rest. */
  get isSwamped(): boolean {
    return this.#size < 1e-8 * this.#peak || this.#size === Infinity;
  }

  get value(): number {
    return this.#sum + this.#dropped;
  }

  /** With a `sign` of −1, takes out a value that was added. */
  add(value: number, sign = 1): void {
    this.#size += sign * Math.abs(value);
    this.#peak = Math.max(this.#peak, this.#size);
    const term = sign * value;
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
  let sum = new RunningSum();
  const isCounted = new Uint8Array(results.length);
  // Rows before `oldest` have left the window, or would be too old to enter it.
  let [count, oldest, newest] = [0, 0, 0];
  const predicted = replay(results.length, timing, {
    arrive(row) {
      if (Number.isNaN(results[row]) || row < oldest) return;
      isCounted[row] = 1;
      newest = Math.max(newest, row);
      sum.add(results[row]);
      if (count < window) {
        count++;
        return;
      }
      while (!isCounted[oldest]) oldest++;
      sum.add(results[oldest++], -1);
      if (!sum.isSwamped) return;
      sum = new RunningSum();
      for (let i = oldest; i <= newest; i++) if (isCounted[i]) sum.add(results[i]);
    },
    forecast: () => sum.value / count,
  });
  return { predicted };
}
