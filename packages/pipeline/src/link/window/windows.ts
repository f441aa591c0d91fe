import { latestStamp, stampKnownAt, type CutoffRule, type Cutoffs } from '../cutoff.js';
import { edgeBefore, type Grid } from './grid.js';

/** One window an event: the samples stamped after `from`, up to and including `to`. NaN has no window. */
export interface Windows {
  readonly from: Float64Array;
  readonly to: Float64Array;
  /** A sample with an available-at time must have come in by this. */
  readonly cutoffs: Float64Array;
  /** As in the rule. Ages count from the end of a value's interval. */
  readonly stampToEnd: number;
  /** The group of the series that each window looks at. A negative one has no window. */
  readonly groups?: Int32Array;
  /** The grid on whose edges both ends lie, if they have been moved there. */
  readonly grid?: Grid;
}

/** Which stretch of the known past a window covers. By default, all of it. */
export interface Extent {
  /** How far it reaches back from the latest moment that can be known. */
  readonly length?: number;
  /** In place of a length: the moment after which each event's window starts. */
  readonly since?: Float64Array;
  /** Moves both ends earlier. */
  readonly lag?: number;
  readonly groups?: Int32Array;
}

/** The latest stamp in an event's window. */
export const windowEnd = (rule: CutoffRule, time: number, cutoff: number, lag: number): number =>
  Math.min(stampKnownAt(rule, cutoff) - lag, latestStamp(rule, time, cutoff));

/** The stamp after which a window starts: `length` before its end, unless it starts `since` a moment. */
export function windowStart(
  rule: CutoffRule,
  cutoff: number,
  lag: number,
  length: number,
  since: number | undefined,
): number {
  if (since !== undefined) return since - (rule.stampToEnd ?? 0) - lag;
  return stampKnownAt(rule, cutoff) - lag - length;
}

/**
 * The window before each event that the cut-off rule allows. A column with a delay of 90 minutes
 * has windows that end 90 minutes before the cut-off, so an hour's window still holds an hour.
 *
 * @example
 * const lastHour = windowsBefore({ delay: 60_000 }, cutoffsOf(castTimes), { length: 3_600_000 });
 */
export function windowsBefore(rule: CutoffRule, events: Cutoffs, extent: Extent = {}): Windows {
  const { times, cutoffs } = events;
  const { length = Infinity, since, lag = 0, groups } = extent;
  const { stampToEnd = 0 } = rule;
  const from = new Float64Array(times.length);
  const to = new Float64Array(times.length);
  for (let i = 0; i < times.length; i++) {
    to[i] = windowEnd(rule, times[i], cutoffs[i], lag);
    from[i] = windowStart(rule, cutoffs[i], lag, length, since?.[i]);
  }
  return { from, to, cutoffs, stampToEnd, groups };
}

/** The windows with both ends moved back to a grid's edges, so that no bin is known only in part. */
export function onGrid(windows: Windows, grid: Grid | undefined): Windows {
  if (!grid || windows.grid === grid) return windows;
  const moved = (ends: Float64Array): Float64Array => ends.map((end) => edgeBefore(grid, end));
  return { ...windows, from: moved(windows.from), to: moved(windows.to), grid };
}
