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
  /** What is added to each event's time of day, to see what that does to a forecast. */
  readonly clockShifts?: Float64Array;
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

/** A timeline of these events. `placeOf` says where an item of one's list now stands, if anywhere. */
function gathered(
  timeline: Timeline,
  events: Int32Array,
  placeOf: (item: number, owner: number) => number | undefined,
): Timeline {
  const listsOf = (lists: EventLists): EventLists => {
    const starts = new Int32Array(events.length + 1);
    const items: number[] = [];
    events.forEach((event, owner) => {
      for (let k = lists.starts[event]; k < lists.starts[event + 1]; k++) {
        const place = placeOf(lists.items[k], owner);
        if (place !== undefined) items.push(place);
      }
      starts[owner + 1] = items.length;
    });
    return { starts, items: new Int32Array(items) };
  };
  const signals = [...timeline.signals].map(
    ([name, signal]) => [name, { ...signal, values: pick(signal.values, events) }] as const,
  );
  const known = listsOf(timeline.known);
  return {
    ...timeline,
    size: events.length,
    times: pick(timeline.times, events),
    results: pick(timeline.results, events),
    doubted: pick(timeline.doubted, events),
    stopped: Uint8Array.from(events, (event) => timeline.stopped[event]),
    unbroken: events.map((event) => timeline.unbroken[event]),
    signals: new Map(signals),
    known,
    ownKnown: timeline.ownKnown === timeline.known ? known : listsOf(timeline.ownKnown),
    earlier: listsOf(timeline.earlier),
  };
}

/** A timeline of these events, in this order, followed by the earlier ones that they read. */
export function excerptOf(timeline: Timeline, asked: Int32Array): Timeline {
  const { known, earlier } = timeline;
  const read = [...asked].flatMap((event) => [...listOf(known, event), ...listOf(earlier, event)]);
  const events = Int32Array.from(new Set([...asked, ...read]));
  const places = new Map(Array.from(events, (event, place) => [event, place]));
  return gathered(timeline, events, (item) => places.get(item));
}

/** A timeline followed by a copy of each group of its events, and where each starts. Within a group, the copies read each other. */
export function withCopies(
  timeline: Timeline,
  groups: readonly (readonly number[])[],
): { timeline: Timeline; starts: number[] } {
  const events = [...firstEvents(timeline.size)];
  const groupOf = events.map(() => -1);
  const starts = groups.map((group, g) => {
    groupOf.push(...group.map(() => g));
    return events.push(...group) - group.length;
  });
  const placeOf = (item: number, owner: number): number => {
    const g = groupOf[owner];
    const place = g < 0 ? -1 : groups[g].indexOf(item);
    return place < 0 ? item : starts[g] + place;
  };
  return { timeline: gathered(timeline, new Int32Array(events), placeOf), starts };
}

/** The first `count` events of a timeline. */
export const firstEvents = (count: number): Int32Array => new Int32Array(count).map((_, i) => i);
