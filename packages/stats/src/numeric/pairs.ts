import { clip, type IndexSorter } from '@hm/core';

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
const CHUNK_ROWS = 256;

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
  for (let from = first; from < a.length; from += CHUNK_ROWS) {
    addPairs(a, b, lag, first, from, Math.min(a.length, from + CHUNK_ROWS));
  }
  const [count, sumA, sumB] = [sums[0], sums[1], sums[2]];
  const aa = sums[3] - (sumA * sumA) / count;
  const ab = sums[4] - (sumA * sumB) / count;
  const bb = sums[5] - (sumB * sumB) / count;
  const slope = ab / bb;
  return {
    count,
    correlation: clip(ab / (Math.sqrt(aa) * Math.sqrt(bb)), 1),
    slope,
    intercept: a[first] + sumA / count - slope * (b[first - lag] + sumB / count),
  };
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
