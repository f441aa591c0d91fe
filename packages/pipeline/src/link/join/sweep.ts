import { cutoffsOf, latestStamp, type CutoffRule } from '../cutoff.js';
import { rowTimes } from '../clock.js';
import { timeOrder } from '../order.js';
import { aggregateWindows } from '../window/aggregate.js';
import { createSeries } from '../window/series.js';
import { windowsBefore } from '../window/windows.js';

/** One side of an as-of join: each row's time and, with groups, its id (negative for none). */
export interface Side {
  readonly times: Float64Array;
  readonly ids?: Int32Array;
}

/**
 * For each left row, the latest right row of its group that the rule allows, or −1. Among equal
 * times that is the last row. One pass over both sides in order of time keeps each group's latest.
 */
export function matchBackward(
  left: Side,
  right: Side,
  groups: number,
  rule: CutoffRule,
): Int32Array {
  const { times: leftTimes, ids: leftIds } = left;
  const { times: rightTimes, ids: rightIds } = right;
  const leftOrder = timeOrder(leftTimes);
  const rightOrder = timeOrder(rightTimes);
  const leftCount = (leftOrder ?? leftTimes).length;
  const rightCount = (rightOrder ?? rightTimes).length;
  const matches = new Int32Array(leftTimes.length);
  if (leftCount < matches.length) matches.fill(-1);
  // Slot 0 takes the right rows without a group, and is never read.
  const latest = new Int32Array(groups + 1).fill(-1);
  for (let i = 0, j = 0; i < leftCount; i++) {
    const row = leftOrder ? leftOrder[i] : i;
    const limit = latestStamp(rule, leftTimes[row], leftTimes[row]);
    for (; j < rightCount; j++) {
      const other = rightOrder ? rightOrder[j] : j;
      if (rightTimes[other] > limit) break;
      latest[rightIds ? rightIds[other] + 1 : 1] = other;
    }
    const group = leftIds ? leftIds[row] : 0;
    matches[row] = group < 0 ? -1 : latest[group + 1];
  }
  return matches;
}

/** The mirror image of {@link matchBackward}, so among equal times it takes the first row. */
export function matchForward(
  left: Side,
  right: Side,
  groups: number,
  rule: CutoffRule,
): Int32Array {
  const mirror = ({ times, ids }: Side): Side => ({
    times: times.toReversed().map((time) => -time),
    ids: ids?.toReversed(),
  });
  const last = right.times.length - 1;
  return matchBackward(mirror(left), mirror(right), groups, rule)
    .reverse()
    .map((row) => (row < 0 ? -1 : last - row));
}

/** The nearer of the two matches. At equal distances it looks back, as pandas does. */
export function matchNearest(
  left: Side,
  right: Side,
  groups: number,
  rule: CutoffRule,
): Int32Array {
  const ahead = matchForward(left, right, groups, rule);
  return matchBackward(left, right, groups, rule).map((behind, row) => {
    if (behind < 0 || ahead[row] < 0) return Math.max(behind, ahead[row]);
    const time = left.times[row];
    return time - right.times[behind] <= right.times[ahead[row]] - time ? behind : ahead[row];
  });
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
