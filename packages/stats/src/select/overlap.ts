import type { Varying } from './varying.js';

/** How many bits of a 32-bit word are set. */
function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** One bit a row, set where there is a value. */
function presenceOf(values: Float64Array): Int32Array {
  const bits = new Int32Array(Math.ceil(values.length / 32));
  for (let i = 0; i < values.length; i++) bits[i >> 5] |= Number(!Number.isNaN(values[i])) << i;
  return bits;
}

/** Counts the rows where two of the columns both have a value, 32 rows at a time. */
export function overlapCounter(columns: readonly Varying[]): (j: number, k: number) => number {
  const presences = columns.map((): Int32Array | undefined => undefined);
  return (j, k) => {
    const [first, second] = [columns[j], columns[k]];
    if (Math.max(first.count, second.count) === first.values.length) {
      return Math.min(first.count, second.count);
    }
    const a = (presences[j] ??= presenceOf(first.values));
    const b = (presences[k] ??= presenceOf(second.values));
    let shared = 0;
    for (let word = 0; word < a.length; word++) shared += bitCount(a[word] & b[word]);
    return shared;
  };
}
