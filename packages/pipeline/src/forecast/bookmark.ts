import type { EventLog } from '../history/events.js';

/** How far into its data a sensor has got. */
export interface Bookmark {
  readonly time: number;
  /** That data's first and last results. Where row order is time, they tell it from a new file. */
  readonly opening?: readonly number[];
  readonly closing?: readonly number[];
}

/** A mark holds this many changes of value, since a run of one value, such as 0, is in any file. */
const MARK = { changes: 11, longest: 2000 };

function markOf(results: readonly number[]): number[] {
  const most = Math.min(results.length, MARK.longest);
  let length = 1;
  for (let changes = 0; length < most && changes < MARK.changes; length++) {
    if (results[length] !== results[length - 1]) changes++;
  }
  return results.slice(0, length);
}

/** A bookmark at a time in a log. */
export function bookmarkAt({ plan, results }: EventLog, time: number): Bookmark {
  if (plan.clock !== 'row') return { time };
  const values = results.filter((event) => event.time <= time).map(({ result }) => result);
  return { time, opening: markOf(values), closing: markOf(values.toReversed()).reverse() };
}

/** The time at which a bookmark lies in a log, or −∞ if the log holds other data. */
export function findBookmark({ plan, results }: EventLog, bookmark: Bookmark | undefined): number {
  const { time = -Infinity, opening, closing } = bookmark ?? {};
  if (plan.clock !== 'row' || !opening || !closing) return time;
  // Row numbers start anew in every file.
  const holds = (run: readonly number[], start: number): boolean =>
    run.every((value, i) => value === results.at(start + i)?.result);
  if (results.length > 0 && holds(opening.slice(0, results.length), 0)) return time;
  // A run of one or two values could come up again by chance.
  const start = new Set(closing).size > 2 ? results.findIndex((_, i) => holds(closing, i)) : -1;
  return start < 0 ? -Infinity : results[start + closing.length - 1].time;
}
