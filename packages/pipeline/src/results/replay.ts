import { pauseFor } from '@hm/core';
import type { Source, Table } from '@hm/table';
import { bookmarkAt, findBookmark } from '../forecast/bookmark.js';
import { readersOf, startIn } from '../forecast/engine.js';
import { previousOf } from '../forecast/explain.js';
import { Forecaster } from '../forecast/forecaster.js';
import type { Sensor } from '../forecast/sensor.js';
import type { Event } from '../history/events.js';
import { History } from '../history/history.js';
import type { Rows, SourceReader } from '../history/rows.js';
import {
  openSource,
  requireSource,
  sourceNames,
  wholeRows,
  wholeTable,
  type OpenSources,
  type Sources,
} from '../history/sources.js';
import { withoutStrays } from '../history/strays.js';
import { sweep } from '../history/sweep.js';
import type { TableLike } from '../link/tables.js';
import type { Plan } from '../plan/plan.js';

export interface ReplaySettings {
  readonly signal?: AbortSignal;
  /** Rows that are to be forecast although they are no events, as where few rows have a result. */
  readonly isWanted?: (row: Event) => boolean;
  /** Whether those are to be explained, which takes the forecast before each. */
  readonly explains?: boolean;
  /** Whether to link the columns that the model does not read too, as far as the sources have them. */
  readonly allColumns?: boolean;
}

/** Opens those of the readers' sources that are given. `strays` counts the results set aside for their times. */
export async function openSources(
  readers: readonly SourceReader[],
  plan: Plan,
  sources: Sources,
): Promise<{ opened: OpenSources; strays: number }> {
  const opened = new Map<string, Rows | Source>();
  let strays = 0;
  for (const reader of readers) {
    const { source } = reader;
    if (!sourceNames(sources).includes(source.name)) continue;
    const read = (data: TableLike): Table => reader.read(data);
    if (source.name === plan.target.source) {
      const own = withoutStrays(await wholeTable(sources[source.name], read), source, plan);
      opened.set(source.name, wholeRows(own.table, source, plan));
      strays = own.strays.length;
    } else opened.set(source.name, await openSource(sources[source.name], source, plan, read));
  }
  return { opened, strays };
}

/** A sensor beside the history of whole sources. */
export class Replay {
  readonly forecaster: Forecaster;
  readonly #seenUntil: number;

  private constructor(
    readonly sensor: Sensor,
    readonly history: History,
    /** How many results were set aside for their times. */
    readonly strays: number,
  ) {
    const { state, engine } = sensor;
    const { log } = history;
    this.forecaster = new Forecaster(
      log,
      engine.rules,
      engine.assessorOf(history),
      startIn(log, state),
    );
    this.#seenUntil = findBookmark(log, state.trained);
  }

  static async open(sensor: Sensor, sources: Sources, settings: ReplaySettings): Promise<Replay> {
    const { state, engine } = sensor;
    const { signal, isWanted, explains, allColumns } = settings;
    const plan = allColumns ? state.plan : engine.plan;
    for (const { name } of engine.plan.sources) requireSource(sources, name);
    const readers = allColumns ? readersOf(state, plan) : engine.readers;
    const { opened, strays } = await openSources(readers, plan, sources);
    const history = new History(plan);
    history.log.append(opened.get(plan.target.source) as Rows);
    const { log } = history;
    const wanted = log.rows.filter((row) => isWanted?.(row));
    const previous = explains ? wanted.map((row) => previousOf(log, plan, row)) : [];
    const linked = new Set([...wanted, ...previous]);
    const events = log.rows.filter((row) => history.isEvent(row) || linked.has(row));
    await sweep([{ history, sources: opened, events }], pauseFor(signal));
    return new Replay(sensor, history, strays);
  }

  /** Whether an event lies in the period that the sensor learned from. */
  isSeen({ time }: Event): boolean {
    return time <= this.#seenUntil;
  }

  /** The sensor with the results taken in that an event at this time knows: by default, all. */
  adapted(time = Infinity): Sensor {
    const { log } = this.history;
    const { adaptation } = this.forecaster.checkpointAt(time);
    const latest = log.knownAt(log.eventAt(Math.min(time, Number.MAX_VALUE)), 1).at(0);
    if (!latest || latest.time <= this.forecaster.start.issuedUntil) return this.sensor;
    return this.sensor.adaptedTo(adaptation, bookmarkAt(log, latest.time));
  }
}
