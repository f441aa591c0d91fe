import type { Column } from '@hm/table/internal';
import { durationBetween } from '../link/between.js';
import { timesIn } from '../link/clock.js';
import { arrivalsIn, later, noEarlierThan } from '../link/dating.js';
import type { ColumnPlan } from '../link/plan.js';
import type { EventPlan } from '../plan/plan.js';
import type { Rows } from './rows.js';

/** One column's cells in some rows, with when each was true and when it came in. */
export interface DatedCells {
  readonly column: Column;
  /** −∞ where the events of a row's key date it. */
  readonly times: Float64Array;
  readonly availableAt?: Float64Array;
}

/** Dates a column as its plan directs. Undefined if the rows do not have it. */
export function dateCells(
  { table, times: rowTimes, keys }: Rows,
  plan: ColumnPlan,
  { clock, target }: EventPlan,
  isOwn: boolean,
): DatedCells | undefined {
  const { timing, datedBy, rule } = plan;
  const { name } = plan.column;
  const column = timing.between?.every((end) => table.find(end))
    ? durationBetween(table, ...timing.between, { name })
    : table.find(name);
  if (!column) return undefined;
  const stamp = datedBy === 'time' ? (timing.time ?? timing.availableAt) : undefined;
  let times = stamp === undefined ? undefined : timesIn(table, stamp, clock);
  times ??= (datedBy === 'row' && rowTimes) || new Float64Array(table.rows).fill(-Infinity);
  let availableAt = arrivalsIn(table, plan, column, clock);
  if (rule.earlierOnly) {
    // What arrives with the target waits for the result in its row. A keyed source waits by key.
    if (isOwn && rowTimes && times !== rowTimes) times = noEarlierThan(times, rowTimes);
    const arrived = (isOwn || !keys) && target.availableAt && table.find(target.availableAt);
    if (arrived) availableAt = later(availableAt, arrived.values);
  }
  return { column, times, availableAt };
}
