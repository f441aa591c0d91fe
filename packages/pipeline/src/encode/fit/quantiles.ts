import { quantiles, quantilesInPlace, quantileSorted } from '@hm/core';

/** Fewer values than this are not worth counting. */
const SHORT = 256;

const MOST_BUCKETS = 2048;
const SAMPLE = 31;
const sample = /* @__PURE__ */ new Float64Array(SAMPLE);

/** About the central 94% of the values, so that a sentinel does not crowd the rest into one bucket. */
function usualRange(values: Float64Array): [low: number, high: number] {
  for (let k = 0; k < SAMPLE; k++) sample[k] = values[Math.floor((k * values.length) / SAMPLE)];
  sample.sort();
  return [quantileSorted(sample, 1 / 30), quantileSorted(sample, 29 / 30)];
}

/** Puts each value in a bucket, in rising order with NaN in the last, and counts them. */
function countBuckets(
  values: Float64Array,
  low: number,
  factor: number,
  buckets: number,
  keys: Uint16Array,
  counts: Int32Array,
): void {
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    const place = (value - low) * factor;
    let key = buckets;
    if (place >= 0 && place < buckets) key = place | 0;
    else if (!Number.isNaN(value)) key = value > low ? buckets - 1 : 0;
    keys[i] = key;
    counts[key]++;
  }
}

function gather(
  values: Float64Array,
  keys: Uint16Array,
  isWanted: Uint8Array,
  into: Float64Array,
): void {
  for (let i = 0, count = 0; i < keys.length; i++) if (isWanted[keys[i]]) into[count++] = values[i];
}

/**
 * The same bits as `quantiles`, for one column of `rows` values after another. Counting values
 * into buckets takes no branch that the data decides, and leaves only a few buckets to search.
 */
export function quantileFinder(
  rows: number,
  qs: readonly number[],
): (values: Float64Array) => number[] {
  if (rows < SHORT) return (values) => quantiles(values, qs);
  const buckets = Math.min(MOST_BUCKETS, rows >> 3);
  const keys = new Uint16Array(rows);
  const counts = new Int32Array(buckets + 1);
  const isWanted = new Uint8Array(buckets + 1);
  const room = new Float64Array(rows);
  return (values) => {
    const [low, high] = usualRange(values);
    countBuckets(values, low, buckets / (high - low), buckets, keys, counts.fill(0));
    const last = rows - counts[buckets] - 1;
    if (last < 0) return qs.map(() => NaN);
    // Each quantile's two neighbours, as ranks among the values of the buckets that hold any.
    const ranks = qs.flatMap((q) => [Math.floor(q * last), Math.ceil(q * last)]);
    isWanted.fill(0);
    let [key, below, size] = [0, 0, 0];
    const narrowed = new Map<number, number>();
    for (const rank of ranks.toSorted((a, b) => a - b)) {
      while (below + counts[key] <= rank) below += counts[key++];
      if (!isWanted[key]) size += counts[key];
      isWanted[key] = 1;
      narrowed.set(rank, size - counts[key] + rank - below);
    }
    const near = room.subarray(0, size);
    gather(values, keys, isWanted, near);
    const places = ranks.map((rank) => narrowed.get(rank) ?? 0);
    quantilesInPlace(
      near,
      places.map((place) => Math.min(1, (place + 0.5) / (size - 1))),
    );
    return qs.map((q, k) =>
      quantileSorted([near[places[2 * k]], near[places[2 * k + 1]]], q * last - ranks[2 * k]),
    );
  };
}
