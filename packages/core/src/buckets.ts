const MAX_BUCKETS = 2048;
const SAMPLE = 31;

/** Room that one call after another uses, since for short input making it takes as long as the count. */
const createRoom = () => ({
  sample: new Float64Array(SAMPLE),
  keys: new Uint16Array(32_768),
  counts: new Int32Array(MAX_BUCKETS + 1),
  isWanted: new Uint8Array(MAX_BUCKETS + 1),
});
let room: ReturnType<typeof createRoom> | undefined;

/** About the central 94% of the values, so that a sentinel does not crowd the rest into one bucket. */
function usualRange(values: Float64Array, sample: Float64Array): [low: number, high: number] {
  let count = 0;
  for (let k = 0, at = 0; k < SAMPLE; k++) {
    at = Math.max(at, Math.floor((k * values.length) / SAMPLE));
    while (Number.isNaN(values[at])) at++;
    if (at < values.length) sample[count++] = values[at++];
  }
  const sorted = sample.subarray(0, count).sort();
  return [sorted[count >> 4], sorted[count - 1 - (count >> 4)]];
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
  for (let i = 0, count = 0; i < values.length; i++)
    if (isWanted[keys[i]]) into[count++] = values[i];
}

/** Values counted into buckets, so that a search for some ranks can leave out most of them. */
interface Buckets {
  /** How many are not NaN. */
  readonly count: number;
  /** A copy of the values in the buckets that hold these ranks, and where each rank falls among them. */
  readonly narrow: (ranks: readonly number[]) => { near: Float64Array; places: number[] };
}

/**
 * Counting takes no branch that the data decides, where selection mispredicts every other one.
 * The result is valid until the next call.
 */
export function bucketsOf(values: Float64Array): Buckets {
  const buckets = Math.min(MAX_BUCKETS, values.length >> 3);
  const { sample, counts, isWanted } = (room ??= createRoom());
  const keys = values.length > room.keys.length ? new Uint16Array(values.length) : room.keys;
  counts.fill(0, 0, buckets + 1);
  const [low, high] = usualRange(values, sample);
  countBuckets(values, low, buckets / (high - low), buckets, keys, counts);
  return {
    count: values.length - counts[buckets],
    narrow(ranks) {
      isWanted.fill(0, 0, buckets + 1);
      const places = ranks.map(() => 0);
      let key = 0;
      let below = 0;
      let size = 0;
      for (const k of [...ranks.keys()].sort((a, b) => ranks[a] - ranks[b])) {
        while (below + counts[key] <= ranks[k]) below += counts[key++];
        if (!isWanted[key]) size += counts[key];
        isWanted[key] = 1;
        places[k] = size - counts[key] + ranks[k] - below;
      }
      const near = new Float64Array(size);
      gather(values, keys, isWanted, near);
      return { near, places };
    },
  };
}
