import { check, readOptions } from '@hm/core';
import type { Column } from '@hm/table';
import {
  clockOf,
  durationCheck,
  measureLength,
  timesIn,
  type Clock,
  type Duration,
} from './clock.js';
import { toTable, type TableLike } from './tables.js';

export interface DurationOptions {
  /** The new column's name. Default: "`from` to `to`". */
  name?: string;
  /** What the result counts. Default: minutes, or the units of a clock of numbers. */
  timeUnit?: Duration;
}

/** The length of the unit that ages, slopes and durations are given in. */
export function measureUnit(timeUnit: Duration | undefined, clock: Clock): number {
  return measureLength(timeUnit ?? (clock === 'time' ? '1m' : 1), clock, 'timeUnit');
}

/**
 * The time from one time column to another, as a column for `table.with`. It is missing where
 * either is. For a forecast's input, use `between` in `link`, which waits until both have passed.
 *
 * @example
 * arcs.with([durationBetween(arcs, 'Arc start', 'Arc end', { timeUnit: '1s' })]);
 */
export function durationBetween(
  data: TableLike,
  from: string,
  to: string,
  options: DurationOptions = {},
): Column {
  const { name = `${from} to ${to}`, timeUnit } = readOptions<DurationOptions>(
    'durationBetween',
    options,
    { name: check.string, timeUnit: durationCheck },
  );
  const table = toTable(data, 'The table');
  const start = table.column(from);
  const clock = clockOf(start);
  const unit = measureUnit(timeUnit, clock);
  const values = timesIn(table, to, clock).map((end, row) => (end - start.values[row]) / unit);
  return { name, type: 'number', values };
}
