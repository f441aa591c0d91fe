import { tickStep } from 'd3-array';
import type { Clock } from '@hm/pipeline';
import type { FlaggedCell, TrendData } from '../../charts/trend.js';
import { extentOf } from '../../svg/scales.js';
import { counted, DAY, formatPeriod } from '../../text/format.js';

/** A table's rows in equal periods. */
export interface Periods {
  clock: Clock;
  /** Each row's time, or its index. */
  times: Float64Array;
  /** Each row's period, or −1 for a row without a time. */
  places: Int32Array;
  count: number;
  /** "1 day", "20 rows" */
  length: string;
}

const MAX_PERIODS = 400;
const LENGTHS = [1, 1e3, 1e4, 6e4, 6e5, 36e5, 6 * 36e5, DAY];

/** Days, or shorter periods for under a month and several days for a long one. Without times, runs of rows. */
export function periodsOf(rows: number, stamps?: Float64Array): Periods {
  const times = stamps ?? new Float64Array(rows).map((_, row) => row);
  const [first, last] = extentOf(times);
  const least = Math.max((last - first) / MAX_PERIODS, last - first > 30 * DAY ? DAY : 0);
  const length = stamps
    ? (LENGTHS.find((ms) => ms >= least) ?? DAY * Math.ceil(least / DAY))
    : Math.max(1, tickStep(first, last, MAX_PERIODS / 2));
  const start = Math.floor(first / length);
  return {
    clock: stamps ? 'time' : 'row',
    times,
    places: new Int32Array(rows).map((_, row) =>
      Number.isNaN(times[row]) ? -1 : Math.floor(times[row] / length) - start,
    ),
    count: Math.floor(last / length) - start + 1,
    length: stamps ? formatPeriod(length) : counted(length, 'row'),
  };
}

/** The least, mean and greatest value in each period that has one, at the time of its first row. */
export function trendOf(values: Float64Array, { times, places, count }: Periods): TrendData {
  const [time, min, max] = [Infinity, Infinity, -Infinity].map((start) =>
    new Float64Array(count).fill(start),
  );
  const [sums, counts] = [new Float64Array(count), new Float64Array(count)];
  for (let row = 0; row < values.length; row++) {
    const [value, place] = [values[row], places[row]];
    if (place < 0 || Number.isNaN(value)) continue;
    if (times[row] < time[place]) time[place] = times[row];
    if (value < min[place]) min[place] = value;
    if (value > max[place]) max[place] = value;
    sums[place] += value;
    counts[place]++;
  }
  const filled = (list: Float64Array): Float64Array => list.filter((_, place) => counts[place] > 0);
  const mean = sums.map((sum, place) => sum / counts[place]);
  return { time: filled(time), min: filled(min), mean: filled(mean), max: filled(max) };
}

/** The first cell of each period that `reasonAt` finds fault with, for each reason. */
export function flaggedIn(
  values: Float64Array,
  { times, places }: Periods,
  reasonAt: (row: number) => string | undefined,
): FlaggedCell[] {
  const seen = new Map<string, Set<number>>();
  const cells: FlaggedCell[] = [];
  for (let row = 0; row < values.length; row++) {
    const reason = reasonAt(row);
    if (reason === undefined) continue;
    const marked = seen.get(reason) ?? new Set();
    if (marked.has(places[row])) continue;
    seen.set(reason, marked.add(places[row]));
    cells.push({ time: times[row], value: values[row], reason });
  }
  return cells;
}
