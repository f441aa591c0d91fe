import { check, type OptionShape } from '@hm/core';
import type { ColumnInfo } from '@hm/table';
import { durationCheck, isDuration, type Duration } from './clock.js';
import { keyCheck, type Key } from './keys.js';
import { columnTimingChecks, timingChecks, type ColumnTiming, type Timing } from './timing.js';
import { statisticsCheck } from './window/aggregate.js';
import type { TagFilter } from './window/series.js';
import type { Statistic } from './window/summary.js';

/** Makes a fresh filter for a column of numbers, or none to leave the column alone. */
export type FilterFactory = (column: ColumnInfo) => TagFilter | undefined;

/** Statistics of some columns over one window before each event. */
export interface Aggregate {
  /** Default: every column of numbers or categories that is no key and gives no timing. */
  columns?: readonly string[];
  /** Text and times have only `last`, `age` and `count`. Default: `last`. */
  statistics?: readonly Statistic[];
  /**
   * A duration, `sincePrevious` (the latest earlier event that has happened by the cut-off),
   * `sinceTarget` (the latest whose target is known), or `all` that is known. Default: `all`.
   */
  window?: Duration;
  /** Moves the window earlier. */
  lag?: Duration;
  /** For `last` and `age`: 1 for the value before the latest, 2 for the one before that. */
  back?: number;
  /**
   * Whose rows count in a keyed source: the event's own key's, those of the key with the latest
   * known value, or any. Default: `sameKey`; in a source without times, where an event's own key is
   * not yet known, `latestKey`, or `anyKey` with a window.
   */
  scope?: 'sameKey' | 'latestKey' | 'anyKey';
  /** What follows the column and the statistic in a result's name. Default: the options above. */
  label?: string;
}

export interface LinkOptions extends Timing {
  /** The source's names for the events' key columns. */
  key?: Key;
  /** Timing that differs from the source's, and durations to add, by column name. */
  columns?: Record<string, ColumnTiming>;
  /** Default: the last known value of every column. */
  aggregates?: readonly Aggregate[];
  /** Put before each result's name. */
  prefix?: string;
  /** What ages and durations count, and slopes are per. Default: a minute, or a row. */
  timeUnit?: Duration;
  /** Past-only cleaning of each tag, before any aggregate. */
  filter?: FilterFactory;
}

/** Whether a window is one of those that have a name in place of a length. */
export const isNamedWindow = (window: unknown): window is 'all' | 'sincePrevious' | 'sinceTarget' =>
  window === 'all' || window === 'sincePrevious' || window === 'sinceTarget';

const aggregateChecks = (): OptionShape<Aggregate> => ({
  columns: check.array(check.string),
  statistics: statisticsCheck,
  window: check.matching(
    'a duration such as "90m", or "sincePrevious", "sinceTarget" or "all"',
    (value) => isNamedWindow(value) || isDuration(value),
  ),
  lag: durationCheck,
  back: check.integer({ min: 0 }),
  scope: check.oneOf('sameKey', 'latestKey', 'anyKey'),
  label: check.string,
});

export const linkChecks = (): OptionShape<LinkOptions> => ({
  ...timingChecks(),
  key: keyCheck,
  columns: check.record(check.partial(columnTimingChecks())),
  aggregates: check.array(check.partial(aggregateChecks())),
  prefix: check.string,
  timeUnit: durationCheck,
  filter: check.callback(),
});
