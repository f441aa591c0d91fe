import { quantilesInPlace } from '@hm/core';
import type { Event, EventLog } from '../history/events.js';
import type { EventSpacing } from '../plan/plan.js';
import { KEY_REACH } from '../plan/signals.js';

/** Quantiles of the gaps above zero between rising times. NaN without any. */
export function gapQuantiles(times: Float64Array, levels: number[]): number[] {
  const gaps = new Float64Array(times.length);
  let count = 0;
  for (let i = 1; i < times.length; i++) {
    if (times[i] > times[i - 1]) gaps[count++] = times[i] - times[i - 1];
  }
  return quantilesInPlace(gaps.subarray(0, count), levels);
}

/** How the rows of one key follow each other. A key that returns much later, as cast numbers do, is a new one. */
function keySpacing(
  rows: readonly Event[],
  step: number,
): Pick<EventSpacing, 'keysOverlap' | 'keyGap'> {
  const latest = new Map<string, number>();
  let [longest, keysOverlap] = [0, false];
  let [now, before] = [-Infinity, -Infinity];
  for (const { key, time } of rows) {
    if (key === undefined) continue;
    if (time > now) [before, now] = [now, time];
    const own = latest.get(key) ?? -Infinity;
    latest.set(key, time);
    if (time - own > (KEY_REACH / 4) * step) continue;
    longest = Math.max(longest, time - own);
    keysOverlap ||= before > own;
  }
  // Twice the longest gap so far leaves room for a longer one.
  return { keysOverlap, keyGap: 2 * longest };
}

/** @param early - The events whose results are known before the test. */
export function spacingOf({ plan, rows: all }: EventLog, early: readonly Event[]): EventSpacing {
  const rows = all.slice(all.indexOf(early[0]), all.indexOf(early[early.length - 1]) + 1);
  const sparse = 2 * early.length < rows.length;
  const times = Float64Array.from(sparse ? early : rows, ({ time }) => time);
  const [usual, long] = gapQuantiles(times, [0.5, 0.95]);
  const step = plan.clock === 'time' ? Math.ceil(usual) : usual;
  const keys = early.flatMap(({ key }) => key ?? []);
  return {
    step,
    longestGap: Math.max(5 * step, 2 * long),
    sparse,
    keysRepeat: new Set(keys).size < 0.8 * keys.length,
    ...keySpacing(rows, step),
  };
}
