import { firstFrom, median } from '@hm/core';
import { createIntervals } from '@hm/stats';
import { blended } from '../forecast/members.js';
import { nthOf, type Timeline } from '../history/timeline.js';
import type { Forecasts } from '../results/findings.js';

/** The first events of keys get intervals of their own if the folds have this many of each kind, for a 90% quantile. */
const MIN_IN_GROUP = 30;

/**
 * The intervals that the test starts with, from the blend's errors on the folds.
 *
 * @param early - The events whose results are known before the test.
 */
export function startIntervals(
  { results, known }: Timeline,
  { events, forecasts, circumstances }: Forecasts,
  { weights, early, level }: { weights: readonly number[]; early: Int32Array; level: number },
): object[] {
  const blend = blended(forecasts, weights);
  const order = [...events.keys()].sort((a, b) => events[a] - events[b]);
  const groups = [false, true].map((isFirst) =>
    order.filter((i) => circumstances[i].isFirstOfKey === isFirst),
  );
  const rank = (event: number): number => firstFrom(early, event, 0, early.length);
  const awaited = events.map((event) => rank(event) - rank(nthOf(known, event, 1)) - 1);
  const delay = Math.max(0, Math.round(median(awaited)));
  return (groups.every(({ length }) => length >= MIN_IN_GROUP) ? groups : [order]).map((group) => {
    const errors = group.map((i) => blend[i] - results[events[i]]);
    return createIntervals(errors, { level, delay }).toJSON();
  });
}
