import { median } from '@hm/core';
import type { Table } from '@hm/table';
import { DAY } from '../link/clock.js';
import type { EventPlan, SourcePlan } from '../plan/plan.js';
import { hasResult, type Event } from './events.js';
import type { History } from './history.js';
import { countLeading } from './search.js';

/** A row this far from the rows around it has a mistyped year. */
const FAR = 300 * DAY;

/** A row is compared with the middle of this many, itself among them. */
const NEIGHBOURS = 5;

/** The time of the latest result or sample that is no plan. */
export function measuredUntil({ log, tracks }: History): number {
  const times = tracks
    .filter(({ tag, samples }) => tag.lead === undefined && samples.count > 0)
    .map(({ samples }) => samples.times[samples.count - 1]);
  return Math.max(log.results.at(-1)?.time ?? -Infinity, ...times);
}

/** The time of the latest row, but for those that hold only a plan, and a lone result that lies far beyond the rest. */
export function latestTimeOf(history: History): number | undefined {
  const { plan } = history;
  const { rows } = history.log;
  const own = history.tracksOf(plan.target.source);
  const now = own.some(({ tag }) => tag.lead !== undefined) ? measuredUntil(history) : Infinity;
  const end = countLeading(rows, ({ time }) => time <= now) || rows.length;
  const [last, before] = [1, 2].map((back) => rows[end - back] as Event | undefined);
  const isStray =
    plan.clock === 'time' && last && before && hasResult(last) && last.time - before.time > FAR;
  return (isStray ? before : last)?.time;
}

/**
 * The target's table with the times of its stray results blanked, and those rows with their times.
 * Where more than a few lie far from their neighbours, the rows are simply not in order.
 */
export function withoutStrays(
  table: Table,
  { timing }: SourcePlan,
  { clock, target }: EventPlan,
): { table: Table; strays: { row: number; time: number }[] } {
  const none = { table, strays: [] };
  if (clock !== 'time' || timing.time === undefined || table.rows < NEIGHBOURS) return none;
  const column = table.column(timing.time);
  const { values: times } = column;
  const results = table.column(target.column).values;
  const strays = [...times.keys()].flatMap((row) => {
    const time = times[row];
    const isApart = [row - 1, row + 1].some((other) => Math.abs(time - times[other]) > FAR);
    if (!isApart || Number.isNaN(results[row])) return [];
    const from = Math.min(table.rows - NEIGHBOURS, Math.max(0, row - (NEIGHBOURS >> 1)));
    return Math.abs(time - median(times.subarray(from, from + NEIGHBOURS))) > FAR
      ? { row, time }
      : [];
  });
  if (strays.length === 0 || strays.length > Math.max(2, table.rows / 100)) return none;
  const values = times.slice();
  for (const { row } of strays) values[row] = NaN;
  return { table: table.with([{ ...column, values }]), strays };
}
