import { quantilesInPlace, type IndexSorter } from '@hm/core';

/** Two columns over the rows where both have a value. */
export interface PairFit {
  count: number;
  /** Pearson's. NaN where either column is constant over those rows. */
  correlation: number;
  /** The least-squares line that gives the first column from the second. */
  slope: number;
  intercept: number;
}

/** Rows summed in one call. V8 compiles a function badly if its very first call runs long. */
const BLOCK = 256;

const sums = /* @__PURE__ */ new Float64Array(6);

/** Adds the pairs from `a[from]` up to `a[to]` to `sums`. */
function addPairs(
  a: Float64Array,
  b: Float64Array,
  lag: number,
  first: number,
  from: number,
  to: number,
): void {
  const originA = a[first];
  const originB = b[first - lag];
  let count = 0;
  let sumA = 0;
  let sumB = 0;
  let aa = 0;
  let ab = 0;
  let bb = 0;
  for (let i = from; i < to; i++) {
    const u = a[i] - originA;
    const v = b[i - lag] - originB;
    const product = u * v;
    if (Number.isNaN(product)) continue;
    count++;
    sumA += u;
    sumB += v;
    aa += u * u;
    ab += product;
    bb += v * v;
  }
  sums[0] += count;
  sums[1] += sumA;
  sums[2] += sumB;
  sums[3] += aa;
  sums[4] += ab;
  sums[5] += bb;
}

/** Pairs `a[i]` with `b[i − lag]`. Sums run from the first pair, so large means cost no digits. */
export function pairFit(a: Float64Array, b: Float64Array, lag = 0): PairFit {
  let first = lag;
  while (first < a.length && Number.isNaN(a[first] + b[first - lag])) first++;
  sums.fill(0);
  for (let from = first; from < a.length; from += BLOCK) {
    addPairs(a, b, lag, first, from, Math.min(a.length, from + BLOCK));
  }
  const [count, sumA, sumB] = [sums[0], sums[1], sums[2]];
  const aa = sums[3] - (sumA * sumA) / count;
  const ab = sums[4] - (sumA * sumB) / count;
  const bb = sums[5] - (sumB * sumB) / count;
  const slope = ab / bb;
  return {
    count,
    correlation: clampCorrelation(ab / (Math.sqrt(aa) * Math.sqrt(bb))),
    slope,
    intercept: a[first] + sumA / count - slope * (b[first - lag] + sumB / count),
  };
}

/** Takes away the rounding that puts a correlation past ±1. */
export function clampCorrelation(value: number): number {
  return Math.max(-1, Math.min(1, value));
}

/** Ranks from 0, with ties sharing their mean rank and missing values staying missing. */
export function ranks(values: Float64Array, sorter: IndexSorter): Float64Array {
  const order = new Int32Array(values.length);
  let count = 0;
  for (let i = 0; i < values.length; i++) if (!Number.isNaN(values[i])) order[count++] = i;
  sorter.sort(values, order, 0, count);
  const result = new Float64Array(values.length).fill(NaN);
  for (let first = 0, end = 0; first < count; first = end) {
    while (end < count && values[order[end]] === values[order[first]]) end++;
    for (let i = first; i < end; i++) result[order[i]] = (first + end - 1) / 2;
  }
  return result;
}

export type Limits = readonly [low: number, high: number];

const FENCE_SAMPLE = 127;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;
const sample = /* @__PURE__ */ new Float64Array(FENCE_SAMPLE);

/**
 * Limits past which a value is wild, such as a sentinel: twice the central 90% range beyond that
 * range, judged from a sample that no period in the rows can alias. `values` hold no NaN.
 */
export function wildLimits(values: Float64Array): Limits {
  const size = Math.min(values.length, FENCE_SAMPLE);
  for (let i = 0; i < size; i++) {
    sample[i] =
      values[size < FENCE_SAMPLE ? i : Math.floor(((i * GOLDEN_RATIO) % 1) * values.length)];
  }
  const [low, high] = quantilesInPlace(sample.subarray(0, size), [0.05, 0.95]);
  const reach = high > low ? 2 * (high - low) : Infinity;
  return [low - reach, high + reach];
}
