import { describeValue, HmError } from '@hm/core';
import type { Source } from '@hm/table';
import { Table } from '@hm/table/internal';
import type { Events } from '../../link/events.js';
import { timeOrder } from '../../link/order.js';
import { headerOf } from '../../link/plan.js';
import { linkSource } from '../../link/stream/link-source.js';
import { toTable, type TableLike } from '../../link/tables.js';
import { eventsAt, eventsOf } from './events.js';
import { indicesWhere } from './indices.js';
import { SourceLink, type FlagLog, type Signals } from './link.js';
import { sourceOf, type SignalPlan, type SourcePlan, type TargetPlan } from './plan.js';
import { timelineOf, type Timeline } from './timeline.js';

/** A sensor's data by source name: tables, or streams of chunks that can be read again. */
export type Sources = Readonly<Record<string, TableLike | Source>>;

const isStream = (data: TableLike | Source): data is Source =>
  typeof (data as Partial<Source> | null)?.chunks === 'function';

export function sourceNames(sources: unknown): string[] {
  if (typeof sources === 'object' && sources !== null) return Object.keys(sources);
  throw new HmError(
    'invalid-shape',
    `The sources must be an object of tables by name, but are ${describeValue(sources)}.`,
  );
}

export function requireSource<T>(sources: Readonly<Record<string, T>>, name: string): T {
  const names = sourceNames(sources);
  if (names.includes(name)) return sources[name];
  const given = names.map(describeValue).join(', ') || 'none';
  throw new HmError(
    'missing-column',
    `The source ${describeValue(name)} is needed, but those given are ${given}. Pass the data as { ${name}: table }.`,
  );
}

/** A table in order of time, without rows that have none, and where each of its rows came from. */
export function inTimeOrder(
  table: Table,
  time: string | undefined,
): { table: Table; order?: Int32Array } {
  const order = time === undefined ? undefined : timeOrder(table.column(time).values);
  return { table: order ? table.take(order) : table, order };
}

/** The sources, ready to link. Only a source with times and no key stays a stream. */
export interface History {
  readonly data: ReadonlyMap<string, Table | Source>;
  /** For each row of the target's table, now in order of time, its row as given. */
  readonly order?: Int32Array;
  readonly rowsGiven: number;
}

export async function openHistory(
  sources: Sources,
  plans: readonly SourcePlan[],
  target: string,
): Promise<History> {
  const data = new Map<string, Table | Source>();
  for (const { name, timing, key } of plans) {
    const given = requireSource(sources, name);
    if (!isStream(given)) data.set(name, toTable(given, `The source ${describeValue(name)}`));
    else if (name !== target && timing.time !== undefined && key.length === 0)
      data.set(name, given);
    else {
      const chunks: Table[] = [];
      for await (const chunk of given.chunks()) chunks.push(chunk);
      data.set(name, Table.concat(chunks));
    }
  }
  const own = data.get(target) as Table;
  const { table, order } = inTimeOrder(own, sourceOf({ sources: plans }, target).timing.time);
  return { data: data.set(target, table), order, rowsGiven: own.rows };
}

/** Every row of the target's source, as an event. */
export function allEvents(
  { data }: History,
  target: TargetPlan,
  plans: readonly SourcePlan[],
): Events {
  return eventsOf(
    data.get(target.source) as Table,
    target,
    sourceOf({ sources: plans }, target.source),
  );
}

/** The rows that are events: all, or where few have a target, those. */
export function eventRows({ history: { target, times } }: Events, sparse: boolean): Int32Array {
  return indicesWhere(times.length, (row) => !sparse || !Number.isNaN(target?.values[row]));
}

/** What a long link reports and listens to. */
export interface LinkWatch {
  readonly log?: FlagLog;
  readonly signal?: AbortSignal;
}

/** The signals of the events at `rows`, from whole sources. */
export async function linkSignals(
  plan: SignalPlan,
  history: History,
  all: Events,
  rows: Int32Array,
  { log, signal }: LinkWatch = {},
): Promise<Signals> {
  const events = eventsAt(all, rows);
  const signals: Signals = new Map();
  for (const source of plan.sources) {
    const isOwn = source.name === plan.target.source;
    const data = isOwn ? all.history.table : (history.data.get(source.name) as Table | Source);
    if (data instanceof Table) {
      new SourceLink(plan, source, data, log).link(events, data, signals, isOwn ? rows : undefined);
      continue;
    }
    const link = new SourceLink(plan, source, headerOf(data.columns), log);
    if (link.isEmpty) continue;
    const cleaned: Source = {
      columns: data.columns,
      async *chunks() {
        for await (const chunk of data.chunks()) yield link.clean(chunk);
      },
    };
    link.collect(await linkSource(events, cleaned, { ...link.options, signal }), signals);
  }
  return signals;
}

/** A whole history's events and their signals. */
export interface Linked {
  /** The events of the timeline, and each one's row in the target's table. */
  readonly events: Events;
  readonly rows: Int32Array;
  readonly timeline: Timeline;
}

export function withTimeline(
  plan: SignalPlan,
  all: Events,
  rows: Int32Array,
  signals: Signals,
): Linked {
  const events = eventsAt(all, rows);
  return { events, rows, timeline: timelineOf(plan, events, rows, signals) };
}

/** The data rows of some events in the target's source as it was given, from 1. */
export function dataRows({ order }: History, rows: Int32Array, events: Int32Array): number[] {
  return Array.from(events, (event) => (order ? order[rows[event]] : rows[event]) + 1);
}
