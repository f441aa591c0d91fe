export { durationBetween, type DurationOptions } from './between.js';
export { aggregateByKey, type ByKeyOptions } from './by-key.js';
export { measureDuration, type Clock, type Duration } from './clock.js';
export type { CondenseOptions } from './condense.js';
export { cutoffsOf, isKnown, type CutoffRule, type Cutoffs } from './cutoff.js';
export { defineEvents, type EventHistory, type EventOptions, type Events } from './events.js';
export type { Groups } from '@hm/table/internal';
export { asofJoin, type AsofJoinOptions } from './join/asof.js';
export { exactJoin, type ExactJoinOptions, type ExactJoinReport } from './join/exact.js';
export type { Key } from './keys.js';
export { link } from './link.js';
export type { AggregateReport, Linked } from './linker.js';
export type { Aggregate, FilterFactory, LinkOptions } from './options.js';
export type { LinkedTable, MatchReport } from './report.js';
export { resample, type ResampleOptions } from './resample.js';
export { linkSource } from './stream/link-source.js';
export {
  reduceSource,
  reduceTable,
  type ReduceOptions,
  type StreamOptions,
} from './stream/reduce.js';
export type { Reduced, ReducedTag } from './stream/reduced.js';
export type { TableLike } from './tables.js';
export type { Arrival, ColumnTiming, Timing } from './timing.js';
export { aggregateWindows } from './window/aggregate.js';
export type { HoldRule } from './window/cursor.js';
export type { Grid } from './window/grid.js';
export { createSeries, type Samples, type Series, type TagFilter } from './window/series.js';
export type { Statistic } from './window/summary.js';
export { windowsBefore, type Extent, type Windows } from './window/windows.js';
