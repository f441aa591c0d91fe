import { describeValue, HmError } from './error.js';
import { bucketsOf } from './buckets.js';

/** Where quantile `q` lies among `count` sorted values, as a fractional index. */
function position(count: number, q: number): number {
  if (!(q >= 0 && q <= 1)) {
    throw new HmError('invalid-option', `A quantile lies from 0 to 1, not ${describeValue(q)}.`);
  }
  return (count - 1) * q;
}

/** Works from the nearer end, as NumPy does, so the result never leaves `[low, high]`. */
function interpolate(low: number, high: number, share: number): number {
  if (share === 0 || low === high) return low;
  const gap = high - low;
  if (!Number.isFinite(gap)) return low * (1 - share) + high * share;
  return share < 0.5 ? low + gap * share : high - gap * (1 - share);
}

/**
 * Hoare's selection: moves the value of rank `rank` to that index, with none larger before it and
 * none smaller after it, within `values[left..right]`.
 */
function select(values: Float64Array, rank: number, left: number, right: number): void {
  // Unlucky pivots use up the rounds, and a sort then keeps the worst case at n log n.
  for (let rounds = 64; left < right; rounds--) {
    if (rounds === 0) {
      values.subarray(left, right + 1).sort();
      return;
    }
    const a = values[left];
    const b = values[right];
    const pivot = Math.max(Math.min(a, b), Math.min(Math.max(a, b), values[rank]));
    let i = left;
    let j = right;
    while (i <= j) {
      while (values[i] < pivot) i++;
      while (values[j] > pivot) j--;
      if (i <= j) {
        const held = values[i];
        values[i++] = values[j];
        values[j--] = held;
      }
    }
    if (j < rank) left = i;
    if (rank < i) right = j;
  }
}

/** A copy of `values` without its NaNs, in the same order. */
export function presentValues(values: ArrayLike<number>): Float64Array {
  const present = new Float64Array(values.length);
  let count = 0;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (!Number.isNaN(value)) present[count++] = value;
  }
  return present.subarray(0, count);
}

/**
 * Quantile `q` (0 to 1) of values in rising order, by NumPy's default linear interpolation. NaNs
 * at the end, where a typed array's `sort` puts them, are skipped. NaN when there are no values.
 */
export function quantileSorted(sorted: ArrayLike<number>, q: number): number {
  let count = sorted.length;
  while (count > 0 && Number.isNaN(sorted[count - 1])) count--;
  const at = position(count, q);
  if (count === 0) return NaN;
  const rank = Math.floor(at);
  return interpolate(sorted[rank], sorted[Math.ceil(at)], at - rank);
}

/** Moves the values of these ranks, which rise, to their places. */
function placeRanks(values: Float64Array, ranks: readonly number[]): void {
  // Placing the middle rank first halves the stretch that the others search.
  const place = (first: number, last: number, left: number, right: number): void => {
    if (first > last) return;
    const middle = (first + last) >> 1;
    const rank = ranks[middle];
    if (rank >= left && rank <= right) select(values, rank, left, right);
    place(first, middle - 1, left, Math.min(right, rank - 1));
    place(middle + 1, last, Math.max(left, rank + 1), right);
  };
  place(0, ranks.length - 1, 0, values.length - 1);
}

/** Fewer values than this are not worth counting into buckets. */
const SHORT = 512;

/** {@link quantiles} with no copy: `values` must hold no NaN, and are reordered. */
export function quantilesInPlace(values: Float64Array, qs: readonly number[]): number[] {
  const ranks = qs.flatMap((q) => {
    const at = position(values.length, q);
    return [Math.floor(at), Math.ceil(at)];
  });
  if (values.length === 0) return qs.map(() => NaN);
  ranks.sort((a, b) => a - b);
  placeRanks(values, ranks);
  return qs.map((q) => quantileSorted(values, q));
}

/**
 * Quantiles (each 0 to 1) of values in any order, in linear time, equal to NumPy's `nanquantile`.
 * NaNs are skipped; with no other values, every quantile is NaN.
 *
 * @example
 * quantiles([4, NaN, 1, 2], [0.25, 0.5]); // [1.5, 2]
 */
export function quantiles(values: ArrayLike<number>, qs: readonly number[]): number[] {
  if (values.length < SHORT) return quantilesInPlace(presentValues(values), qs);
  const { count, narrow } = bucketsOf(
    values instanceof Float64Array ? values : Float64Array.from(values),
  );
  const positions = qs.map((q) => position(count, q));
  if (count === 0) return qs.map(() => NaN);
  const { near, places } = narrow(positions.flatMap((at) => [Math.floor(at), Math.ceil(at)]));
  placeRanks(
    near,
    places.toSorted((a, b) => a - b),
  );
  return positions.map((at, k) =>
    interpolate(near[places[2 * k]], near[places[2 * k + 1]], at % 1),
  );
}

/** One of {@link quantiles}. */
export function quantile(values: ArrayLike<number>, q: number): number {
  return quantiles(values, [q])[0];
}

/** The middle of the values that are not NaN, or NaN when there are none. */
export function median(values: ArrayLike<number>): number {
  return quantile(values, 0.5);
}
