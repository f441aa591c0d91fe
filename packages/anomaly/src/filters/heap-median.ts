import type { TrailingMedian } from './trailing-median.js';

/**
 * The median of the last `window` values, at a cost of log(window) a value.
 *
 * The lower half, negated, and the upper half are two min-heaps in one array, interleaved: even
 * positions are the lower heap and odd ones the upper, so `count` values fill positions 2 to
 * `count + 1`. A new value takes the oldest one's place, and at most the two roots change sides.
 */
export class HeapMedian implements TrailingMedian {
  count = 0;
  #next = 0;
  readonly #keys: Float64Array;
  /** For a heap position, the value's slot in order of arrival, and the reverse. */
  readonly #slots: Int32Array;
  readonly #positions: Int32Array;

  constructor(readonly window: number) {
    this.#keys = new Float64Array(window + 2);
    this.#slots = new Int32Array(window + 2);
    this.#positions = new Int32Array(window);
  }

  median(): number {
    const keys = this.#keys;
    return this.count & 1 ? -keys[2] : keys[3] / 2 - keys[2] / 2;
  }

  push(value: number): void {
    const keys = this.#keys;
    const slot = this.#next;
    this.#next = slot + 1 === this.window ? 0 : slot + 1;
    const position = this.count < this.window ? 2 + this.count++ : this.#positions[slot];
    this.#settle(position, value * (2 * (position & 1) - 1), slot);
    if (this.count > 1 && -keys[2] > keys[3]) {
      const lowKey = keys[2];
      const lowSlot = this.#slots[2];
      this.#settle(2, -keys[3], this.#slots[3]);
      this.#settle(3, -lowKey, lowSlot);
    }
  }

  recent(count = this.count): number[] {
    return Array.from({ length: Math.min(count, this.count) }, (_, age) => {
      const position = this.#positions[(this.#next - 1 - age + this.window) % this.window];
      return position & 1 ? this.#keys[position] : -this.#keys[position];
    }).reverse();
  }

  clear(): void {
    this.count = this.#next = 0;
  }

  /** Puts a key at `position`, then moves it up or down its heap to where it belongs. */
  #settle(position: number, key: number, slot: number): void {
    const keys = this.#keys;
    const slots = this.#slots;
    const positions = this.#positions;
    const side = position & 1;
    const end = this.count + 2;
    while (position > 3) {
      const parent = ((position >> 2) << 1) | side;
      if (keys[parent] <= key) break;
      keys[position] = keys[parent];
      positions[(slots[position] = slots[parent])] = position;
      position = parent;
    }
    for (let child = 2 * position - side; child < end; child = 2 * position - side) {
      if (child + 2 < end) child += 2 * Number(keys[child + 2] < keys[child]);
      if (keys[child] >= key) break;
      keys[position] = keys[child];
      positions[(slots[position] = slots[child])] = position;
      position = child;
    }
    keys[position] = key;
    positions[(slots[position] = slot)] = position;
  }
}
