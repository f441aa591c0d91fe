import { quantilesInPlace } from '@hm/core';

export type Fences = readonly [low: number, high: number];

const FENCE_SAMPLE = 127;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;
const sample = /* @__PURE__ */ new Float64Array(FENCE_SAMPLE);

/**
 * Fences beyond which a value is an outlier, such as a sentinel: the central 90% range, widened by
 * twice its width on each side. The range is that of a sample at golden-ratio steps, which cannot
 * fall in step with a cycle in the rows. `values` hold no NaN.
 */
export function outlierFences(values: Float64Array): Fences {
  const size = Math.min(values.length, FENCE_SAMPLE);
  for (let i = 0; i < size; i++) {
    sample[i] =
      values[size < FENCE_SAMPLE ? i : Math.floor(((i * GOLDEN_RATIO) % 1) * values.length)];
  }
  const [low, high] = quantilesInPlace(sample.subarray(0, size), [0.05, 0.95]);
  const reach = high > low ? 2 * (high - low) : Infinity;
  return [low - reach, high + reach];
}
