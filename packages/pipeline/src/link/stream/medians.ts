import type { Source } from '../../table/source.js';
import type { FilterFactory } from '../options.js';
import { pick, timeOrder } from '../order.js';
import { firstAbove, firstFrom } from '../search.js';
import { aggregateWindows } from '../window/aggregate.js';
import type { Windows } from '../window/windows.js';
import { feedChunk, TagFeed, type Sink } from './feed.js';
import { BUDGET } from './gather.js';

/** Windows in the order in which they end. */
interface Queue {
  readonly windows: Windows;
  /** The event that each belongs to. */
  readonly events: Int32Array;
  /** The earliest start of each window and those after it. */
  readonly keepFrom: Float64Array;
}

function queueOf({ from, to, cutoffs, stampToEnd }: Windows): Queue {
  const ends = to.map((end, event) => (Number.isNaN(from[event]) ? NaN : end));
  const events = timeOrder(ends) ?? Int32Array.from(ends.keys());
  const [starts, sorted] = [pick(from, events), pick(to, events)];
  const keepFrom = starts.slice();
  for (let i = keepFrom.length - 2; i >= 0; i--)
    keepFrom[i] = Math.min(keepFrom[i], keepFrom[i + 1]);
  const windows = { from: starts, to: sorted, cutoffs: pick(cutoffs, events), stampToEnd };
  return { windows, events, keepFrom };
}

function appended(held: Float64Array, more: Float64Array): Float64Array {
  const all = new Float64Array(held.length + more.length);
  all.set(held);
  all.set(more, held.length);
  return all;
}

/** Takes each window's median as the stream passes its end, and holds only what open windows need. */
class MedianSweep implements Sink {
  lastTime = -Infinity;
  #times: Float64Array = new Float64Array(0);
  #values: Float64Array = new Float64Array(0);
  readonly #lists: { queue: Queue; done: number; medians: Float64Array }[];

  constructor(
    queues: readonly Queue[],
    events: number,
    readonly room: number,
  ) {
    const medians = (): Float64Array => new Float64Array(events).fill(NaN);
    this.#lists = queues.map((queue) => ({ queue, done: 0, medians: medians() }));
  }

  add(times: Float64Array, values: Float64Array): boolean {
    if (times[0] < this.lastTime) return false;
    this.lastTime = times[times.length - 1];
    this.#times = appended(this.#times, times);
    this.#values = appended(this.#values, values);
    this.#closeBefore(this.lastTime);
    return this.#times.length <= this.room;
  }

  /** The medians of each list of windows, by event. */
  finish(): Float64Array[] {
    this.#closeBefore(Infinity);
    return this.#lists.map(({ medians }) => medians);
  }

  #closeBefore(time: number): void {
    const [times, values] = [this.#times, this.#values];
    const series = { times, values, starts: Int32Array.of(0, times.length) };
    let keepFrom = Infinity;
    for (const list of this.#lists) {
      const { windows, events } = list.queue;
      const { done } = list;
      list.done = firstFrom(windows.to, time, done, events.length);
      const [from, to, cutoffs] = [windows.from, windows.to, windows.cutoffs].map((ends) =>
        ends.subarray(done, list.done),
      );
      const [medians] = aggregateWindows(series, { ...windows, from, to, cutoffs }, ['median']);
      medians.forEach((median, i) => (list.medians[events[done + i]] = median));
      keepFrom = Math.min(keepFrom, list.queue.keepFrom.at(list.done) ?? Infinity);
    }
    const first = firstAbove(times, keepFrom, 0, times.length);
    [this.#times, this.#values] = [times.slice(first), values.slice(first)];
  }
}

/** A tag, and the windows whose medians are wanted. */
export interface MedianRequest {
  readonly name: string;
  readonly skipReasons: boolean;
  readonly windows: readonly Windows[];
}

/**
 * Exact medians in one reading of a source, for each request by its windows. Undefined for a tag
 * whose samples are out of order, or whose windows are too long to hold.
 */
export async function sweepMedians(
  source: Source,
  time: string,
  requests: readonly MedianRequest[],
  filter: FilterFactory | undefined,
): Promise<(Map<Windows, Float64Array> | undefined)[]> {
  if (requests.length === 0) return [];
  const distinct = [...new Set(requests.flatMap(({ windows }) => windows))];
  const queues = distinct.map(queueOf);
  const room = BUDGET / 2 / requests.length;
  const feeds = new Map(
    requests.map(({ name, skipReasons, windows }) => {
      const own = windows.map((list) => queues[distinct.indexOf(list)]);
      const sweep = new MedianSweep(own, distinct[0].to.length, room);
      return [name, new TagFeed(sweep, skipReasons, filter)];
    }),
  );
  for await (const chunk of source.chunks()) feedChunk(chunk, time, feeds);
  return requests.map(({ name, windows }) => {
    const medians = feeds.get(name)?.sink?.finish();
    return medians && new Map(windows.map((list, i) => [list, medians[i]]));
  });
}
