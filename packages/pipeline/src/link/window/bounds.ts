import { firstAbove, firstAboveNear } from '@hm/core';
import { arrange } from '../order.js';
import type { Series } from './series.js';
import type { Windows } from './windows.js';

/** Where windows lie in a series. Series with the same times can share them. */
export interface Bounds {
  /** Each event's items run from its start up to its end. A start of −1 is no window. */
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  /** The order in which to take the events, if not their own. */
  readonly order?: Int32Array;
}

/** Windows without a start are taken by group and by end, so that each goes on from the last. */
function growingOrder({ from, to, groups }: Windows, count: number): Int32Array | undefined {
  if (to.length <= count || !from.includes(-Infinity)) return undefined;
  return arrange(to, groups && { ids: groups, count }).rows;
}

export function boundsOf(series: Series, windows: Windows): Bounds {
  const { times, arrivals } = series;
  const { from, to, cutoffs, groups } = windows;
  const starts = new Int32Array(to.length).fill(-1);
  const ends = new Int32Array(to.length);
  for (let event = 0, start = 0, end = 0; event < to.length; event++) {
    const group = groups ? groups[event] : 0;
    if (group < 0 || Number.isNaN(from[event]) || Number.isNaN(to[event])) continue;
    const first = series.starts[group];
    end = firstAboveNear(times, to[event], first, series.starts[group + 1], end);
    if (arrivals) end = firstAbove(arrivals.soonest, cutoffs[event], first, end);
    start = firstAboveNear(times, from[event], first, end, start);
    starts[event] = start;
    ends[event] = end;
  }
  return { starts, ends, order: growingOrder(windows, series.starts.length - 1) };
}
