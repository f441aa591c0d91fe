import { describeValue, firstAbove, firstFrom, HmError } from '@hm/core';
import { Dictionary, Table, takeColumn, type Column } from '@hm/table/internal';
import { sideOf } from '../../clean/target.js';
import { latestStamp } from '../../link/cutoff.js';
import { measureDuration, requireClock } from '../../link/clock.js';
import type { Events } from '../../link/events.js';
import { keyColumns, shareKeys } from '../../link/keys.js';
import { toTable, type TableLike } from '../../link/tables.js';
import { eventsAt, eventsOf } from '../signals/events.js';
import { inTimeOrder, requireSource } from '../signals/history.js';
import { indicesWhere } from '../signals/indices.js';
import { SourceLink, type Signals } from '../signals/link.js';
import { sourceOf, type SignalPlan, type SourcePlan } from '../signals/plan.js';
import { MEMORY, timelineOf, visitKnown, type Moment, type Timeline } from '../signals/timeline.js';
import type { Reach } from './reach.js';

/** What to forecast. Times are in the clock's units. */
export interface Request {
  /** The cut-off. Default: the time of the target source's last row. */
  readonly at?: number;
  /** One value for each key column. */
  readonly key?: readonly (string | number)[];
}

/** How far before a cut-off a source's samples can matter. */
export const historyOf = ({ tags }: SignalPlan, source: string): number =>
  Math.max(0, ...tags.filter((tag) => tag.source === source).map(({ reach }) => reach));

/** The row of the event to forecast, or −1 if the table does not have it yet, and its key. */
function locate(
  plan: SignalPlan,
  { history }: Events,
  time: number,
  key: Request['key'],
): { row: number; keys: Column[] } {
  const { times, keys } = history;
  const [from, to] = [
    firstFrom(times, time, 0, times.length),
    firstAbove(times, time, 0, times.length),
  ];
  if (key === undefined) {
    const needsKey = plan.keysRepeat || plan.signals.some(({ scope }) => scope === 'sameKey');
    if (keys.length > 0 && needsKey && from === to) {
      const names = keys.map(({ name }) => describeValue(name)).join(' and ');
      throw new HmError(
        'missing-value',
        `No row of ${describeValue(plan.target.source)} has the time to forecast, so its ${names} is not known. Pass it as key.`,
      );
    }
    const row = from < to ? to - 1 : -1;
    return { row, keys: keys.map((column) => takeColumn(column, [row])) };
  }
  if (key.length !== keys.length) {
    throw new HmError(
      'invalid-option',
      `key has ${key.length} values, but the sensor's events have ${keys.length} key columns.`,
    );
  }
  const given = Table.fromColumns(
    Object.fromEntries(
      keys.map(({ name, levels }, j) => [name, [levels ? String(key[j]) : Number(key[j])]]),
    ),
  ).columns;
  const candidates = Int32Array.from({ length: to - from }, (_, i) => from + i);
  const { ids } = shareKeys([keys.map((column) => takeColumn(column, candidates)), given]);
  const found = ids[0].lastIndexOf(ids[1][0]);
  return { row: found < 0 ? -1 : from + found, keys: [...given] };
}

/** The rows of the earlier events that a forecast can read, and a last target that is too old for that. */
function earlierRows(
  plan: SignalPlan,
  { history }: Events,
  moment: Moment,
  { events: depth, age }: Reach,
): { earlier: Int32Array; forgotten?: number } {
  const { times, target, availableAt, rule } = history;
  const targets = target?.values ?? times;
  const end = firstAbove(
    times,
    latestStamp({ earlierOnly: true }, moment.time, moment.cutoff),
    0,
    times.length,
  );
  let first = plan.sparse ? end : Math.max(0, end - depth - 1);
  let count = 0;
  let forgotten: number | undefined;
  visitKnown({ times, rule, targets, availableAt: availableAt?.values }, moment, (row) => {
    // Whether one that is far out counts depends on those before it.
    const isUsual = sideOf(targets[row], plan.target.plausible) === 0;
    if (count === 0 && isUsual && moment.time - times[row] >= age) {
      forgotten = targets[row];
      return false;
    }
    first = Math.min(first, row);
    return ++count < Math.max(MEMORY, plan.sparse ? depth + 1 : 0);
  });
  const rows = Int32Array.from({ length: end - first }, (_, i) => first + i);
  return {
    earlier: plan.sparse ? rows.filter((row) => !Number.isNaN(targets[row])) : rows,
    forgotten,
  };
}

/** Tables do not change, so what takes a pass over a whole one is done once for all forecasts from it. */
const prepared = /* @__PURE__ */ new WeakMap<Table, WeakMap<object, unknown>>();

/** @param purpose - The part of a plan that decides what `make` gives. */
function once<T>(table: Table, purpose: object, make: () => T): T {
  const made = prepared.get(table) ?? new WeakMap<object, unknown>();
  if (!made.has(purpose)) prepared.set(table, made.set(purpose, make()));
  return made.get(purpose) as T;
}

const sorted = (table: Table, source: SourcePlan): Table =>
  once(table, source, () => inTimeOrder(table, source.timing.time).table);

const isDatedByKey = ({ tags }: SignalPlan, source: SourcePlan): boolean =>
  [source, ...tags].every(({ timing }) => (timing.time ?? timing.availableAt) === undefined);

/** The rows of a keyed source without times that belong to these events. No other row has a date. */
function rowsOfKeys(table: Table, { key }: SourcePlan, events: Events): Table {
  const { ids, count } = shareKeys([events.history.keys, events.keys, keyColumns(table, key)]);
  const isRecent = new Uint8Array(count);
  for (const id of [...ids[0], ...ids[1]]) if (id >= 0) isRecent[id] = 1;
  const rows = indicesWhere(table.rows, (row) => isRecent[ids[2][row]] === 1);
  return withFewLevels(table.take(rows), key);
}

/** A table whose key columns list only the levels that they hold. A year's cast numbers would slow every link. */
function withFewLevels(table: Table, key: readonly string[]): Table {
  const compact = (column: Column): Column => {
    const { values, levels } = column;
    if (!levels) return column;
    const dictionary = new Dictionary();
    return {
      ...column,
      values: values.map((code) => (code >= 0 ? dictionary.code(levels[code]) : NaN)),
      levels: dictionary.levels,
    };
  };
  return key.length > 0 ? table.with(key.map((name) => compact(table.column(name)))) : table;
}

/** The rows of a source, given their rising times, that can matter to cut-offs from `from` to `to`. */
function span(
  plan: SignalPlan,
  { name }: SourcePlan,
  times: Float64Array,
  from: number,
  to: number,
): [number, number] {
  if (plan.tags.some((tag) => tag.source === name && tag.timing.time !== undefined))
    return [0, times.length];
  return [
    firstFrom(times, from - historyOf(plan, name), 0, times.length),
    firstAbove(times, to, 0, times.length),
  ];
}

/**
 * The timeline of the event to forecast, which is its last, and of the few before it that its
 * features read. It is made by the code that training used, from as little of the tables as will do.
 */
export function recentTimeline(
  plan: SignalPlan,
  reach: Reach,
  tables: Readonly<Record<string, TableLike>>,
  request: Request,
): { timeline: Timeline; time: number; forgotten?: number } {
  const given = new Map(
    plan.sources.map(({ name }) => [
      name,
      toTable(requireSource(tables, name), `The source ${describeValue(name)}`),
    ]),
  );
  const tableOf = (name: string): Table => given.get(name) as Table;
  const own = sourceOf(plan, plan.target.source);
  const table = sorted(tableOf(own.name), own);
  if (own.timing.time !== undefined && table.rows > 0)
    requireClock(table.column(own.timing.time), plan.clock);
  // Without the horizon, no cut-off is worked out for each row of a long table.
  const all = once(table, plan.target, () => eventsOf(table, { ...plan.target, horizon: 0 }, own));
  const { times } = all.history;
  const horizon = measureDuration(plan.target.horizon ?? 0, plan.clock);
  const at = request.at ?? times.at(-1);
  if (at === undefined) {
    throw new HmError(
      'invalid-shape',
      `${describeValue(own.name)} has no rows. Pass at, the cut-off to forecast from.`,
    );
  }
  const time = at + horizon;
  const event = locate(plan, all, time, request.key);
  const { earlier, forgotten } = earlierRows(plan, all, { time, cutoff: at }, reach);
  const from = (earlier.length > 0 ? times[earlier[0]] : time) - horizon;

  const [start, end] = span(plan, own, times, from, time);

  const cleaned = withFewLevels(all.history.table.slice(start, end), own.key);
  const recent = eventsOf(cleaned, { ...plan.target, rules: {} }, own);
  const rows = Int32Array.from([...earlier, event.row]).map((row) => Math.max(-1, row - start));
  const before = eventsAt(recent, rows.subarray(0, -1));
  // Where row order is time, cutting the table has renumbered it.
  const shift = plan.clock === 'row' ? start : 0;
  const keys = [before.keys, event.keys].map((columns) =>
    withFewLevels(new Table(columns), own.key),
  );
  const events = recent.at([...before.times, time - shift], Table.concat(keys));

  const signals: Signals = new Map();
  for (const { source, plan: part, looksBack } of reach.parts) {
    let data = recent.history.table;
    if (source !== own) {
      const stamp = source.timing.time;
      data = sorted(tableOf(source.name), source);
      if (stamp !== undefined) {
        const needed = span(part, source, data.column(stamp).values, looksBack ? from : at, at);
        data = withFewLevels(data.slice(...needed), source.key);
      } else if (source.key.length === 0) {
        if (plan.clock === 'row') data = data.slice(start, end);
      } else if (isDatedByKey(part, source)) data = rowsOfKeys(data, source, events);
    }
    new SourceLink(part, source, data).link(
      events,
      data,
      signals,
      source === own ? rows : undefined,
    );
  }
  return { timeline: timelineOf(plan, events, rows, signals), time, forgotten };
}
