import { listNames } from '@hm/core';
import type { Reach } from '../features/family.js';
import { lengthOf, nthOf, type Timeline } from '../history/timeline.js';
import { overdue, type Guard } from './guard.js';

/** `degraded`: forecast with doubts. `abstained`: the forecast is the last known value. */
export type Status = 'ok' | 'degraded' | 'abstained';

export interface Judgement {
  readonly status: Status;
  readonly reasons: string[];
  /** Whether the history is shorter than the features reach. */
  readonly isShort: boolean;
}

const MAX_NAMED = 5;

/** Whether too few events and results are known, or one of these tags began after the earliest of them. */
function isShort(
  timeline: Timeline,
  event: number,
  reach: Required<Reach>,
  tags: string[],
): boolean {
  const { earlier, known, times, horizon, since } = timeline;
  if (lengthOf(earlier, event) < reach.events) return true;
  if (lengthOf(known, event) < reach.results) return true;
  const oldest = times[reach.events > 0 ? nthOf(earlier, event, reach.events) : event];
  return tags.some((tag) => (since.get(tag) ?? -Infinity) > oldest - horizon);
}

/** Whether an event's forecast can be trusted, and if not, why. */
export function judge(
  timeline: Timeline,
  event: number,
  guard: Guard,
  { target, reach }: { target: string; reach: Required<Reach> },
): Judgement {
  if (timeline.stopped[event]) {
    const reasons = ['The operating rule says that the plant is stopped.'];
    return { status: 'abstained', reasons, isShort: false };
  }
  const [present, missing, outside]: string[][] = [[], [], []];
  for (const { tag, isReliable, range } of guard.watched) {
    const value = timeline.signals.get(tag)?.values[event] ?? NaN;
    if (range && (value < range[0] || value > range[1])) outside.push(tag);
    if (isReliable) (Number.isNaN(value) ? missing : present).push(tag);
  }
  const isStale = overdue(timeline, event, guard) > 0;
  const short = !isStale && isShort(timeline, event, reach, present);
  const reasons = [
    missing.length > 0 && `No usable recent value of ${listNames(missing, MAX_NAMED)}.`,
    outside.length > 0 && `Far outside the training range: ${listNames(outside, MAX_NAMED)}.`,
    isStale
      ? `No recent ${target} is known.`
      : timeline.doubted[event] === 1 &&
        `The last ${target} is far outside the training range, and is not used.`,
    short && 'Too little history is known. Give rows from further back.',
  ].filter((reason) => reason !== false);
  const reliable = Math.max(1, present.length + missing.length);
  const isBlind = missing.length > 0 && 2 * (missing.length + outside.length) > reliable;
  const status = isBlind ? 'abstained' : reasons.length > 0 ? 'degraded' : 'ok';
  return { status, reasons, isShort: short };
}
