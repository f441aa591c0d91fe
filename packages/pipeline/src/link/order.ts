import { IndexSorter, pick } from '@hm/core';
import type { Groups } from '@hm/table/internal';

/**
 * The rows that have a time, from the earliest to the latest, with ties in row order. Undefined
 * where that is every row as it stands, which is the usual case.
 */
export function timeOrder(times: Float64Array): Int32Array | undefined {
  let row = 0;
  for (let previous = -Infinity; row < times.length && times[row] >= previous; row++) {
    previous = times[row];
  }
  if (row === times.length) return undefined;
  const all = new Int32Array(times.length);
  let count = 0;
  for (row = 0; row < times.length; row++) if (!Number.isNaN(times[row])) all[count++] = row;
  const order = all.subarray(0, count);
  new IndexSorter().sort(times, order);
  return order;
}

/** Items by group: those of group `g` are `order[starts[g]]` up to `order[starts[g + 1]]`. */
export interface Partition {
  readonly order: Int32Array;
  readonly starts: Int32Array;
}

/** A stable counting sort of the indices of `ids`. Those with a negative id are left out. */
export function partition(ids: Int32Array, count: number): Partition {
  const starts = new Int32Array(count + 1);
  for (let i = 0; i < ids.length; i++) if (ids[i] >= 0) starts[ids[i] + 1]++;
  for (let group = 0; group < count; group++) starts[group + 1] += starts[group];
  const next = starts.slice();
  const order = new Int32Array(starts[count]);
  for (let i = 0; i < ids.length; i++) if (ids[i] >= 0) order[next[ids[i]]++] = i;
  return { order, starts };
}

/** Rows by group and then by time, which the columns of a table can share. */
export interface Arrangement {
  /** Those with a time and a group. Undefined where that is every row as it stands. */
  readonly rows?: Int32Array;
  /** With groups: where each row is among those, or −1. */
  readonly places?: Int32Array;
  /** Their times. */
  readonly times: Float64Array;
  /** Group `g` runs from `starts[g]` up to `starts[g + 1]`. Without groups, all is group 0. */
  readonly starts: Int32Array;
}

export function arrange(times: Float64Array, groups?: Groups): Arrangement {
  const byTime = timeOrder(times);
  if (!groups) {
    const starts = Int32Array.of(0, (byTime ?? times).length);
    return { rows: byTime, times: byTime ? pick(times, byTime) : times, starts };
  }
  const { order, starts } = partition(
    byTime ? pickIds(groups.ids, byTime) : groups.ids,
    groups.count,
  );
  const rows = byTime ? pickIds(byTime, order) : order;
  const places = new Int32Array(times.length).fill(-1);
  for (let i = 0; i < rows.length; i++) places[rows[i]] = i;
  return { rows, places, times: pick(times, rows), starts };
}

/** A column's values in that arrangement, at the start of `room`. */
export function arranged(
  values: Float64Array,
  { rows, places }: Arrangement,
  room: () => Float64Array,
): Float64Array {
  if (!rows) return values;
  if (!places) return pick(values, rows, room());
  // Groups take turns in the rows, so to deal rows out is quicker than to pick each group's.
  const dealt = room().subarray(0, rows.length);
  for (let row = 0; row < places.length; row++)
    if (places[row] >= 0) dealt[places[row]] = values[row];
  return dealt;
}

/** `ids` at the given indices. A negative index gives −1. */
export function pickIds(ids: Int32Array, indices: Int32Array): Int32Array {
  const picked = new Int32Array(indices.length);
  for (let i = 0; i < picked.length; i++) picked[i] = indices[i] < 0 ? -1 : ids[indices[i]];
  return picked;
}
