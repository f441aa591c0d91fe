import { firstAbove, firstFrom } from '@hm/core';
import { hasArrived } from '../link/cutoff.js';
import type { KeyDates } from './key-dates.js';
import { compareKeys, type KeyText } from './rows.js';

function resized(values: Float64Array, length: number): Float64Array {
  const copy = new Float64Array(length);
  copy.set(values);
  return copy;
}

/** One tag's samples in order of time. The arrays have spare room after the first `count`. */
export class Samples {
  count = 0;
  times: Float64Array = new Float64Array(0);
  /** NaN ends a hold. */
  values: Float64Array = new Float64Array(0);
  /** When each came in, if that is not told by its time. */
  arrivals?: { at: Float64Array };
  readonly #keys: KeyText[] = [];
  readonly #byKey = new Map<string, number[]>();

  /** Makes room for so many more, which may have times of arrival. */
  reserve(more: number, haveArrivals: boolean): void {
    if (haveArrivals) this.arrivals ??= { at: new Float64Array(this.times.length).fill(-Infinity) };
    if (this.count + more <= this.times.length) return;
    const length = Math.max(this.count + more, 2 * this.count);
    this.times = resized(this.times, length);
    this.values = resized(this.values, length);
    if (this.arrivals) this.arrivals.at = resized(this.arrivals.at, length);
  }

  /** Adds one, for which there must be room. */
  push(time: number, value: number, availableAt: number, key: KeyText): void {
    const i = this.count++;
    this.times[i] = time;
    this.values[i] = value;
    if (this.arrivals) this.arrivals.at[i] = availableAt;
    if (key === undefined) return;
    this.#keys[i] = key;
    const own = this.#byKey.get(key);
    if (own) own.push(i);
    else this.#byKey.set(key, [i]);
  }

  /** The index of the first sample at or after a time. */
  indexFrom(time: number): number {
    return firstFrom(this.times, time, 0, this.count);
  }

  /** The index of the first sample after a time. */
  indexAbove(time: number): number {
    return firstAbove(this.times, time, 0, this.count);
  }

  /** The key of the latest known value that is stamped after `from` and up to `to`. */
  latestKey(from: number, to: number, cutoff: number): KeyText {
    for (let i = this.indexAbove(to) - 1; i >= 0 && this.times[i] > from; i--) {
      const isKnown = !this.arrivals || hasArrived(this.arrivals.at[i], cutoff);
      if (isKnown && !Number.isNaN(this.values[i]) && i in this.#keys) return this.#keys[i];
    }
    return undefined;
  }

  /** Those from a time on. */
  from(time: number): Samples {
    const first = this.indexFrom(time);
    return this.#take(new Int32Array(this.count - first).map((_, k) => first + k));
  }

  /** Those of one key that are stamped from `earliest` to `latest`. */
  ofKey(key: string, earliest: number, latest: number): Samples {
    const own = this.#byKey.get(key) ?? [];
    const [from, to] = [this.indexFrom(earliest), this.indexAbove(latest)];
    const position = (index: number): number => firstFrom(own, index, 0, own.length);
    return this.#take(own.slice(position(from), position(to)));
  }

  /** Those of some keys that are stamped from `earliest` on, each dated no earlier than its key. */
  dated(dates: KeyDates, earliest: number): Samples {
    const items = [...dates].flatMap(([key, date]) =>
      (this.#byKey.get(key) ?? [])
        .filter((index) => this.times[index] >= earliest)
        .map((index) => ({ index, key, time: Math.max(date, this.times[index]) })),
    );
    items.sort((a, b) => a.time - b.time || compareKeys(a.key, b.key) || a.index - b.index);
    const dated = this.#take(items.map(({ index }) => index));
    dated.times.set(items.map(({ time }) => time));
    return dated;
  }

  #take(indices: readonly number[] | Int32Array): Samples {
    const { times, values, arrivals } = this;
    const taken = new Samples();
    taken.reserve(indices.length, arrivals !== undefined);
    for (const i of indices) taken.push(times[i], values[i], arrivals?.at[i] ?? NaN, this.#keys[i]);
    return taken;
  }
}
