import { firstAbove, firstFrom, pick } from '@hm/core';
import { timeOrder } from '../order.js';
import { aggregateWindows } from '../window/aggregate.js';
import type { Windows } from '../window/windows.js';

/** Windows in the order in which they end. */
export interface Queue {
  readonly windows: Windows;
  /** The event that each belongs to. */
  readonly events: Int32Array;
  /** The earliest start of each window and those after it. */
  readonly keepFrom: Float64Array;
}

export function queueOf({ from, to, cutoffs, stampToEnd }: Windows): Queue {
  const ends = to.map((end, event) => (Number.isNaN(from[event]) ? NaN : end));
  const events = timeOrder(ends) ?? Int32Array.from(ends.keys());
  const [starts, sorted] = [pick(from, events), pick(to, events)];
  const keepFrom = starts.slice();
  for (let i = keepFrom.length - 2; i >= 0; i--)
    keepFrom[i] = Math.min(keepFrom[i], keepFrom[i + 1]);
  const windows = { from: starts, to: sorted, cutoffs: pick(cutoffs, events), stampToEnd };
  return { windows, events, keepFrom };
}

/** Samples in order of time. */
interface Stretch {
  readonly times: Float64Array;
  readonly values: Float64Array;
}

function joined(stretches: readonly Stretch[]): Stretch {
  const length = stretches.reduce((sum, { times }) => sum + times.length, 0);
  const all = { times: new Float64Array(length), values: new Float64Array(length) };
  let at = 0;
  for (const { times, values } of stretches) {
    all.times.set(times, at);
    all.values.set(values, at);
    at += times.length;
  }
  return all;
}

const cut = ({ times, values }: Stretch, from: number, to?: number): Stretch => ({
  times: times.slice(from, to),
  values: values.slice(from, to),
});

function mediansIn(samples: Stretch, windows: Windows): Float64Array {
  const series = { ...samples, starts: Int32Array.of(0, samples.times.length) };
  return aggregateWindows(series, windows, ['median'])[0];
}

/** What one part of a source, such as a file, gives toward one tag's medians. Plain data. */
export interface PartMedians {
  readonly firstTime: number;
  readonly lastTime: number;
  /** For each list of windows, those that lie wholly within the part. */
  readonly inside: readonly { events: number[]; medians: number[] }[];
  /** The samples of the windows that reach beyond it. */
  readonly edges: Stretch;
}

/** Takes each window's median as the stream passes its end, and holds only what open windows need. */
export class MedianSweep {
  #firstTime = NaN;
  #lastTime = -Infinity;
  /** The last end of a window that starts before the part, and the samples up to it that have passed. */
  #headEnd = -Infinity;
  #head = joined([]);
  #held = joined([]);
  readonly #lists: { queue: Queue; done: number; events: number[]; medians: number[] }[];

  constructor(
    queues: readonly Queue[],
    readonly room: number,
  ) {
    this.#lists = queues.map((queue) => ({ queue, done: 0, events: [], medians: [] }));
  }

  /** False if the samples are out of order, or too many must be held. */
  add(times: Float64Array, values: Float64Array): boolean {
    if (times[0] < this.#lastTime) return false;
    if (Number.isNaN(this.#firstTime)) this.#start(times[0]);
    this.#lastTime = times[times.length - 1];
    const samples = joined([this.#held, { times, values }]);
    const first = firstAbove(samples.times, this.#close(samples), 0, samples.times.length);
    const inHead = firstAbove(samples.times, this.#headEnd, 0, first);
    if (inHead > 0) this.#head = joined([this.#head, cut(samples, 0, inHead)]);
    this.#held = cut(samples, first);
    return this.#head.times.length + this.#held.times.length <= this.room;
  }

  finish(): PartMedians {
    return {
      firstTime: this.#firstTime,
      lastTime: this.#lastTime,
      inside: this.#lists.map(({ events, medians }) => ({ events, medians })),
      edges: joined([this.#head, this.#held]),
    };
  }

  #start(time: number): void {
    this.#firstTime = time;
    for (const list of this.#lists) {
      const { windows, keepFrom } = list.queue;
      list.done = firstFrom(keepFrom, time, 0, keepFrom.length);
      if (list.done > 0) this.#headEnd = Math.max(this.#headEnd, windows.to[list.done - 1]);
    }
  }

  /** Takes the medians of the windows that have ended, and gives the earliest start of the others. */
  #close(samples: Stretch): number {
    let keepFrom = Infinity;
    for (const list of this.#lists) {
      const { windows, events } = list.queue;
      const { done } = list;
      list.done = firstFrom(windows.to, this.#lastTime, done, events.length);
      const [from, to, cutoffs] = [windows.from, windows.to, windows.cutoffs].map((ends) =>
        ends.subarray(done, list.done),
      );
      mediansIn(samples, { ...windows, from, to, cutoffs }).forEach((median, i) => {
        list.events.push(events[done + i]);
        list.medians.push(median);
      });
      keepFrom = Math.min(keepFrom, list.queue.keepFrom.at(list.done) ?? Infinity);
    }
    return keepFrom;
  }
}

/** A tag's exact medians, by their windows. Undefined if a part gave up, or two interleave. */
export function joinMedians(
  parts: readonly (PartMedians | undefined)[],
  lists: readonly Windows[],
): Map<Windows, Float64Array> | undefined {
  if (!parts.every((part) => part !== undefined)) return undefined;
  const filled = parts
    .filter(({ firstTime }) => !Number.isNaN(firstTime))
    .sort((a, b) => a.firstTime - b.firstTime);
  if (filled.some((part, i) => i > 0 && part.firstTime < filled[i - 1].lastTime)) return undefined;
  const edges = joined(filled.map((part) => part.edges));
  return new Map(
    lists.map((windows, list) => {
      const all = mediansIn(edges, windows);
      for (const { events, medians } of filled.map(({ inside }) => inside[list])) {
        events.forEach((event, i) => (all[event] = medians[i]));
      }
      return [windows, all];
    }),
  );
}
