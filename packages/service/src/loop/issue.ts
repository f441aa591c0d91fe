import { HmError, pauseFor } from '@hm/core';
import type { Due, Made } from '../store/forecasts.js';
import { tableOf, type Group } from '../store/table.js';
import type { Context } from './context.js';
import type { Runner } from './runner.js';
import type { Station } from './station.js';

/** So many forecasts are stored in one transaction. */
const PAGE = 500;

/** In a backlog, an event is forecast once the rows of this many more steps are in, as a cell may be older than its row. */
const LEAD = 8;

/** Whether all that a forecast may use can be expected to have come. */
function isReady(
  { time, cutoff, since, trigger }: Due,
  station: Station,
  context: Context,
): boolean {
  const own = station.plan.target.source;
  const others = [...context.sources]
    .filter(([name]) => station.current.sources.includes(name))
    .flatMap(([name, state]) => (name === own && trigger === 'event' ? [] : state));
  if (since !== null && others.some((state) => state.isAwaited(cutoff, since))) return false;
  if (station.plan.clock !== 'time' || cutoff <= context.now()) return true;
  // An event that was announced ahead waits for its cut-off, unless the plant's clock is ahead of ours.
  const latestResult = context.store.results.latest(station.target, 1).at(0)?.time ?? -Infinity;
  return latestResult >= time || (others.length > 0 && others.every((s) => s.reached >= cutoff));
}

function forecastsFor(due: Due, station: Station | undefined, { log }: Context): Made[] {
  return (station?.runners ?? []).flatMap((runner) => {
    try {
      return (station as Station).forecast(due, runner);
    } catch (error) {
      if (!(error instanceof HmError)) throw error;
      const reason =
        error.code === 'limit-exceeded' ? 'Its row came too long after later ones.' : error.message;
      log.warn(`${due.sensor}: an event has no forecast. ${reason}`);
      return [];
    }
  });
}

/** Issues the forecasts that are ready, of those whose cut-offs lie before a time. */
async function issueDue(context: Context, before: number, onIssue: () => void): Promise<void> {
  const { store, stations, signal } = context;
  const pause = pauseFor(signal);
  for (;;) {
    const ready = store.forecasts.due(before, PAGE).filter((due) => {
      const station = stations.get(due.sensor);
      return !station || isReady(due, station, context);
    });
    if (ready.length === 0) return;
    const made: Made[] = [];
    for (const due of ready) {
      made.push(...forecastsFor(due, stations.get(due.sensor), context));
      await pause();
    }
    store.forecasts.issue(ready, made, context.now());
    onIssue();
  }
}

/** A model that has had no rows yet is spared those that it will never read. */
function floorOf(source: string, runners: readonly Runner[], context: Context): number {
  const { stations, store, from = Infinity } = context;
  const targetOf = ({ record }: Runner): string => (stations.get(record.sensor) as Station).target;
  return Math.min(...runners.map((each) => each.floorOf(source, store, targetOf(each), from)));
}

/**
 * Gives runners that stand at one place the rows since, all sources abreast. A live sensor lets go
 * of old rows, so in a backlog `onProgress` is told each time before which all rows are in.
 */
async function feed(
  runners: readonly Runner[],
  context: Context,
  onProgress?: (time: number) => Promise<void>,
): Promise<void> {
  const { store, intakes, log, signal } = context;
  const { fed } = runners[0];
  const { latest } = store.rows;
  if (fed === latest) return;
  const pause = pauseFor(signal);
  const starts =
    fed > 0
      ? store.rows.changedSince(fed)
      : [...intakes.keys()].map((source) => ({ source, time: floorOf(source, runners, context) }));
  const queues = starts.flatMap(({ source, time }) => {
    const pages = store.rows.pages(source, time, fed);
    const columns = intakes.get(source)?.layout.columns;
    return columns ? { source, columns, pages, page: pages.next().value } : [];
  });
  const startOf = ({ page }: { page: unknown }): number =>
    (page as Group[] | undefined)?.[0].time ?? Infinity;
  for (let count = 0; ; count++) {
    const next = queues.sort((a, b) => startOf(a) - startOf(b) || 0).at(0);
    if (!next?.page) break;
    if (count > queues.length) await onProgress?.(startOf(next));
    const table = tableOf(next.columns, next.page);
    const times = next.page.map(({ time }) => time);
    for (const runner of runners) {
      if (!runner.add(next.source, table, times)) {
        log.warn(`Rows of ${next.source} came too late for forecasts. They are stored for refits.`);
      }
      await pause();
    }
    next.page = next.pages.next().value;
  }
  for (const runner of runners) runner.fed = latest;
}

/** Brings every model up to the stored rows, and issues what is ready. No row may be stored meanwhile. */
export async function catchUp(context: Context, onIssue: () => void): Promise<void> {
  const stations = [...context.stations.values()];
  const runners = stations.flatMap((station) => station.runners);
  const places = [...new Set(runners.map(({ fed }) => fed))].sort((a, b) => a - b);
  const lead = Math.max(...stations.map(({ plan, horizon }) => LEAD * plan.step + horizon));
  const cohorts = places.map((place) => runners.filter(({ fed }) => fed === place));
  for (const cohort of cohorts.slice(0, -1)) await feed(cohort, context);
  await feed(cohorts[cohorts.length - 1], context, (time) =>
    issueDue(context, time - lead, onIssue),
  );
  await issueDue(context, Infinity, onIssue);
}
