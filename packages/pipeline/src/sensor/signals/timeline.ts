import { firstAbove, pick } from '@hm/core';
import { sideOf, type TargetRules } from '../../clean/target.js';
import { hasArrived, latestStamp, type CutoffRule, type Cutoffs } from '../../link/cutoff.js';
import type { Events } from '../../link/events.js';
import { shareKeys } from '../../link/keys.js';
import { indicesWhere } from './indices.js';
import { textAt, type SignalValues } from './link.js';
import type { OperatingRule, SignalPlan } from './plan.js';

/** How many earlier targets an event remembers. */
export const MEMORY = 32;

/** Events in order of time, with their signals and what each may know of the others. Plain data. */
export interface Timeline {
  readonly size: number;
  /** The usual time from one event to the next. */
  readonly step: number;
  readonly times: Float64Array;
  /** NaN where there is none. */
  readonly targets: Float64Array;
  /** What the target can be. */
  readonly range: readonly [number, number];
  /** Whether it was never below zero in training. */
  readonly isUnsigned: boolean;
  readonly signals: ReadonlyMap<string, SignalValues>;
  /** −1 without a key. */
  readonly keys: Int32Array;
  /** For each event, `MEMORY` places: the events whose targets it knows, the latest first, then −1. */
  readonly known: Int32Array;
  /** 1 where the latest target that has come in is a stray, and so not among those known. */
  readonly doubted: Uint8Array;
  /** The latest earlier event that has happened by the cut-off, or −1. */
  readonly previous: Int32Array;
  /** The event before each, or −1. Where few rows have a target, the others are passed over. */
  readonly prior: Int32Array;
  /** The earliest event that a lag may reach: the first since the plant last stopped. */
  readonly restarts: Int32Array;
  /** 1 where the operating rule says that the plant stands still. */
  readonly stopped: Uint8Array;
}

/** A signal's value at every event. One that the data lacks is missing throughout. */
export const valuesOf = ({ signals, size }: Timeline, name: string): Float64Array =>
  signals.get(name)?.values ?? new Float64Array(size).fill(NaN);

export function narrowTimeline(timeline: Timeline, names: ReadonlySet<string>): Timeline {
  return {
    ...timeline,
    signals: new Map([...timeline.signals].filter(([name]) => names.has(name))),
  };
}

/** When a forecast is for, and when it is made. */
export interface Moment {
  readonly time: number;
  readonly cutoff: number;
}

/** What the cut-off rule says of targets, for events in order of time. */
export interface Arrivals extends Cutoffs {
  readonly rule: CutoffRule;
  readonly targets: Float64Array;
  /** When each target came in, where a column says so. */
  readonly availableAt?: Float64Array;
}

export const momentOf = ({ times, cutoffs }: Cutoffs, event: number): Moment => ({
  time: times[event],
  cutoff: cutoffs[event],
});

/** Calls `visit` with each event whose target is known at a moment, the latest first, until it returns false. */
export function visitKnown(
  { times, rule, targets, availableAt }: Omit<Arrivals, 'cutoffs'>,
  { time, cutoff }: Moment,
  visit: (earlier: number) => boolean,
): void {
  const latest = latestStamp(rule, time, cutoff);
  for (let earlier = firstAbove(times, latest, 0, times.length) - 1; earlier >= 0; earlier--) {
    if (Number.isNaN(targets[earlier])) continue;
    if (availableAt && !hasArrived(availableAt[earlier], cutoff)) continue;
    if (!visit(earlier)) return;
  }
}

/** The events whose targets are known at a moment, in order. */
export function knownAt(arrivals: Arrivals, moment: Moment): Int32Array {
  const known: number[] = [];
  visitKnown(arrivals, moment, (earlier) => known.push(earlier) > 0);
  return Int32Array.from(known).reverse();
}

/** The targets of the events at `rows` of a history. A negative row is an event that is not in it. */
export function arrivalsOf(events: Events, rows: Int32Array): Arrivals {
  const { target, availableAt, rule } = events.history;
  const at = (values?: Float64Array): Float64Array => {
    const picked = new Float64Array(rows.length);
    for (let i = 0; i < rows.length; i++)
      picked[i] = values && rows[i] >= 0 ? values[rows[i]] : NaN;
    return picked;
  };
  return {
    times: events.times,
    cutoffs: events.cutoffs,
    rule,
    targets: at(target?.values),
    availableAt: availableAt && at(availableAt.values),
  };
}

function breaks(
  { min, max, is }: Omit<OperatingRule, 'since'>,
  signal: SignalValues | undefined,
  event: number,
): boolean {
  if (!signal || Number.isNaN(signal.values[event])) return false;
  const value = signal.values[event];
  if (is !== undefined && textAt(signal, event) !== is) return true;
  return value < (min ?? -Infinity) || value > (max ?? Infinity);
}

/**
 * Takes the strays out of each event's known targets: those that are not plausible, unless the next
 * or the one before bears them out. So a slip of the pen is passed over, and a new level is followed.
 */
function dropStrays(
  known: Int32Array,
  targets: Float64Array,
  plausible: TargetRules['plausible'],
): Uint8Array {
  const doubted = new Uint8Array(targets.length);
  const sides = new Int8Array(targets.length);
  for (let i = 0; i < sides.length; i++) sides[i] = sideOf(targets[i], plausible);
  if (!sides.some(Boolean)) return doubted;
  for (let event = 0; event < targets.length; event++) {
    const [first, end] = [event * MEMORY, (event + 1) * MEMORY];
    let kept = first;
    let later = 0;
    for (let at = first; at < end && known[at] >= 0; at++) {
      const side = sides[known[at]];
      const before = at + 1 < end && known[at + 1] >= 0 ? sides[known[at + 1]] : 0;
      if (side === 0 || side === later || side === before) known[kept++] = known[at];
      else if (at === first) doubted[event] = 1;
      later = side;
    }
    known.fill(-1, kept, end);
  }
  return doubted;
}

/** A timeline's `known`, before strays are taken out. */
function knownTargets(arrivals: Arrivals): Int32Array {
  const { times, rule, targets, availableAt } = arrivals;
  // Only results that ever come in are searched: a long run of blanks would take quadratic time.
  const results = indicesWhere(
    times.length,
    (event) => !Number.isNaN(targets[event] + (availableAt?.[event] ?? 0)),
  );
  const searched = {
    rule,
    times: pick(times, results),
    targets: pick(targets, results),
    availableAt: availableAt && pick(availableAt, results),
  };
  const known = new Int32Array(times.length * MEMORY).fill(-1);
  let at = 0;
  const remember = (result: number): boolean => {
    known[at] = results[result];
    return ++at % MEMORY > 0;
  };
  for (let event = 0; event < times.length; event++) {
    at = event * MEMORY;
    visitKnown(searched, momentOf(arrivals, event), remember);
  }
  return known;
}

/** @param rows - Each event's row in its history. */
export function timelineOf(
  plan: SignalPlan,
  events: Events,
  rows: Int32Array,
  signals: ReadonlyMap<string, SignalValues>,
): Timeline {
  const { times, cutoffs } = events;
  const size = times.length;
  const arrivals = arrivalsOf(events, rows);
  const known = knownTargets(arrivals);
  const previous = new Int32Array(size);
  const restarts = new Int32Array(size);
  const runStarts = new Int32Array(size);
  const stopped = new Uint8Array(size);
  const prior = new Int32Array(size).fill(-1);
  for (let event = 0; event < size; event++) {
    // Where few rows have a target, that a row is an event is known only once its target is.
    previous[event] = plan.sparse
      ? known[event * MEMORY]
      : firstAbove(
          times,
          latestStamp({ earlierOnly: true }, times[event], cutoffs[event]),
          0,
          event,
        ) - 1;
    stopped[event] = Number(
      plan.operating.some((rule) => breaks(rule, signals.get(rule.now), event)),
    );
    const ranOn = !plan.operating.some(({ since, ...rule }) =>
      since.some((signal) => breaks(rule, signals.get(signal), event)),
    );
    const follows = (before: number, time: number): boolean =>
      ranOn && before >= 0 && !stopped[before] && time - times[before] <= plan.longestGap;
    if (event > 0) {
      const isPassed = plan.sparse && Number.isNaN(arrivals.targets[event - 1]);
      prior[event] = isPassed ? prior[event - 1] : event - 1;
    }
    runStarts[event] = follows(prior[event], times[event]) ? runStarts[prior[event]] : event;
    const awaited = plan.sparse ? events.history.rule.delay : 0;
    const before = previous[event];
    restarts[event] = follows(before, cutoffs[event] - awaited) ? runStarts[before] : event;
  }
  const keys = plan.keysRepeat ? shareKeys([events.keys]).ids[0] : new Int32Array(size).fill(-1);
  const { rules, isUnsigned = false } = plan.target;
  const { min = -Infinity, max = Infinity } = rules.limits ?? {};
  return {
    size,
    step: plan.step,
    times,
    targets: arrivals.targets,
    range: [min, max],
    isUnsigned,
    signals,
    keys,
    known,
    doubted: dropStrays(known, arrivals.targets, plan.target.plausible),
    previous,
    prior,
    restarts,
    stopped,
  };
}

/** The events that have a target. */
export function measuredEvents({ targets }: Timeline): Int32Array {
  return indicesWhere(targets.length, (event) => !Number.isNaN(targets[event]));
}
