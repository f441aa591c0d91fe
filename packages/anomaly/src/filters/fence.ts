import { check, HmError, median, quantiles, type OptionShape } from '@hm/core';

/** The usual range of a quantity, around its median. */
export interface Fence {
  readonly lower: number;
  readonly centre: number;
  readonly upper: number;
}

/** How the dynamic threshold is learned. */
export interface FenceOptions {
  /** The upper fence is v90 + α(v90 − v50), and the lower v10 − α(v50 − v10). Default 2. */
  alpha?: number;
  /**
   * The least that v90 − v50 and v50 − v10 count as. By default there is none, unless a quarter
   * of the values equal the median: then it is half the distance from it that four in five of the
   * others keep within, and at most their median distance.
   */
  minSpread?: number;
}

export function fenceOptionChecks(): OptionShape<FenceOptions> {
  return { alpha: check.number({ min: 0 }), minSpread: check.number({ min: 0 }) };
}

/** Differences under this share of the values' size are rounding errors. */
const ROUNDING = 1e-13;

/** The usual size of a sensor's values, from a thousand of them spread over the series. */
export function magnitudeOf(values: Float64Array): number {
  const stride = Math.ceil(values.length / 1000);
  const sizes: number[] = [];
  for (let i = 0; i < values.length; i += stride) if (values[i]) sizes.push(Math.abs(values[i]));
  return sizes.length > 0 ? median(sizes) : 1;
}

/**
 * The spread of a mostly constant tag, from how far it moves when it does. One that moves by a single
 * step gets half a step, so its fence stands between one step and two. 0 for other tags, and for one
 * that hardly ever moves.
 */
function leastSpread(values: Float64Array, centre: number, rounding: number): number {
  let count = 0;
  let present = 0;
  for (let i = 0; i < values.length; i++) {
    const distance = Math.abs(values[i] - centre);
    present += +(distance >= 0);
    count += +(distance > rounding);
  }
  if (count > 0.75 * present || count < Math.max(5, 0.005 * present)) return 0;
  const departures = new Float64Array(count);
  for (let i = 0, at = 0; at < count; i++) {
    const distance = Math.abs(values[i] - centre);
    if (distance > rounding) departures[at++] = distance;
  }
  const [usual, far] = quantiles(departures, [0.5, 0.8]);
  return Math.min(usual, far / 2);
}

/** The dynamic threshold of `values`: values, or differences of values, of size `magnitude`. */
export function learnFence(values: Float64Array, magnitude: number, options: FenceOptions): Fence {
  const [low, centre, high] = quantiles(values, [0.1, 0.5, 0.9]);
  if (Number.isNaN(centre)) {
    throw new HmError('missing-value', 'There are too few values to learn a threshold from.');
  }
  const rounding = Math.max(ROUNDING * Math.max(magnitude, Math.abs(centre)), 1e-300);
  const least = Math.max(options.minSpread ?? leastSpread(values, centre, rounding), rounding);
  const reach = 1 + (options.alpha ?? 2);
  const lower = centre - reach * Math.max(centre - low, least);
  const upper = centre + reach * Math.max(high - centre, least);
  if (!Number.isFinite(upper - lower)) {
    throw new HmError('invalid-value', 'The values are too large for a threshold. Rescale them.');
  }
  return { lower, centre, upper };
}
