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
    const end = stampKnownAt(rule, cutoffs[i]) - lag;
    to[i] = Math.min(end, latestStamp(rule, times[i], cutoffs[i]));
    from[i] = since ? since[i] - stampToEnd - lag : end - length;
  }
  return { from, to, cutoffs, stampToEnd, groups };
}

/** The windows with both ends moved back to a grid's edges, so that no bin is known only in part. */
export function onGrid(windows: Windows, grid: Grid | undefined): Windows {
  if (!grid || windows.grid === grid) return windows;
  const moved = (ends: Float64Array): Float64Array => ends.map((end) => edgeBefore(grid, end));
  return { ...windows, from: moved(windows.from), to: moved(windows.to), grid };
}
