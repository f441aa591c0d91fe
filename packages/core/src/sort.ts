const SHORT_RUN = 24;
const MAX_DIGIT_BITS = 13;

function insertionSort(values: Float64Array, order: Int32Array, from: number, to: number): void {
  for (let i = from + 1; i < to; i++) {
    const row = order[i];
    const value = values[row];
    let j = i;
    for (; j > from && values[order[j - 1]] > value; j--) order[j] = order[j - 1];
    order[j] = row;
  }
}

/*
 * Many processors hold back a load until they know where every earlier store goes. So the loops
 * whose stores depend on a key load several keys first, which halves their time.
 */

/** Counts each low digit of `keys[from..to)` in `low`, and each high digit in `high`. */
function countDigits(
  keys: Int32Array,
  from: number,
  to: number,
  bits: number,
  low: Int32Array,
  high: Int32Array,
): void {
  const mask = (1 << bits) - 1;
  let i = from;
  for (; i + 1 < to; i += 2) {
    const a = keys[i];
    const b = keys[i + 1];
    low[a & mask]++;
    high[a >> bits]++;
    low[b & mask]++;
    high[b >> bits]++;
  }
  if (i === to) return;
  low[keys[i] & mask]++;
  high[keys[i] >> bits]++;
}

/** Turns counts into the place where each digit starts. */
function accumulate(counts: Int32Array, digits: number, from: number): void {
  for (let digit = 0, start = from; digit < digits; digit++) {
    const count = counts[digit];
    counts[digit] = start;
    start = (start + count) | 0;
  }
}

/** One radix pass: moves each key and its row to the next place of its digit. */
// prettier-ignore
function distribute(
  keys: Int32Array, rows: Int32Array, from: number, to: number, shift: number, mask: number,
  places: Int32Array, newKeys: Int32Array, newRows: Int32Array,
): void {
  let i = from;
  for (; i + 3 < to; i += 4) {
    const k0 = keys[i], k1 = keys[i + 1], k2 = keys[i + 2], k3 = keys[i + 3];
    const r0 = rows[i], r1 = rows[i + 1], r2 = rows[i + 2], r3 = rows[i + 3];
    const p0 = places[(k0 >> shift) & mask]++, p1 = places[(k1 >> shift) & mask]++;
    const p2 = places[(k2 >> shift) & mask]++, p3 = places[(k3 >> shift) & mask]++;
    newKeys[p0] = k0; newKeys[p1] = k1; newKeys[p2] = k2; newKeys[p3] = k3;
    newRows[p0] = r0; newRows[p1] = r1; newRows[p2] = r2; newRows[p3] = r3;
  }
  for (; i < to; i++) {
    const place = places[(keys[i] >> shift) & mask]++;
    newKeys[place] = keys[i];
    newRows[place] = rows[i];
  }
}

/**
 * Sorts row indices by value: stable, in linear time, and keeping its buffers between calls.
 *
 * Values are mapped, in order, onto about 32 integer keys a row, which two radix passes sort. Rows
 * that share a key are sorted again over their own range, so outliers and skew cost one more round.
 */
export class IndexSorter {
  #keys = new Int32Array(0);
  #spareKeys = new Int32Array(0);
  #spareRows = new Int32Array(0);
  #low = new Int32Array(0);
  #high = new Int32Array(0);

  /** The indices of `values`, which must be finite, from the smallest value to the largest. */
  argsort(values: Float64Array, order: Int32Array = new Int32Array(values.length)): Int32Array {
    for (let i = 0; i < order.length; i++) order[i] = i;
    this.sort(values, order);
    return order;
  }

  /** Reorders `order[from..to)` so that `values[order[i]]` rises. Ties keep their order. */
  sort(values: Float64Array, order: Int32Array, from = 0, to = order.length): void {
    if (this.#keys.length < to) {
      this.#keys = new Int32Array(order.length);
      this.#spareKeys = new Int32Array(order.length);
      this.#spareRows = new Int32Array(order.length);
    }
    if (to - from <= SHORT_RUN) {
      insertionSort(values, order, from, to);
      return;
    }
    let min = Infinity;
    let max = -Infinity;
    let rises = 0;
    for (let i = from; i < to; i++) {
      const value = values[order[i]];
      if (value < min) min = value;
      if (value > max) max = value;
      rises += Number(value === max);
    }
    if (rises === to - from) return;
    const bits = Math.min(MAX_DIGIT_BITS, (37 - Math.clz32(to - from)) >> 1);
    const scale = (4 ** bits - 1) / (max - min);
    if (scale > 0 && scale < Infinity) {
      this.#sortByKey(values, order, from, to, min, scale, bits);
      this.#sortRuns(values, order, from, to);
    } else {
      // The range overflows or underflows a double, so it cannot be cut into keys.
      order.subarray(from, to).sort((a, b) => values[a] - values[b]);
    }
  }

  #sortByKey(
    values: Float64Array,
    order: Int32Array,
    from: number,
    to: number,
    min: number,
    scale: number,
    bits: number,
  ): void {
    const digits = 1 << bits;
    const mask = digits - 1;
    if (this.#low.length < digits) {
      this.#low = new Int32Array(digits);
      this.#high = new Int32Array(digits);
    }
    const low = this.#low.fill(0, 0, digits);
    const high = this.#high.fill(0, 0, digits);
    const keys = this.#keys;
    for (let i = from; i < to; i++) keys[i] = ((values[order[i]] - min) * scale) | 0;
    countDigits(keys, from, to, bits, low, high);
    accumulate(low, digits, from);
    accumulate(high, digits, from);
    distribute(keys, order, from, to, 0, mask, low, this.#spareKeys, this.#spareRows);
    distribute(this.#spareKeys, this.#spareRows, from, to, bits, mask, high, keys, order);
  }

  #sortRuns(values: Float64Array, order: Int32Array, from: number, to: number): void {
    const keys = this.#keys;
    for (let end = from + 1; end < to; end++) {
      if (keys[end] !== keys[end - 1]) continue;
      const start = end - 1;
      while (end < to && keys[end] === keys[start]) end++;
      this.sort(values, order, start, end);
    }
  }
}

/** `values` at the given indices, in a new array or at the start of `room`. */
export function pick(values: Float64Array, indices: Int32Array, room?: Float64Array): Float64Array {
  const picked = room?.subarray(0, indices.length) ?? new Float64Array(indices.length);
  for (let i = 0; i < picked.length; i++) picked[i] = values[indices[i]];
  return picked;
}
