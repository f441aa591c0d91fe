import { HmError, pick } from '@hm/core';
import type { Groups } from '@hm/table/internal';
import { arrange, arranged, type Arrangement } from '../order.js';
import type { Grid } from './grid.js';

/**
 * Cleans one tag. It gets the tag's samples in order of time, a stretch a call, and changes `values`
 * in place; a value set to NaN is missing and ends a hold. A sample's fate must depend only on it
 * and on earlier ones, so the filter keeps its own state from call to call.
 */
export type TagFilter = (times: Float64Array, values: Float64Array) => void;

/** One column's cells, a row each, in any order of time. */
export interface Samples {
  /** A row without a time (NaN) is left out. */
  readonly times: Float64Array;
  /** A blank (NaN) is left out, so a held value lasts through it. */
  readonly values: Float64Array;
  /** Above 0 where a missing value has a reason, such as a status word. It ends a hold. */
  readonly reasons?: ArrayLike<number>;
  /** When each value came in. A row without one (NaN) is left out. */
  readonly availableAt?: Float64Array;
  /** Each row's key. A row with a negative one is left out. */
  readonly groups?: Groups;
  readonly filter?: TagFilter;
}

/** A summary for each item of a series, in blocks as they were made: one array would mean a copy. */
export interface Partials {
  readonly blocks: readonly Float64Array[];
  /** The item that each block starts with. */
  readonly firsts: Float64Array;
  readonly width: number;
  readonly grid: Grid;
}

/** One column, ready for windows: sorted by group, then by time, with ties in row order. */
export interface Series {
  readonly times: Float64Array;
  /** NaN marks the end of a hold. */
  readonly values: Float64Array;
  /** Group `g` runs from `starts[g]` up to `starts[g + 1]`. Without groups, all is group 0. */
  readonly starts: Int32Array;
  /** Each sample's available-at time, and the soonest of those from it to its group's end. */
  readonly arrivals?: { readonly at: Float64Array; readonly soonest: Float64Array };
  /** In a reduced series, each item is the last of a run of samples, and these summarise the runs. */
  readonly partials?: Partials;
}

/** Arrays that one series after another is built in. Fresh memory costs more than filling it. */
export class SeriesRoom {
  #arrays?: { rows: Int32Array; times: Float64Array; values: Float64Array };

  of(length: number): { rows: Int32Array; times: Float64Array; values: Float64Array } {
    if (this.#arrays && this.#arrays.rows.length >= length) return this.#arrays;
    const [times, values] = [new Float64Array(length), new Float64Array(length)];
    return (this.#arrays = { rows: new Int32Array(length), times, values });
  }
}

function hasBlanks(values: Float64Array, reasons: Samples['reasons']): boolean {
  for (let row = 0; row < values.length; row++) {
    if (Number.isNaN(values[row]) && !reasons?.[row]) return true;
  }
  return false;
}

/** Those of the arranged rows that are samples. */
function withoutBlanks(samples: Samples, all: Arrangement, room = new SeriesRoom()): Arrangement {
  const { times, values, reasons, availableAt } = samples;
  if (!availableAt && !hasBlanks(values, reasons)) return all;
  const { rows: kept, times: keptTimes } = room.of(all.times.length);
  const starts = new Int32Array(all.starts.length);
  const order = all.rows;
  let count = 0;
  for (let group = 1, i = 0; group < starts.length; group++) {
    for (const end = all.starts[group]; i < end; i++) {
      const row = order ? order[i] : i;
      // Blanks come at random, so the count moves on without a branch.
      let isSample = +!Number.isNaN(values[row]);
      if (reasons) isSample |= +(reasons[row] > 0);
      if (availableAt) isSample &= +!Number.isNaN(availableAt[row]);
      kept[count] = row;
      count += isSample;
    }
    starts[group] = count;
  }
  const rows = kept.subarray(0, count);
  return { rows, times: pick(times, rows, keptTimes), starts };
}

/** A copy of the values, a row each, after a filter has had the samples of all groups in order of time. */
function filtered(samples: Samples, filter: TagFilter, inOrder: Arrangement): Float64Array {
  if (samples.availableAt) {
    throw new HmError(
      'unsupported',
      'A filter cannot run on a column with available-at times: it would see values before they came in. Filter the other columns only.',
    );
  }
  const { rows, times } = inOrder;
  const values = samples.values.slice();
  const cleaned = rows ? pick(values, rows) : values;
  filter(times, cleaned);
  for (let i = 0; rows && i < rows.length; i++) values[rows[i]] = cleaned[i];
  return values;
}

function soonestArrivals(at: Float64Array, starts: Int32Array): Float64Array {
  const soonest = at.slice();
  for (let group = 0; group + 1 < starts.length; group++) {
    for (let i = starts[group + 1] - 2; i >= starts[group]; i--) {
      soonest[i] = Math.min(soonest[i], soonest[i + 1]);
    }
  }
  return soonest;
}

/**
 * {@link createSeries}, given the arrangement of its times and groups. It lasts until its `room` is
 * used again. With `keepsBlanks` it is quicker to make, but says nothing of held values.
 */
export function orderedSeries(
  samples: Samples,
  all: Arrangement,
  room = new SeriesRoom(),
  keepsBlanks = false,
): Series {
  const { availableAt, groups, filter } = samples;
  const own = keepsBlanks && !filter && !availableAt ? all : withoutBlanks(samples, all, room);
  const { rows, times, starts } = own;
  const cells = filter
    ? filtered(samples, filter, groups ? withoutBlanks(samples, arrange(samples.times)) : own)
    : samples.values;
  const at = rows && availableAt && pick(availableAt, rows);
  const arrivals = at && { at, soonest: soonestArrivals(at, starts) };
  const values = arranged(cells, own, () => room.of(all.times.length).values);
  return { times, values, starts, arrivals };
}

/**
 * Prepares one column for {@link aggregateWindows}. Arrays that are already in order are shared,
 * not copied, and none is modified.
 */
export function createSeries(samples: Samples): Series {
  const { times, values, reasons, availableAt, groups } = samples;
  if ([values, reasons, availableAt, groups?.ids].some((a) => a && a.length !== times.length)) {
    throw new HmError('invalid-shape', 'The arrays of a series must all have one length.');
  }
  return orderedSeries(samples, arrange(times, groups));
}
