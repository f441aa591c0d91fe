import type { ColumnInfo, Table } from '@hm/table';
import type { Events } from '../events.js';
import type { LinkOptions } from '../options.js';
import type { ColumnPlan } from '../plan.js';
import type { CodedInfo } from '../results.js';
import type { Grid } from '../window/grid.js';
import type { Series } from '../window/series.js';

/** One tag of a reduced source. */
export interface ReducedTag extends CodedInfo {
  readonly maxHold?: number;
  /** Ready for `aggregateWindows`. */
  readonly series: Series;
}

/** A source as partial aggregates on a grid: a summary for each tag and each bin that has samples. Plain data. */
export interface Reduced {
  readonly kind: 'reduced';
  readonly time: ColumnInfo;
  readonly grid: Grid;
  readonly tags: readonly ReducedTag[];
}

export const isReduced = (data: unknown): data is Reduced =>
  (data as Partial<Reduced> | null | undefined)?.kind === 'reduced';

/** Whether the stamps in the column `time` are all that the cut-off rule needs for a column. */
export function fitsGrid(
  { column, timing, rule }: ColumnPlan,
  header: Table,
  time: string,
  { history }: Events,
  { key }: LinkOptions,
): boolean {
  return (
    key === undefined &&
    timing.time !== undefined &&
    header.column(timing.time) === header.column(time) &&
    timing.availableAt === undefined &&
    !timing.between &&
    column.type !== 'time' &&
    !(rule.earlierOnly && history.availableAt)
  );
}
