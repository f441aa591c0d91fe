import * as check from './check.js';
import { HmError } from './error.js';
import { readOptions } from './options.js';
import { readVector } from './input/vectors.js';
import type { Target } from './input/types.js';
import { firstFrom } from './search.js';
import { momentsOf, readSample, sortedValues } from './sample.js';

export interface DensityOptions {
  /** The kernel's width as a share of the standard deviation, or SciPy's rule for it. Default: `scott`. */
  factor?: 'scott' | 'silverman' | number;
  /** Where to evaluate. Default: 200 points, to three bandwidths beyond the values. */
  at?: Target;
}

export interface Density {
  /** The kernel's standard deviation, in the values' units. */
  bandwidth: number;
  x: Float64Array;
  density: Float64Array;
}

/** Beyond this many bandwidths a kernel is under 1e-17 of its peak. */
const REACH = 9;

/**
 * A Gaussian kernel density estimate, as `scipy.stats.gaussian_kde` gives. Missing values are skipped.
 *
 * @example
 * const { x, density } = kernelDensity(casts.column('Ti').values);
 */
export function kernelDensity(values: Target, options: DensityOptions = {}): Density {
  const { factor = 'scott', at } = readOptions<DensityOptions>('kernelDensity', options, {
    factor: (value, path) =>
      typeof value === 'number'
        ? check.number({ above: 0 })(value, path)
        : check.oneOf('scott', 'silverman')(value, path),
    at: check.list(),
  });
  const sorted = sortedValues(readSample(values, 'A density'));
  const count = sorted.length;
  const { min, max, sd } = momentsOf(sorted);
  if (!(sd > 0)) {
    throw new HmError('invalid-value', `A density needs values that differ, but all are ${min}.`);
  }
  const rule = (factor === 'scott' ? count : 0.75 * count) ** -0.2;
  const bandwidth = sd * (typeof factor === 'number' ? factor : rule);
  const step = (max - min + 6 * bandwidth) / 199;
  const x = at
    ? readVector(at, 'at').slice()
    : Float64Array.from({ length: 200 }, (_, i) => min - 3 * bandwidth + i * step);
  const density = x.map((point) => {
    const end = firstFrom(sorted, point + REACH * bandwidth, 0, count);
    let sum = 0;
    let height = 0;
    let previous = NaN;
    for (let i = firstFrom(sorted, point - REACH * bandwidth, 0, end); i < end; i++) {
      // Readings are rounded, so most repeat the one before.
      if (sorted[i] !== previous) height = Math.exp(-0.5 * ((sorted[i] - point) / bandwidth) ** 2);
      previous = sorted[i];
      sum += height;
    }
    return sum / (count * bandwidth * Math.sqrt(2 * Math.PI));
  });
  return { bandwidth, x, density };
}
