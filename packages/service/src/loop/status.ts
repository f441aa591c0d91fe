import { setImmediate } from 'node:timers/promises';
import { median } from '@hm/core';
import { measureDuration } from '@hm/pipeline';
import { sourceOf } from '@hm/pipeline/internal';
import { TIMELESS } from '../store/rows.js';
import type { Stored } from '../store/forecasts.js';
import type { Store } from '../store/store.js';
import type { Health, ListedForecast } from '../types.js';
import type { Context } from './context.js';
import { STORE, type Loop } from './loop.js';
import type { Station } from './station.js';

/** Something is stale once this many of its usual steps have passed without it, and a minute at least. */
const STALE = { steps: 3, least: 60_000 };

/** The usual step is that of so many of the latest. */
const LATEST = 50;

/** @param moments - When the latest things came, the latest first. */
function freshness(moments: readonly number[], now: number, lag = 0) {
  if (moments.length === 0) return { age: null, isStale: true };
  const gaps = moments.slice(1).map((moment, i) => moments[i] - moment);
  const steps = gaps.filter((gap) => gap > 0);
  const usual = steps.length > 0 ? median(steps) : Infinity;
  const age = Math.max(0, now - moments[0]);
  return { age: age / 1000, isStale: age - lag > Math.max(STALE.least, STALE.steps * usual) };
}

/** How old a station's latest forecast is: by its cut-off or, without dates, by when it was issued. */
export function forecastAge({ plan, horizon }: Station, recent: readonly Stored[], now: number) {
  const issued = recent.map((each) => each.issued).reverse();
  const latest = recent.at(-1);
  if (plan.clock !== 'time' || !latest) return freshness(issued, now);
  const cutoff = latest.time - horizon;
  return freshness([cutoff, cutoff - plan.step], now);
}

function sourceAge(name: string, { store, stations, now }: Context) {
  const { plan } = [...stations.values()].filter((station) =>
    station.plan.sources.some((source) => source.name === name),
  )[0];
  const rows = store.rows.before(name, LATEST);
  if (plan.clock !== 'time' || rows.at(0)?.time === TIMELESS) {
    const moments = rows.map(({ received }) => received).sort((a, b) => b - a);
    return freshness(moments.slice(0, 1), now());
  }
  const { timing, key } = sourceOf(plan, name);
  const times = rows.map(({ time }) => time);
  // A source with several rows an event may be silent from one event to the next.
  const lag = measureDuration(timing.delay ?? 0, 'time') + (key.length > 0 ? plan.step : 0);
  return freshness(times, now(), lag);
}

export function healthOf({ context, upkeep }: Loop): Health {
  const { store, log, now } = context;
  const { faults } = log;
  const sources = [...context.sources].map(([name, { rows, rejected }]) => ({
    name,
    isDown: faults.has(`source ${name}`) || faults.has(`files ${name}`),
    ...sourceAge(name, context),
    rows,
    rejected,
  }));
  const outputs = context.outputs.map((name) => ({
    name,
    isDown: faults.has(`output ${name}`),
    unsent: store.forecasts.countAfter(store.notes.get(`sent:${name}`) ?? 0),
  }));
  const sensors = [...context.stations.values()].map((station) => ({
    name: station.name,
    model: station.current.record.number,
    shadow: station.shadow?.record.number ?? null,
    isRefitting: upkeep.refits.has(station),
    monitor: station.report?.status ?? 'waiting',
    ...forecastAge(station, store.forecasts.recent(station.name, 5), now()),
  }));
  const isStale = [...sources, ...sensors].some(({ age, isStale }) => isStale && age !== null);
  const isFailing = faults.has(STORE) || faults.has('forecasts');
  return {
    status: isFailing ? 'failing' : faults.size > 0 || isStale ? 'degraded' : 'ok',
    faults: [...faults].map(([part, message]) => `${part}: ${message}`),
    due: store.forecasts.dueCount,
    sources,
    outputs,
    sensors,
  };
}

/** The most forecasts that are listed at once. */
export const MAX_LISTED = 50_000;

export async function listForecasts(store: Store, last = MAX_LISTED): Promise<ListedForecast[]> {
  const listed: ListedForecast[] = [];
  for (let seq = store.forecasts.placeOfLatest(last); ;) {
    const page = store.forecasts.after(seq, 500);
    if (page.length === 0) return listed.slice(-last);
    for (const { forecast, actual } of page) {
      listed.push(actual === null ? forecast : { ...forecast, actual });
    }
    seq = page[page.length - 1].seq;
    await setImmediate();
  }
}
