/**
 * When a column's values may be used. This file is the cut-off rule: joins, windows and lags all
 * ask it. Every number is in the clock's units: milliseconds, or rows where row order is time.
 */
export interface CutoffRule {
  /** From the moment that a value describes until it is known. Default: 0. */
  readonly delay?: number;
  /** From a stamp to that moment: an hour for an hourly mean stamped at its start. Default: 0. */
  readonly stampToEnd?: number;
  /** Whether a value must also be stamped strictly before the event, as a target must. */
  readonly earlierOnly?: boolean;
}

/** When a forecast is for, and when it is made. */
export interface Moment {
  readonly time: number;
  readonly cutoff: number;
}

/** Forecasts to be made: each event's time, and that time minus the horizon. NaN sees nothing. */
export interface Cutoffs {
  readonly times: Float64Array;
  readonly cutoffs: Float64Array;
}

/** The cut-offs of events at these times. */
export function cutoffsOf(times: Float64Array, horizon = 0): Cutoffs {
  return { times, cutoffs: horizon === 0 ? times : times.map((time) => time - horizon) };
}

/** The stamp of a value that becomes known exactly at `cutoff`. */
export function stampKnownAt(rule: CutoffRule, cutoff: number): number {
  return cutoff - (rule.delay ?? 0) - (rule.stampToEnd ?? 0);
}

/** The latest stamp that may feed the forecast for an event at `time`. */
export function latestStamp(rule: CutoffRule, time: number, cutoff: number): number {
  const latest = stampKnownAt(rule, cutoff);
  if (!rule.earlierOnly || latest < time) return latest;
  // The double just below `time` turns "strictly before" into "at or before".
  return time - Math.max(Math.abs(time) * Number.EPSILON, Number.MIN_VALUE);
}

/** Whether a value with an available-at time has come in. Without one (NaN), it never does. */
export function hasArrived(availableAt: number, cutoff: number): boolean {
  return availableAt <= cutoff;
}

/**
 * Whether one value may feed one event's forecast. Folds and refits ask this of a target.
 *
 * @example
 * const target = { delay: 90, earlierOnly: true };
 * isKnown(target, { stamp: 10 }, { time: 100, cutoff: 100 }); // true
 */
export function isKnown(
  rule: CutoffRule,
  { stamp, availableAt = stamp }: { stamp: number; availableAt?: number },
  { time, cutoff }: Moment,
): boolean {
  return stamp <= latestStamp(rule, time, cutoff) && hasArrived(availableAt, cutoff);
}
