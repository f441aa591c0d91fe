import { firstFrom, quantileSorted } from '@hm/core';
import { averageOver } from '../features/averages.js';
import type { Event, EventLog } from '../history/events.js';
import type { History } from '../history/history.js';
import type { KeyText } from '../history/rows.js';
import { countLeading } from '../history/search.js';
import { firstEvents, listOf } from '../history/timeline.js';
import { AVERAGE_OF } from '../learners/baselines.js';
import { DAY } from '../link/clock.js';

/** The average is tuned on this many results before those that are scored, or on those if there are too few. */
const TUNING = { most: 1000, least: 30 };

/** How fast the average forgets, and how much of it is mixed with the median. */
const DECAYS = [0.01, 0.3, 0.5, 0.7, 0.85, 0.95];
const SHARES = [0.2, 0.4, 0.6, 0.8, 0.9, 1];

type Forecasts = ArrayLike<number>;

/** For each event, the median of the results that it knows, of its own key or of all. NaN without any. */
function medians(log: EventLog, events: readonly Event[], byKey: boolean): number[] {
  const arriving = log.results.toSorted((a, b) => log.arrivalOf(a) - log.arrivalOf(b));
  const keyOf = ({ key }: Event): KeyText => (byKey ? key : undefined);
  const counts = new Map<KeyText, number>();
  for (const each of arriving) counts.set(keyOf(each), (counts.get(keyOf(each)) ?? 0) + 1);
  const sorted = new Map(
    [...counts].map(([key, count]) => [key, { values: new Float64Array(count), known: 0 }]),
  );
  let next = 0;
  return events.map((event) => {
    for (; next < arriving.length && log.isKnown(arriving[next], event); next++) {
      const { result } = arriving[next];
      const own = sorted.get(keyOf(arriving[next])) as { values: Float64Array; known: number };
      const place = firstFrom(own.values, result, 0, own.known);
      own.values.copyWithin(place + 1, place, own.known++)[place] = result;
    }
    const own = sorted.get(keyOf(event));
    return own?.known ? quantileSorted(own.values.subarray(0, own.known), 0.5) : NaN;
  });
}

/** The known result nearest to this time on the latest day that has one, or NaN. */
function sameTimeYesterday({ log, plan }: History, event: Event): number {
  const { results } = log;
  for (let time = event.time - DAY; time > event.time - 8 * DAY; time -= DAY) {
    const [from, to] = [-1, 1].map((side) =>
      countLeading(results, (each) => each.time <= time + side * plan.step),
    );
    const near = results
      .slice(from, to)
      .filter((each) => (!plan.keysRepeat || each.key === event.key) && log.isKnown(each, event))
      .sort((a, b) => Math.abs(a.time - time) - Math.abs(b.time - time));
    if (near.length > 0) return near[0].result;
  }
  return NaN;
}

/**
 * By name, the forecasts of some events that need no model. Where keys repeat, each goes by the event's
 * own key, unless all keys together do better.
 *
 * @param last - The last known result of each event, which also stands in where a baseline has nothing.
 */
export function baselinesOf(
  history: History,
  events: readonly Event[],
  last: number[],
): Record<string, number[]> {
  const { log, plan } = history;
  const before = log.knownAt(events[0], TUNING.most).reverse();
  const all = [...before, ...events];
  const { results, known, ownKnown } = history.timeline(all, { events: 0 });
  const scored = (forecasts: Forecasts): number[] =>
    last.map((own, i) =>
      Number.isNaN(forecasts[before.length + i]) ? own : forecasts[before.length + i],
    );
  const [from, to] =
    before.length >= TUNING.least
      ? [before.length >> 2, before.length]
      : [before.length, all.length];
  const bestOf = (choices: readonly Forecasts[]): number[] => {
    const errors = choices.map((forecasts) => {
      let sum = 0;
      for (let i = from; i < to; i++) sum += Math.abs(forecasts[i] - results[i]) || 0;
      return sum;
    });
    return scored(choices[errors.indexOf(Math.min(...errors))]);
  };
  const orElse = (own: Forecasts, other: Forecasts): number[] =>
    Array.from(own, (value, i) => (Number.isNaN(value) ? other[i] : value));
  const scopes = (of: (byKey: boolean) => Forecasts): Forecasts[] => {
    const overall = of(false);
    return plan.keysRepeat ? [orElse(of(true), overall), overall] : [overall];
  };

  const places = firstEvents(all.length);
  const middles = scopes((byKey) => medians(log, all, byKey));
  const averages = DECAYS.flatMap((decay) =>
    scopes((byKey) => averageOver(results, byKey ? ownKnown : known, places, decay)),
  );
  const mixes = averages.flatMap((average) =>
    middles.flatMap((middle) =>
      SHARES.map((share) =>
        Float64Array.from(average, (value, i) => share * value + (1 - share) * middle[i]),
      ),
    ),
  );
  const [latestMeans] = scopes((byKey) =>
    Array.from(places, (event) => {
      const latest = [...listOf(byKey ? ownKnown : known, event).subarray(0, AVERAGE_OF)];
      return latest.reduce((sum, each) => sum + results[each], 0) / latest.length;
    }),
  );
  const isDaily = plan.clock === 'time' && plan.step <= DAY / 2;
  return {
    'the last value': last,
    [`the mean of the last ${AVERAGE_OF}`]: scored(latestMeans),
    'a tuned average': bestOf(mixes),
    'the long-run median': bestOf(middles),
    ...(isDaily && {
      'the same time yesterday': scored([
        ...before.map(() => NaN),
        ...events.map((event) => sameTimeYesterday(history, event)),
      ]),
    }),
  };
}
