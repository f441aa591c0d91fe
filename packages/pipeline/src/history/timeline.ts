import { pick } from '@hm/core';
import type { Column } from '@hm/table/internal';

/** A signal's value at each event. For text, the values are positions in `levels`. */
export type SignalValues = Pick<Column, 'values' | 'levels'>;

/** For each event of a timeline, a list of other events, the latest first. */
export interface EventLists {
  /** An event's list runs from its start up to the next event's. */
  readonly starts: Int32Array;
  readonly items: Int32Array;
}

export const lengthOf = ({ starts }: EventLists, event: number): number =>
  starts[event + 1] - starts[event];

/** The n-th of an event's list, from 1, or −1 if it is shorter. */
export const nthOf = (lists: EventLists, event: number, n: number): number =>
  n >= 1 && n <= lengthOf(lists, event) ? lists.items[lists.starts[event] + n - 1] : -1;

export const listOf = ({ starts, items }: EventLists, event: number): Int32Array =>
  items.slice(starts[event], starts[event + 1]);

/**
 * Some events, each with its signals and with what it knew of the others at its cut-off. The history
 * has applied the cut-off rule, so what reads a timeline through its lists cannot look ahead. It is
 * plain data, which can go to a worker.
 */
export interface Timeline {
  readonly size: number;
  /** The usual time from one event to the next, and from a cut-off to its event. */
  readonly step: number;
  readonly horizon: number;
  readonly times: Float64Array;
  /** NaN where there is none. An event does not know its own. */
  readonly results: Float64Array;
  readonly signals: ReadonlyMap<string, SignalValues>;
  /** By tag, when its first sample became known. */
  readonly since: ReadonlyMap<string, number>;
  /** The events whose results it knows, and those among them of its own key. */
  readonly known: EventLists;
  readonly ownKnown: EventLists;
  /** The events that had happened, and how many of them lie after the last stop of the plant. */
  readonly earlier: EventLists;
  readonly unbroken: Int32Array;
  /** The latest result that has come in, where that is implausible and so not among those known; else NaN. */
  readonly doubted: Float64Array;
  /** 1 where the operating rule says that the plant stands still. */
  readonly stopped: Uint8Array;
}

/** The n-th latest earlier event, or −1 if there is none or a stop lies between. */
export const laggedOf = ({ earlier, unbroken }: Timeline, event: number, n: number): number =>
  n <= unbroken[event] ? nthOf(earlier, event, n) : -1;

/** A signal's value at every event. One that the plan lacks is missing throughout. */
export const valuesOf = ({ signals, size }: Timeline, name: string): Float64Array =>
  signals.get(name)?.values ?? new Float64Array(size).fill(NaN);

/** The text of a signal at an event, or null. */
export function textAt(signal: SignalValues | undefined, event: number): string | null {
  const value = signal?.values[event] ?? NaN;
  return Number.isNaN(value) ? null : (signal?.levels?.[value] ?? String(value));
}

export function withSignals(
  timeline: Timeline,
  signals: Iterable<readonly [string, SignalValues]>,
): Timeline {
  return { ...timeline, signals: new Map([...timeline.signals, ...signals]) };
}

export function narrowTimeline(timeline: Timeline, names: ReadonlySet<string>): Timeline {
  const signals = new Map([...timeline.signals].filter(([name]) => names.has(name)));
  return { ...timeline, signals };
}

/** A timeline of these events, in this order, followed by the earlier ones that they read. */
export function excerptOf(timeline: Timeline, asked: Int32Array): Timeline {
  const { known, earlier, ownKnown } = timeline;
  const read = [...asked].flatMap((event) => [...listOf(known, event), ...listOf(earlier, event)]);
  const events = Int32Array.from(new Set([...asked, ...read]));
  const places = new Map(Array.from(events, (event, place) => [event, place]));
  const listsOf = (lists: EventLists): EventLists => {
    const each = Array.from(events, (event) =>
      [...listOf(lists, event)].flatMap((item) => places.get(item) ?? []),
    );
    const starts = new Int32Array(events.length + 1);
    each.forEach(({ length }, i) => (starts[i + 1] = starts[i] + length));
    return { starts, items: Int32Array.from(each.flat()) };
  };
  const signals = [...timeline.signals].map(
    ([name, signal]) => [name, { ...signal, values: pick(signal.values, events) }] as const,
  );
  return {
    ...timeline,
    size: events.length,
    times: pick(timeline.times, events),
    results: pick(timeline.results, events),
    doubted: pick(timeline.doubted, events),
    stopped: Uint8Array.from(events, (event) => timeline.stopped[event]),
    unbroken: events.map((event) => timeline.unbroken[event]),
    signals: new Map(signals),
    known: listsOf(known),
    ownKnown: listsOf(ownKnown),
    earlier: listsOf(earlier),
  };
}

/** The first `count` events of a timeline. */
export const firstEvents = (count: number): Int32Array => new Int32Array(count).map((_, i) => i);
