import { pick, quantiles } from '@hm/core';
import { changesOf } from '../features/movement.js';
import type { Event } from '../history/events.js';
import { History } from '../history/history.js';
import { firstEvents, valuesOf } from '../history/timeline.js';
import { asDuration } from '../link/clock.js';
import type { Plan, Signal } from '../plan/plan.js';

/** Shorter windows are these shares of the time between results, and end this many of their lengths early. */
const WINDOWS = [1 / 3, 1 / 6, 1 / 12, 1 / 24, 1 / 48];
const DEAD_TIMES = [0, 1];

/** With more results they come often, and the lag test serves. With more values, the trial would hold too much. */
const MAX_RESULTS = 2000;
const MAX_VALUES = 5e6;

/** The log likelihood that another window must gain: for all tags together, and then for one tag alone. */
const EVIDENCE = { shared: 3, own: 5 };

const isAveraged = ({ role, statistic, scope }: Signal): boolean =>
  role === 'main' && !scope && (statistic === 'mean' || statistic === 'timeWeightedMean');

/**
 * A plan that also has, for each tag that is averaged between results, the shorter and earlier
 * windows that its samples can fill. {@link withBestWindows} keeps one of each tag's.
 *
 * @param gapOf - The usual time between a tag's samples.
 */
export function withTrialWindows(plan: Plan, events: number, gapOf: (tag: string) => number): Plan {
  const trials = plan.signals.filter(isAveraged).flatMap((main) =>
    WINDOWS.flatMap((share, w) => {
      const window = Math.ceil(share * plan.step);
      if (!(window >= 2 * gapOf(main.tag))) return [];
      return DEAD_TIMES.map((lengths, d): Signal => ({
        ...main,
        name: `${main.name}\n${w} ${d}`,
        role: 'extra',
        window: asDuration(window, plan.clock),
        ...(lengths > 0 && { lag: asDuration(lengths * window, plan.clock) }),
      }));
    }),
  );
  if (events > MAX_RESULTS || events * trials.length > MAX_VALUES) return plan;
  return { ...plan, signals: [...plan.signals, ...trials] };
}

/** Changes with their wildest few drawn in, and those that are missing as 0. */
function tamed(changes: Float64Array): Float64Array {
  const [limit] = quantiles(changes.map(Math.abs), [0.95]);
  return changes.map((change) => Math.min(limit, Math.max(-limit, change)) || 0);
}

/** The log likelihood that a line through 0 in `x` gains for `y`. */
function evidenceOf(x: Float64Array, y: Float64Array): number {
  const sum = (a: Float64Array, b: Float64Array): number =>
    a.reduce((total, value, i) => total + value * b[i], 0);
  const explained = sum(x, y) ** 2 / (sum(x, x) * sum(y, y)) || 0;
  return (-y.length / 2) * Math.log(Math.max(1e-12, 1 - explained));
}

/**
 * The history in which each tag's main signal has the window whose changes best follow the target's.
 * A few results cannot choose for each tag, so the tags share one window, and keep the whole time
 * between results, unless the evidence is clear. A tag that leaves that keeps it as a variant.
 *
 * @param tried - A history with the trial windows of `plan`, and its signals worked out.
 */
export function withBestWindows(tried: History, plan: Plan, early: readonly Event[]): History {
  const all = tried.plan.signals;
  const trials = all.slice(plan.signals.length);
  if (trials.length === 0) return tried;
  const timeline = tried.timeline(early, { events: 0 });
  const changes = (series: Float64Array) =>
    tamed(changesOf(series, timeline, firstEvents(early.length)));
  const y = changes(timeline.results);
  const tags = plan.signals.filter(isAveraged).map((main) => {
    const own = [main, ...trials.filter(({ tag }) => tag === main.tag)];
    return {
      own,
      evidence: own.map(({ name }) => evidenceOf(changes(valuesOf(timeline, name)), y)),
    };
  });
  const bestOf = (evidence: readonly number[], usual: number, margin: number): number => {
    const most = Math.max(...evidence);
    return most > evidence[usual] + margin ? evidence.indexOf(most) : usual;
  };
  const pooled = Array.from({ length: 1 + WINDOWS.length * DEAD_TIMES.length }, (_, k) =>
    tags.reduce((sum, { evidence }) => sum + (evidence.at(k) ?? evidence[0]), 0),
  );
  const shared = bestOf(pooled, 0, EVIDENCE.shared * Math.sqrt(tags.length));

  const chosen = new Map(
    tags.map(({ own, evidence }) => [
      own[0],
      own[bestOf(evidence, shared < own.length ? shared : 0, EVIDENCE.own)],
    ]),
  );
  const pairs = plan.signals.flatMap((signal): [Signal, Signal][] => {
    const best = chosen.get(signal) ?? signal;
    if (best === signal) return [[signal, signal]];
    const whole: Signal = {
      ...signal,
      name: `${signal.name}: mean of ${signal.window}`,
      role: 'variant',
    };
    const isTaken = plan.signals.some(({ name }) => name === whole.name);
    return [
      [{ ...best, name: signal.name, role: 'main' }, best],
      ...(isTaken ? [] : [[whole, signal] as [Signal, Signal]]),
    ];
  });
  const places = Int32Array.from(pairs, ([, from]) => all.indexOf(from));
  for (const event of tried.events) event.signals &&= pick(event.signals, places);
  return new History(
    { ...plan, signals: pairs.map(([signal]) => signal) },
    tried.log,
    tried.tracks,
  );
}
