import { pick } from '@hm/core';
import { cutoffsOf, latestStamp, type CutoffRule } from '../cutoff.js';
import { rowTimes } from '../clock.js';
import { pickIds, timeOrder } from '../order.js';
import { aggregateWindows } from '../window/aggregate.js';
import { createSeries } from '../window/series.js';
import { windowsBefore } from '../window/windows.js';

/** One side of an as-of join: each row's time and, with groups, its id (negative for none). */
export interface Side {
  readonly times: Float64Array;
  readonly ids?: Int32Array;
}

/** The first index from `from` on whose time is above `limit`. It is seldom far off. */
function advance(times: Float64Array, from: number, limit: number): number {
  // Whether each step is taken is a coin toss for the branch predictor, so count four at a time.
  while (from + 4 <= times.length) {
    const passed =
      +(times[from] <= limit) +
      +(times[from + 1] <= limit) +
      +(times[from + 2] <= limit) +
      +(times[from + 3] <= limit);
    from += passed;
    if (passed < 4) return from;
  }
  while (from < times.length && times[from] <= limit) from++;
  return from;
}

/** For each of the rising `left` times, the index of the last `right` time that the rule allows, or −1. */
function latestAllowed(left: Float64Array, right: Float64Array, rule: CutoffRule): Int32Array {
  const latest = new Int32Array(left.length);
  for (let i = 0, next = 0; i < left.length; i++) {
    next = advance(right, next, latestStamp(rule, left[i], left[i]));
    latest[i] = next - 1;
  }
  return latest;
}

/** Narrows each of `latest` to the left row's own group, by keeping each group's latest right row. */
function keepToGroups(latest: Int32Array, left: Int32Array, right: Int32Array, groups: number) {
  // Slot 0 takes the right rows without a group, and is never read.
  const byGroup = new Int32Array(groups + 1).fill(-1);
  for (let i = 0, j = 0; i < latest.length; i++) {
    for (const last = latest[i]; j <= last; j++) byGroup[right[j] + 1] = j;
    latest[i] = left[i] < 0 ? -1 : byGroup[left[i] + 1];
  }
}

/** The rows of a side that have a time, in order of time. */
function sorted({ times, ids }: Side): Side & { order?: Int32Array } {
  const order = timeOrder(times);
  if (!order) return { times, ids };
  return { times: pick(times, order), ids: ids && pickIds(ids, order), order };
}

/**
 * For each left row, the latest right row of its group that the rule allows, or −1. Among equal
 * times that is the last row.
 */
export function matchBackward(
  leftSide: Side,
  rightSide: Side,
  groups: number,
  rule: CutoffRule,
): Int32Array {
  const [left, right] = [sorted(leftSide), sorted(rightSide)];
  const latest = latestAllowed(left.times, right.times, rule);
  if (left.ids && right.ids) keepToGroups(latest, left.ids, right.ids, groups);
  const rows = right.order ? pickIds(right.order, latest) : latest;
  if (!left.order) return rows;
  const matches = new Int32Array(leftSide.times.length).fill(-1);
  for (let i = 0; i < rows.length; i++) matches[left.order[i]] = rows[i];
  return matches;
}

/** The mirror image of {@link matchBackward}, so among equal times it takes the first row. */
export function matchForward(
  left: Side,
  right: Side,
  groups: number,
  rule: CutoffRule,
): Int32Array {
  const mirror = ({ times, ids }: Side): Side => {
    const mirrored = new Float64Array(times.length);
    for (let i = 0; i < times.length; i++) mirrored[i] = -times[times.length - 1 - i];
    return { times: mirrored, ids: ids?.toReversed() };
  };
  const last = right.times.length - 1;
  const rows = matchBackward(mirror(left), mirror(right), groups, rule).reverse();
  for (let i = 0; i < rows.length; i++) if (rows[i] >= 0) rows[i] = last - rows[i];
  return rows;
}

/** The nearer of the two matches. At equal distances it looks back, as pandas does. */
export function matchNearest(
  left: Side,
  right: Side,
  groups: number,
  rule: CutoffRule,
): Int32Array {
  const ahead = matchForward(left, right, groups, rule);
  const rows = matchBackward(left, right, groups, rule);
  for (let i = 0; i < rows.length; i++) {
    if (ahead[i] < 0) continue;
    const time = left.times[i];
    if (rows[i] < 0 || time - right.times[rows[i]] > right.times[ahead[i]] - time)
      rows[i] = ahead[i];
  }
  return rows;
}

/** {@link matchBackward} among the right rows that have come in, which they do in any order. */
export function matchArrived(
  left: Side,
  right: Side,
  groups: number,
  rule: CutoffRule,
  availableAt: Float64Array,
): Int32Array {
  const series = createSeries({
    times: right.times,
    values: rowTimes(right.times.length),
    availableAt,
    groups: right.ids && { ids: right.ids, count: groups },
  });
  const windows = windowsBefore(rule, cutoffsOf(left.times), { groups: left.ids });
  const [rows] = aggregateWindows(series, windows, ['last']);
  return new Int32Array(rows.map((row) => (row >= 0 ? row : -1)));
}
