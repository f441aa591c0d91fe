import { setImmediate } from 'node:timers/promises';
import { throwIfAborted } from '@hm/core';
import type { Table } from '@hm/pipeline';
import { EventLog, findBookmark } from '@hm/pipeline/internal';
import type { Layout } from '../store/notes.js';
import { tableOf, type Group } from '../store/table.js';
import type { Context } from './context.js';
import type { Batch, Intake } from './intake.js';
import type { Station } from './station.js';

/** How rows came. */
export interface Arrival {
  /** Whoever posts rows decides their order, so their forecasts wait for no other source. */
  readonly isPosted: boolean;
  /** Whose resume point to store with them, and its value. */
  readonly resume?: readonly [part: `${'source' | 'files'} ${string}`, point: string];
  /** Where row order is time: the number of the first row. Default: after the last. */
  readonly at?: number;
}

/** A file is stored in transactions of about this many cells, and other work has its turn between. */
const TRANSACTION_CELLS = 100_000;

/** Whether a cell is a result depends on so many rows before it: more if rows between samples are filled. */
const CONTEXT_ROWS = { plain: 16, filled: 512 };

/** The events of some stored rows and their table, as a station's sensor would see them. */
function logOf({ plan }: Station, table: Table, groups: readonly Group[]): EventLog {
  const log = new EventLog(plan);
  const rows = groups.flatMap((group) => group.rows.map(() => group));
  log.append({
    table: table,
    times: Float64Array.from(rows, ({ time }) => time),
    keys: rows.map(({ key }) => key),
  });
  return log;
}

/** Works out the results anew from the time of a row that has changed. */
function recordResults(
  stations: Station[],
  layout: Layout,
  time: number,
  { store }: Context,
): void {
  const { source } = stations[0].plan.target;
  const isFilled = stations.some(({ plan }) => plan.target.sampling);
  const before = store.rows.before(source, CONTEXT_ROWS[isFilled ? 'filled' : 'plain'], time);
  const groups = [...store.rows.pages(source, before.at(-1)?.time ?? time)].flat();
  const table = tableOf(layout.columns, groups);
  for (const station of new Map(stations.map((each) => [each.target, each])).values()) {
    // A new row can show that the one before it lies on a line.
    const { sampling } = station.plan.target;
    const from = time - (sampling?.kind === 'interpolated' ? sampling.gap : 0);
    const results = logOf(station, table, groups)
      .results.filter((event) => event.time >= from)
      .map(({ time, key = '', result }) => ({ time, key, value: result }));
    store.results.replace(station.target, from, results);
    if (results.length === 0) continue;
    for (const each of stations) each.hasNews ||= each.target === station.target;
  }
}

/** The time of the last event that a station's model learned from. Row numbers start anew in every file. */
function seenUntil(station: Station, layout: Layout, first: number, { store }: Context): number {
  const { plan, given } = station;
  if (plan.clock !== 'row' || first > given.trainedUntil) return given.trainedUntil;
  const groups = [...store.rows.pages(plan.target.source)].flat();
  return findBookmark(logOf(station, tableOf(layout.columns, groups), groups), given.state.trained);
}

/** Stores some groups of a batch, with the results that they bring and the forecasts that they call for. */
function recordGroups(source: string, batch: Batch, { isPosted }: Arrival, context: Context): void {
  const { store, from } = context;
  const received = context.now();
  const outcomes = batch.groups.map((group) => {
    const rows = group.rows.map((row) => batch.cellsOf(row));
    return store.rows.put(source, group, rows, received);
  });
  const changed = batch.groups.find((_, i) => outcomes[i] !== 'same');
  const stations = [...context.stations.values()].filter((s) => s.plan.target.source === source);
  if (!changed || stations.length === 0) return;
  recordResults(stations, batch.layout, changed.time, context);
  const since = isPosted ? null : Date.now();
  for (const station of stations) {
    const seen = seenUntil(station, batch.layout, changed.time, context);
    batch.groups.forEach(({ time, key }, i) => {
      if (outcomes[i] !== 'new' || (from === undefined ? time <= seen : time < from)) return;
      const cutoff = time - station.horizon;
      store.forecasts.addDue({ sensor: station.name, time, cutoff, key, trigger: 'event', since });
    });
  }
}

/** Puts a batch on disk. A forecast falls due in the transaction that stores its row, so none is missed. */
export async function record(
  intake: Intake,
  batch: Batch,
  arrival: Arrival,
  context: Context,
): Promise<void> {
  const { store, signal } = context;
  const { name } = intake;
  const { resume } = arrival;
  const { groups, layout, table } = batch;
  // Rows that are numbered as they come must be stored whole or not at all, since a repeat adds them again.
  const size =
    arrival.at === undefined ? Infinity : Math.ceil(TRANSACTION_CELLS / table.columns.length);
  for (let start = 0; ; start += size) {
    throwIfAborted(signal);
    const isLast = start + size >= groups.length;
    store.transaction(() => {
      if (layout !== intake.layout) store.notes.set(`layout:${name}`, layout);
      recordGroups(name, { ...batch, groups: groups.slice(start, start + size) }, arrival, context);
      if (isLast && resume) store.notes.set(`resume:${resume[0]}`, resume[1]);
    });
    if (layout !== intake.layout) intake.layout = layout;
    if (isLast) return;
    await setImmediate();
  }
}
