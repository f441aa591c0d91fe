import * as check from './check.js';
import { HmError } from './error.js';
import { quantilesInPlace } from './quantile.js';
import { readOptions } from './options.js';
import type { Target } from './input/types.js';
import { momentsOf, readSample } from './sample.js';

export interface HistogramOptions {
  /** How many bins. Default: the larger of Sturges' and Freedman and Diaconis' counts, at most 200. */
  bins?: number;
  /** The left edge of the first bin. Default: the least value. */
  min?: number;
  /** The right edge of the last bin. Default: the greatest value. */
  max?: number;
}

/** Bin `i` holds the values from `edges[i]` up to `edges[i + 1]`. The last includes its right edge. */
export interface Histogram {
  edges: number[];
  counts: number[];
  /** Values beyond `min` and `max`. */
  outside: number;
}

function defaultBins(values: Float64Array, range: number): number {
  const [lower, upper] = quantilesInPlace(values, [0.25, 0.75]);
  const freedman = upper > lower ? (range * Math.cbrt(values.length)) / (2 * (upper - lower)) : 0;
  return Math.min(200, Math.ceil(Math.max(Math.log2(values.length) + 1, freedman)));
}

/**
 * Counts values in bins of equal width, as `numpy.histogram` does. Missing values are skipped.
 *
 * @example
 * histogram([1, 2, 2, 5], { bins: 2 }); // { edges: [1, 3, 5], counts: [3, 1], outside: 0 }
 */
export function histogram(values: Target, options: HistogramOptions = {}): Histogram {
  const given = readOptions<HistogramOptions>('histogram', options, {
    bins: check.integer({ min: 1, max: 1_000_000 }),
    min: check.number(),
    max: check.number(),
  });
  const sample = readSample(values, 'A histogram');
  let { min, max } = { ...momentsOf(sample), ...given };
  if (min > max) {
    throw new HmError('invalid-option', `A histogram's min, ${min}, is above its max, ${max}.`);
  }
  if (min === max) {
    const margin = Math.max(0.5, Math.abs(min) * 1e-9);
    [min, max] = [min - margin, max + margin];
  }
  const bins = given.bins ?? defaultBins(sample, max - min);
  const width = (max - min) / bins;
  const edges = Array.from({ length: bins + 1 }, (_, i) => (i < bins ? min + i * width : max));
  const counts = new Array<number>(bins).fill(0);
  let outside = 0;
  for (let i = 0; i < sample.length; i++) {
    const value = sample[i];
    if (value < min || value > max) outside++;
    else {
      // The division can round a value across an edge, so the edges have the last word.
      let bin = Math.min(bins - 1, Math.floor((value - min) / width) || 0);
      while (value < edges[bin]) bin--;
      while (bin < bins - 1 && value >= edges[bin + 1]) bin++;
      counts[bin]++;
    }
  }
  return { edges, counts, outside };
}
