import {
  check,
  IndexSorter,
  median,
  momentsOf,
  presentValues,
  quantileSorted,
  readOptions,
  sortedValues,
  type Moments,
} from '@hm/core';
import { groupRows } from '../table/groups.js';
import { infoOf, type Column, type ColumnInfo } from '../table/column.js';
import type { Table } from '../table/table.js';
import { findDuplicateColumns, findDuplicateRows, type DuplicateColumn } from './duplicates.js';
import { suspectSentinels, type SuspectedSentinel } from './sentinels.js';

export interface ProfileOptions {
  /** The time column that sampling intervals are measured on. Default: the first, if there is one. */
  time?: string;
  /** Which percentiles, from 0 to 100. Default: 1, 5, 10, 25, 50, 75, 90, 95 and 99. */
  percentiles?: readonly number[];
}

/**
 * One row of the silicon paper's Table 1. Times are in epoch milliseconds. A statistic that a
 * column lacks, such as the mean of text, is NaN.
 */
export interface ColumnProfile extends ColumnInfo, Moments {
  /** Cells with a value. */
  count: number;
  /** Cells without one. */
  missing: number;
  /** From 0 to 1. */
  missingShare: number;
  /** Why they are missing, commonest first. An empty cell's reason is `blank`. */
  missingReasons: { reason: string; count: number }[];
  /** By percent, interpolated as NumPy does by default. Empty for text. */
  percentiles: Record<number, number>;
  /** The median milliseconds from one of this column's values to the next. */
  interval: number;
  /** For a category or text: how many distinct values it has, and the ten commonest. */
  levels?: { distinct: number; commonest: { value: string | number; count: number }[] };
  /** Values that probably stand for "unknown". They count in the statistics above. */
  sentinels: SuspectedSentinel[];
  /** Where there are such values: the statistics of the others. */
  withoutSentinels?: Moments & Pick<ColumnProfile, 'count' | 'percentiles'>;
}

/** A table as it is: suspects and duplicates are pointed out, and none is removed. */
export interface TableProfile {
  rows: number;
  /** The time column that the intervals were measured on. */
  time?: string;
  columns: ColumnProfile[];
  /** How many rows repeat an earlier row. */
  duplicateRows: number;
  duplicateColumns: DuplicateColumn[];
}

const commonestFirst = (a: { count: number }, b: { count: number }): number => b.count - a.count;

function missingReasons({ values, reasons }: Column): ColumnProfile['missingReasons'] {
  const tally = ['blank', ...(reasons?.labels ?? [])].map((reason) => ({ reason, count: 0 }));
  for (let row = 0; row < values.length; row++) {
    if (Number.isNaN(values[row])) tally[reasons?.codes[row] ?? 0].count++;
  }
  return tally.filter(({ count }) => count > 0).sort(commonestFirst);
}

function countLevels(present: Float64Array, levels: Column['levels']): ColumnProfile['levels'] {
  const { ids } = groupRows([present], present.length);
  const all: { value: string | number; count: number }[] = [];
  for (let i = 0; i < ids.length; i++) {
    const value = present[i];
    if (ids[i] === all.length) all.push({ value: levels?.[value] ?? value, count: 0 });
    all[ids[i]].count++;
  }
  return { distinct: all.length, commonest: all.sort(commonestFirst).slice(0, 10) };
}

/** The median step between the distinct `times` of the rows that have a value. */
function samplingInterval(times: Float64Array, values: Float64Array): number {
  const steps = new Float64Array(times.length);
  let count = 0;
  let rising = true;
  for (let row = 0; row < times.length; row++) {
    if (Number.isNaN(times[row]) || Number.isNaN(values[row])) continue;
    if (count > 0 && times[row] < steps[count - 1]) rising = false;
    steps[count++] = times[row];
  }
  if (!rising) steps.subarray(0, count).sort();
  let found = 0;
  for (let i = 1; i < count; i++) {
    const step = steps[i] - steps[i - 1];
    if (step > 0) steps[found++] = step;
  }
  return median(steps.subarray(0, found));
}

function profileColumn(
  column: Column,
  percents: readonly number[],
  sorter: IndexSorter,
  interval: (complete: boolean) => number,
): ColumnProfile {
  const { type, values, levels } = column;
  const present = presentValues(values);
  const missing = values.length - present.length;
  const moments = momentsOf(levels ? new Float64Array(0) : present);
  const counted = type === 'category' || type === 'text' ? countLevels(present, levels) : undefined;
  const sorted = sortedValues(levels ? new Float64Array(0) : present, sorter);
  const percentilesOf = (rising: Float64Array): Record<number, number> =>
    Object.fromEntries(percents.map((percent) => [percent, quantileSorted(rising, percent / 100)]));
  const sentinels = type === 'time' ? [] : suspectSentinels(sorted);
  const codes = sentinels.map(({ value }) => value);
  const others = codes.length > 0 && sorted.filter((value) => !codes.includes(value));
  return {
    ...infoOf(column),
    count: present.length,
    missing,
    missingShare: missing && missing / values.length,
    missingReasons: missing > 0 ? missingReasons(column) : [],
    ...moments,
    percentiles: levels ? {} : percentilesOf(sorted),
    interval: interval(missing === 0),
    ...(counted && { levels: counted }),
    sentinels,
    ...(others && {
      withoutSentinels: {
        count: others.length,
        ...momentsOf(others),
        percentiles: percentilesOf(others),
      },
    }),
  };
}

/**
 * Describes each column, and finds duplicate rows and columns (the silicon paper's section 2.2.2).
 *
 * @example
 * const { columns } = profileTable(historian);
 * columns[1].percentiles[90]; columns[1].interval; columns[1].missingReasons;
 */
export function profileTable(table: Table, options: ProfileOptions = {}): TableProfile {
  const {
    time = table.columns.find(({ type }) => type === 'time')?.name,
    percentiles = [1, 5, 10, 25, 50, 75, 90, 95, 99],
  } = readOptions<ProfileOptions>('profileTable', options, {
    time: check.string,
    percentiles: check.array(check.number({ min: 0, max: 100 })),
  });
  const clock = time === undefined ? undefined : table.column(time);
  const sorter = new IndexSorter();
  const rowInterval = clock ? samplingInterval(clock.values, clock.values) : NaN;
  return {
    rows: table.rows,
    ...(clock && { time: clock.name }),
    columns: table.columns.map((column) =>
      profileColumn(column, percentiles, sorter, (complete) => {
        if (column.type === 'time') return samplingInterval(column.values, column.values);
        return complete || !clock ? rowInterval : samplingInterval(clock.values, column.values);
      }),
    ),
    duplicateRows: findDuplicateRows(table).length,
    duplicateColumns: findDuplicateColumns(table),
  };
}
