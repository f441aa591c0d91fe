import { median, readVector } from '@hm/core';
import type { Clock } from './watcher.js';

/** A sensor's readings in order of time. `NaN`, `null` and `undefined` are missing. */
export type Values = ArrayLike<number | boolean | null | undefined>;

/** When each value was read: dates, or numbers in any one unit. A date counts in milliseconds. */
export type Times = ArrayLike<number | Date>;

/** Checked values, with their times if there are any. */
export interface Series {
  readonly values: Float64Array;
  readonly times: Float64Array | undefined;
}

export function readSeries(values: Values, times: Times | undefined): Series {
  const read = readVector(values, 'values', { missing: true });
  return {
    values: read,
    times: times === undefined ? undefined : readVector(times, 'times', { rows: read.length }),
  };
}

/** The values of a series that are present, and when each came by the series' clock. */
export interface Readings {
  readonly values: Float64Array;
  readonly times: Float64Array;
  readonly clock: Clock;
  /** The usual time from one to the next. */
  readonly interval: number;
}

export function readingsOf(series: Series): Readings {
  const values = new Float64Array(series.values.length);
  const times = new Float64Array(values.length);
  let count = 0;
  for (let i = 0; i < values.length; i++) {
    if (Number.isNaN(series.values[i])) continue;
    values[count] = series.values[i];
    times[count++] = series.times ? series.times[i] : i;
  }
  const steps = new Float64Array(count).fill(NaN);
  for (let i = 1; i < count; i++) if (times[i] > times[i - 1]) steps[i] = times[i] - times[i - 1];
  return {
    values: values.subarray(0, count),
    times: times.subarray(0, count),
    clock: series.times ? 'time' : 'samples',
    interval: median(steps) || 1,
  };
}
