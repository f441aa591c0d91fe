import { median } from '@hm/core';
import { listOf, nthOf, valuesOf, type Timeline } from '../history/timeline.js';
import { averageOver, LONG, SHORT } from './averages.js';
import { at, eachEvent, type Family, type Feature, type Reading } from './family.js';
import { eventsBack, lagOf } from './lags.js';
import { valueOf } from './present.js';
import { STEADY } from './steady-state.js';

/** The lags between which steps are taken. They thin out, since an older step matters less. */
export const LAG_LADDER = [1, 2, 3, 4, 6, 8, 10, 13, 16, 20, 24, 32];

/** Tags get their steps, the most promising first, up to these limits, which were chosen on the benchmark's tasks. */
const MAX_FEATURES = 150;
const EVENTS_A_FEATURE = 8;

/** A series at the last known result of each event's key. */
const atLastResult = (series: Float64Array, { ownKnown }: Timeline, events: Int32Array) =>
  eachEvent(events, (event) => at(series, nthOf(ownKnown, event, 1)));

/** How a series has changed since the last known result of each event's key. */
export const changesOf = (series: Float64Array, timeline: Timeline, events: Int32Array) =>
  atLastResult(series, timeline, events).map((before, i) => series[events[i]] - before);

/** How many events usually lie between the last known result and the one forecast, counting that one. */
function unseenEvents({ earlier, known }: Timeline, rows: Int32Array): number {
  const counts = rows.map((row) => {
    const before = listOf(earlier, row);
    return before.indexOf(nthOf(known, row, 1)) + 1 || before.length + 1;
  });
  return Math.round(median(counts));
}

/** @param lag - The lag at which the tag acts, if one is known. */
function stepFeatures(signal: string, unseen: number, lag = 0): Feature[] {
  const ladder = LAG_LADDER.filter((n) => n <= 2 * unseen + 1);
  const around = lag > (ladder.at(-1) ?? 0) - 2 ? [lag - 1, lag, lag + 1, lag + 2] : [];
  const lags = [...new Set([...ladder, ...around])].filter((n) => n > 0).sort((a, b) => a - b);
  const feature = (label: string, of: Reading, minus: Reading): Feature => ({
    name: `${signal}: ${label}`,
    tag: signal,
    of,
    minus,
  });
  return [
    ...lags.flatMap((n, k) => {
      // With no event unseen, the first step is the change since the last result.
      if (n === 1 && unseen === 1) return [];
      const later = k === 0 ? 0 : lags[k - 1];
      const label = `step from ${eventsBack(n)}${later ? ` to ${later}` : ''}`;
      return feature(label, lagOf(signal, later), lagOf(signal, n));
    }),
    ...Object.entries({ short: SHORT, long: LONG }).map(([length, n]) => ({
      ...feature(`minus ${length} average`, valueOf(signal), { kind: 'average', signal, n }),
      describes: signal !== STEADY,
    })),
  ];
}

/** How each tag has moved: since the last result, from lag to lag, and against its averages. */
export const movement: Family = {
  readers: {
    atLastResult: {
      reach: () => ({ results: 1 }),
      read: ({ signal = '' }, timeline, events) =>
        atLastResult(valuesOf(timeline, signal), timeline, events),
    },
    average: {
      read: ({ signal = '', n = SHORT }, timeline, events) =>
        averageOver(valuesOf(timeline, signal), timeline.known, events, n),
    },
  },
  propose({ timeline, rows, kept, acting, isWide, derived, count }) {
    if (!derived) return [];
    const moving = [
      ...(timeline.signals.has(STEADY) ? [STEADY] : []),
      ...kept.filter((name) => !isWide || acting.has(name)),
    ];
    const features = moving.map((signal): Feature => ({
      name: `${signal}: change since last target`,
      tag: signal,
      of: valueOf(signal),
      minus: { kind: 'atLastResult', signal },
    }));
    const unseen = unseenEvents(timeline, rows);
    const budget = Math.min(MAX_FEATURES, rows.length / EVENTS_A_FEATURE);
    for (const name of moving) {
      if (count + features.length >= (acting.has(name) ? MAX_FEATURES : budget)) continue;
      features.push(...stepFeatures(name, unseen, acting.get(name)?.lag));
    }
    return features;
  },
};
