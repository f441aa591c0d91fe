import { listNames } from '@hm/core';
import type { Status } from '../evaluation.js';
import type { SignalPlan } from '../signals/plan.js';
import type { Timeline } from '../signals/timeline.js';
import type { DesignState } from './design.js';
import { overdue } from './fallback.js';

/** An input that training missed more often than this is not counted on. */
const RELIABLE = 0.1;

const MOST_NAMED = 5;

/** Whether an event's forecast can be trusted, and if not, why. */
export function judge(
  { target }: SignalPlan,
  { watched, usualAge }: DesignState,
  timeline: Timeline,
  event: number,
): { status: Status; reasons: string[] } {
  const { stopped, signals } = timeline;
  if (stopped[event]) {
    return { status: 'abstained', reasons: ['The operating rule says that the plant is stopped.'] };
  }
  const missing: string[] = [];
  const outside: string[] = [];
  let reliable = 0;
  for (const { tag, missing: share, range } of watched) {
    const value = signals.get(tag)?.values[event] ?? NaN;
    if (range && (value < range[0] || value > range[1])) outside.push(tag);
    if (share > RELIABLE) continue;
    reliable++;
    if (Number.isNaN(value)) missing.push(tag);
  }
  const reasons = [
    missing.length > 0 && `No usable recent value of ${listNames(missing, MOST_NAMED)}.`,
    outside.length > 0 && `Far outside the training range: ${listNames(outside, MOST_NAMED)}.`,
    overdue(timeline, event, usualAge) > 0
      ? `No recent ${target.column} is known.`
      : timeline.doubted[event] === 1 &&
        `The last ${target.column} is far outside the training range, and is not used.`,
  ].filter((reason) => reason !== false);
  const isBlind =
    2 * (missing.length + outside.length) > Math.max(reliable, 1) && missing.length > 0;
  return { status: isBlind ? 'abstained' : reasons.length > 0 ? 'degraded' : 'ok', reasons };
}
