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
  #counts = new Int32Array(0);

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
    for (let i = from; i < to; i++) {
      const value = values[order[i]];
      if (value < min) min = value;
      if (value > max) max = value;
    }
    if (min === max) return;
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
    if (this.#counts.length < 2 * digits) this.#counts = new Int32Array(2 * digits);
    const counts = this.#counts.fill(0, 0, 2 * digits);
    const keys = this.#keys;
    const spareKeys = this.#spareKeys;
    const spareRows = this.#spareRows;
    for (let i = from; i < to; i++) {
      const key = ((values[order[i]] - min) * scale) | 0;
      keys[i] = key;
      counts[key & mask]++;
      counts[digits + (key >> bits)]++;
    }
    for (let digit = 0, low = from, high = from; digit < digits; digit++) {
      const lowCount = counts[digit];
      const highCount = counts[digits + digit];
      counts[digit] = low;
      counts[digits + digit] = high;
      low += lowCount;
      high += highCount;
    }
    for (let i = from; i < to; i++) {
      const key = keys[i];
      const at = counts[key & mask]++;
      spareKeys[at] = key;
      spareRows[at] = order[i];
    }
    for (let i = from; i < to; i++) {
      const key = spareKeys[i];
      const at = counts[digits + (key >> bits)]++;
      keys[at] = key;
      order[at] = spareRows[i];
    }
  }

  #sortRuns(values: Float64Array, order: Int32Array, from: number, to: number): void {
    const keys = this.#keys;
    for (let start = from; start < to;) {
      let end = start + 1;
      while (end < to && keys[end] === keys[start]) end++;
      if (end - start > 1) this.sort(values, order, start, end);
      start = end;
    }
  }
}
