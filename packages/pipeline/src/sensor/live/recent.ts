import { describeValue, HmError } from '@hm/core';
import { latestStamp } from '../../link/cutoff.js';
import { measureDuration, requireClock } from '../../link/clock.js';
import type { Events } from '../../link/events.js';
import { shareKeys } from '../../link/keys.js';
import { firstAbove, firstFrom } from '../../link/search.js';
import { toTable, type TableLike } from '../../link/tables.js';
import { Dictionary } from '../../table/dictionary.js';
import { takeColumn, type Column } from '../../table/column.js';
import { Table } from '../../table/table.js';
import { eventsAt, eventsOf } from '../signals/events.js';
import { inTimeOrder, requireSource } from '../signals/history.js';
import { SourceLink, type Signals } from '../signals/link.js';
import { sourceOf, type SignalPlan, type SourcePlan } from '../signals/plan.js';
import { MEMORY, timelineOf, visitKnown, type Moment, type Timeline } from '../signals/timeline.js';

/** What to forecast. Times are in the clock's units. */
export interface Request {
  /** The cut-off. Default: the time of the target source's last row. */
  readonly at?: number;
  /** One value for each key column. */
  readonly key?: readonly (string | number)[];
}

/** How far before a cut-off a source's samples can matter. */
export const reachOf = ({ tags }: SignalPlan, source: string): number =>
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

/** How far back a forecast looks: its longest lag in events, and the age at which a last target stops counting. */
export interface Reach {
  readonly events: number;
  readonly age: number;
}

/** The rows of the earlier events that a forecast can read, and the last known target. */
function earlierRows(
  plan: SignalPlan,
  { history }: Events,
  moment: Moment,
  { events: depth, age }: Reach,
): { earlier: Int32Array; last?: number } {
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
  let last: number | undefined;
  visitKnown({ times, rule, targets, availableAt: availableAt?.values }, moment, (row) => {
    last ??= targets[row];
    if (count === 0 && moment.time - times[row] >= age) return false;
    first = Math.min(first, row);
    return ++count < Math.max(MEMORY, plan.sparse ? depth + 1 : 0);
  });
  const rows = Int32Array.from({ length: end - first }, (_, i) => first + i);
  return { earlier: plan.sparse ? rows.filter((row) => !Number.isNaN(targets[row])) : rows, last };
}

/** Tables do not change, so one that is out of order is sorted once for all forecasts made from it. */
const sortedCopies = /* @__PURE__ */ new WeakMap<Table, { time?: string; table: Table }>();

function sorted(given: Table, time: string | undefined): Table {
  const copy = sortedCopies.get(given);
  if (copy && copy.time === time) return copy.table;
  const { table } = inTimeOrder(given, time);
  if (table !== given) sortedCopies.set(given, { time, table });
  return table;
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
    firstFrom(times, from - reachOf(plan, name), 0, times.length),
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
): { timeline: Timeline; time: number; last?: number } {
  const tableOf = (name: string): Table =>
    toTable(requireSource(tables, name), `The source ${describeValue(name)}`);
  const own = sourceOf(plan, plan.target.source);
  const table = sorted(tableOf(own.name), own.timing.time);
  if (own.timing.time !== undefined && table.rows > 0)
    requireClock(table.column(own.timing.time), plan.clock);
  // Without the horizon, no cut-off is worked out for each row of a long table.
  const all = eventsOf(table, { ...plan.target, horizon: 0 }, own);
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
  const { earlier, last } = earlierRows(plan, all, { time, cutoff: at }, reach);
  const from = (earlier.length > 0 ? times[earlier[0]] : time) - horizon;

  const [start, end] = span(plan, own, times, from, time);

  const recent = eventsOf(withFewLevels(table.slice(start, end), own.key), plan.target, own);
  const rows = Int32Array.from([...earlier, event.row]).map((row) => Math.max(-1, row - start));
  const before = eventsAt(recent, rows.subarray(0, -1));
  // Where row order is time, cutting the table has renumbered it.
  const shift = plan.clock === 'row' ? start : 0;
  const keys = [before.keys, event.keys].map((columns) =>
    withFewLevels(new Table(columns), own.key),
  );
  const events = recent.at([...before.times, time - shift], Table.concat(keys));

  const signals: Signals = new Map();
  for (const source of plan.sources) {
    let data = recent.history.table;
    if (source !== own) {
      const stamp = source.timing.time;
      data = sorted(tableOf(source.name), stamp);
      if (stamp !== undefined) {
        data = withFewLevels(
          data.slice(...span(plan, source, data.column(stamp).values, from, at)),
          source.key,
        );
      } else if (source.key.length === 0 && plan.clock === 'row') data = data.slice(start, end);
    }
    new SourceLink(plan, source, data).link(
      events,
      data,
      signals,
      source === own ? rows : undefined,
    );
  }
  return { timeline: timelineOf(plan, events, rows, signals), time, last };
}
