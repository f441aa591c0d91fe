import { check, HmError, type Check } from '@hm/core';
import { boundsOf, type Bounds } from './bounds.js';
import { Cursor, type HoldRule } from './cursor.js';
import type { Series } from './series.js';
import { STATISTICS, widthFor, WIDTHS, type Statistic } from './summary.js';
import { onGrid, type Windows } from './windows.js';

export const statisticsCheck: Check<Statistic[]> = /* @__PURE__ */ check.array(
  /* @__PURE__ */ check.oneOf(...STATISTICS),
);

/** Whether summaries on a grid can give these statistics, with no need of the samples. */
export const isReducible = (statistics: readonly Statistic[], back = 0): boolean =>
  back === 0 && !statistics.includes('median');

function requireKept({ partials }: Series, statistics: readonly Statistic[], back: number): void {
  if (!partials) return;
  if (!isReducible(statistics, back)) {
    throw new HmError(
      'unsupported',
      'A median, or a value further back, needs the samples, which a reduced source has not kept. Use linkSource.',
    );
  }
  const lost = statistics.find((statistic) => WIDTHS[statistic] > partials.width);
  if (lost) {
    throw new HmError(
      'unsupported',
      `The source was reduced without what "${lost}" needs. Name it in the reduction's statistics.`,
    );
  }
}

/**
 * Statistics of a series over windows: an array for each statistic, with one number an event. An
 * empty window has a count and a sum of 0, and NaN for the rest. `age` runs from the last value to
 * the cut-off; it and `slope` are in the clock's units. No window's result depends on another's.
 *
 * @example
 * const series = createSeries({ times, values });
 * const windows = windowsBefore({ delay: 5 }, cutoffsOf(eventTimes), { length: 60 });
 * const [mean, last] = aggregateWindows(series, windows, ['mean', 'last']);
 */
export function aggregateWindows(
  series: Series,
  windows: Windows,
  statistics: readonly Statistic[],
  hold: HoldRule = {},
): Float64Array[] {
  if (Number.isNaN(widthFor(statistics))) {
    check.validate('invalid-option', 'Windows', () => statisticsCheck(statistics, 'statistics'));
  }
  const aligned = onGrid(windows, series.partials?.grid);
  return aggregateBounded(series, aligned, boundsOf(series, aligned), statistics, hold);
}

/** {@link aggregateWindows}, given the bounds of windows that are on the series' grid, if it has one. */
export function aggregateBounded(
  series: Series,
  windows: Windows,
  { starts, ends, order }: Bounds,
  statistics: readonly Statistic[],
  hold: HoldRule,
): Float64Array[] {
  requireKept(series, statistics, hold.back ?? 0);
  const { from, to, cutoffs, groups } = windows;
  const cursor = new Cursor(series, widthFor(statistics), hold, windows.stampToEnd);
  const results = statistics.map(() => new Float64Array(starts.length).fill(NaN));
  const count = (order ?? starts).length;
  for (let i = 0; i < count; i++) {
    const event = order ? order[i] : i;
    if (starts[event] < 0) continue;
    const first = series.starts[groups ? groups[event] : 0];
    cursor.moveTo(from[event], to[event], cutoffs[event], first, starts[event], ends[event]);
    for (let s = 0; s < statistics.length; s++) results[s][event] = cursor.get(statistics[s]);
  }
  return results;
}
