import { dot } from '@hm/core';
import { closenessOf, productOf, type Points } from './kernel.js';

/** The part of a posterior mean that the inputs give: a plane, and a bump at each of some centres. */
export interface Surface {
  readonly slopes: Float64Array;
  readonly centres: Points;
  readonly heights: Float64Array;
}

export function heightAt({ slopes, centres, heights }: Surface, points: Points, i: number): number {
  let sum = dot(slopes, points.values, 0, i * points.width, points.width);
  for (let k = 0; k < centres.count; k++) {
    sum += heights[k] * closenessOf(points, i, centres, k, productOf(points, i, centres, k));
  }
  return sum;
}

/** The path from the inputs' mean to a point is taken in this many steps. */
const PATH_STEPS = 8;

/**
 * Each input's share in the surface's rise from the inputs' mean to a point, by integrated gradients
 * (Sundararajan and others 2017). Over a step a bump's exponent changes by a sum over the inputs, and
 * the bump's own change is dealt out in those proportions, so the shares add up exactly.
 */
export function sharesAt(
  { slopes, centres, heights }: Surface,
  points: Points,
  i: number,
): Float64Array {
  const { width } = points;
  const point = points.values.subarray(i * width, (i + 1) * width);
  const toward = slopes.slice();
  let outward = 0;
  for (let k = 0; k < centres.count; k++) {
    const product = productOf(points, i, centres, k);
    const exponent = (part: number): number =>
      part * product - part * part * points.halves[i] - centres.halves[k];
    let pull = 0;
    for (let step = 0; step < PATH_STEPS; step++) {
      const [from, to] = [step / PATH_STEPS, (step + 1) / PATH_STEPS];
      const [low, high] = [exponent(from), exponent(to)].sort((a, b) => a - b);
      const rate = heights[k] * Math.exp(high) * (Math.expm1(low - high) / (low - high) || 1);
      pull += rate / PATH_STEPS;
      outward += (rate * (to * to - from * from)) / 2;
    }
    for (let j = 0; j < width; j++) toward[j] += pull * centres.values[k * width + j];
  }
  return point.map((value, j) => value * (toward[j] - outward * value));
}

/** Row-major shares in the target's units: each input's, and then the rest of each prediction. */
export function contributionsOf(
  surface: Surface,
  points: Points,
  predicted: Float64Array,
  spread: number,
): Float64Array {
  const stride = points.width + 1;
  const all = new Float64Array(points.count * stride);
  predicted.forEach((value, i) => {
    const shares = sharesAt(surface, points, i).map((share) => share * spread);
    all.set([...shares, shares.reduce((rest, share) => rest - share, value)], i * stride);
  });
  return all;
}
