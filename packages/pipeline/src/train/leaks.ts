import { firstFrom, pick, quantile } from '@hm/core';
import { fitRidge, screenLeaks } from '@hm/stats';
import { isVouched } from '../config/lookup.js';
import type { Settings } from '../config/types.js';
import type { Event } from '../history/events.js';
import type { History } from '../history/history.js';
import { firstEvents, valuesOf } from '../history/timeline.js';
import { asDuration, measureDuration } from '../link/clock.js';
import { delayOf, latestSignalOf, sourceOf, type Plan, type Tag } from '../plan/plan.js';
import type { Leak } from '../results/findings.js';

/** The screen for columns made from results looks at this many events, and this many results before each. */
const MAX_EVENTS = 400;
const MAX_LAGS = 48;

/** A formula explains all of a column's news but its rounding. An honest tag beside a noisy lab stays far below. */
const MIN_EXPLAINED = 0.95;

/** The sum of squares that least squares on some columns leaves, over its degrees of freedom. */
function unexplained(columns: readonly Float64Array[], y: Float64Array): number {
  const x = Object.fromEntries(columns.map((values, j) => [`x${j}`, values]));
  const fitted = fitRidge(x, y, { penalty: 1e-6 }).predict(x);
  const errors = y.map((value, i) => value - fitted[i]).filter(Number.isFinite);
  return (
    errors.reduce((sum, error) => sum + error * error, 0) /
    Math.max(0, errors.length - columns.length - 1)
  );
}

/** Whether a series is a copy or an average of earlier results, which explain all that its own past does not. */
function isMadeFrom(values: Float64Array, results: Float64Array): boolean {
  const lags = Math.min(MAX_LAGS, Math.floor(results.length / 5));
  const back = (series: Float64Array, n: number): Float64Array =>
    series.subarray(lags - n, series.length - n);
  const now = back(values, 0);
  const earlier = Array.from({ length: lags }, (_, k) => back(results, k + 1));
  // A copy by key lies now one result back, and now three.
  const copies = now.filter((value, i) => earlier.slice(0, 4).some((each) => each[i] === value));
  if (copies.length > 0.8 * now.length && new Set(copies).size > 20) return true;
  if (new Set(now).size <= 3) return false;
  const own = unexplained([back(values, 1)], now);
  return own > 0 && unexplained([back(values, 1), ...earlier], now) < (1 - MIN_EXPLAINED) * own;
}

/** Whether most of these events have a sample stamped at their own time, which could be the result in another form. */
function isStampedWith(times: Float64Array, events: readonly Event[]): boolean {
  const within = events.filter(({ time }) => time <= times[times.length - 1]);
  const matched = within.filter(
    ({ time }) => times[firstFrom(times, time, 0, times.length)] === time,
  );
  return 2 * matched.length > within.length;
}

/**
 * The tags that cannot have been known when the plan says.
 *
 * @param stamps - By tag, the times of its first samples.
 */
export function findLeaks(
  settings: Settings,
  history: History,
  early: readonly Event[],
  stamps: ReadonlyMap<string, Float64Array>,
): Leak[] {
  const { plan, log } = history;
  const tags = plan.tags.filter(
    ({ isText, source, column, timing }) =>
      !isText && !timing.arrives && !isVouched(settings, source, column),
  );
  if (!settings.leakScreen || tags.length === 0) return [];
  const timeline = history.timeline(early, { events: 0 });
  const latestOf = (name: string): string => latestSignalOf(plan, name)?.name ?? name;
  const x = Object.fromEntries(
    tags.map(({ name }) => [name, valuesOf(timeline, name).subarray(0, early.length)]),
  );
  const { suspects } = screenLeaks(x, timeline.results.subarray(0, early.length), {
    target: plan.target.column,
  });
  // A tag that tracks the target from samples that are stamped earlier is simply good.
  const isStampedLate = (name: string): boolean =>
    log.horizon === 0 &&
    latestOf(name) === name &&
    isStampedWith(stamps.get(name) as Float64Array, early);
  const leaks = suspects
    .filter(({ name, reason }) => reason === 'filed-with-target' || isStampedLate(name))
    .map(({ name }): Leak => ({ name, kind: 'with-target' }));

  const isAwaited = (event: Event, i: number): boolean =>
    i > 0 && !log.isKnown(early[i - 1], { time: event.time, cutoff: event.time });
  if (!early.some(isAwaited) && (log.horizon === 0 || delayOf(plan) === 0)) return leaks;
  const latest = firstEvents(early.length).subarray(-MAX_EVENTS);
  const results = pick(timeline.results, latest);
  const derived = tags.filter(
    ({ name }) =>
      !leaks.some((leak) => leak.name === name) &&
      isMadeFrom(pick(valuesOf(timeline, latestOf(name)), latest), results),
  );
  return [...leaks, ...derived.map(({ name }): Leak => ({ name, kind: 'from-results' }))];
}

/** The plan in which these tags arrive with the target. */
export function withLateTags(
  { plan, log }: History,
  names: ReadonlySet<string>,
  early: readonly Event[],
): Plan {
  // A source without keys cannot tell which result a value came with, so it waits as long as nearly all do.
  const usualWait = quantile(
    early.map((event) => log.arrivalOf(event) - event.time),
    0.95,
  );
  const late = (tag: Tag): Tag => {
    const source = sourceOf(plan, tag.source);
    const own = measureDuration(tag.timing.delay ?? source.timing.delay ?? 0, plan.clock);
    const waits =
      plan.target.availableAt !== undefined &&
      source.name !== plan.target.source &&
      source.key.length === 0;
    const delay = waits ? { delay: asDuration(Math.max(own, usualWait), plan.clock) } : {};
    return {
      ...tag,
      timing: { ...tag.timing, ...delay, arrives: 'withTarget' },
      rules: { sentinel: tag.rules.sentinel, limits: tag.rules.limits },
      reach: tag.reach + Math.ceil(waits ? usualWait : delayOf(plan)),
    };
  };
  return {
    ...plan,
    tags: plan.tags.map((tag) => (names.has(tag.name) ? late(tag) : tag)),
    signals: plan.signals.map((signal) =>
      names.has(signal.tag) ? { ...signal, ownRow: undefined } : signal,
    ),
  };
}
