import { presentValues } from '@hm/core';
import { pick } from '../../link/order.js';
import type { SensorState } from '../saved.js';
import { measuredEvents, type Timeline } from '../signals/timeline.js';

const MARKED = 12;

/** The first and the last targets of training data, by which a later file is seen to hold it. */
export function marksOf({ targets }: Timeline): Pick<SensorState, 'opening' | 'closing'> {
  const present = presentValues(targets);
  return { opening: [...present.subarray(0, MARKED)], closing: [...present.subarray(-MARKED)] };
}

/** The time in a timeline up to which a sensor learned from its events. */
export function seenUntil(
  { plan, trainedUntil, opening, closing }: SensorState,
  timeline: Timeline,
): number {
  if (plan.clock !== 'row') return trainedUntil;
  // Row numbers start anew in every file.
  const measured = measuredEvents(timeline);
  const targets = pick(timeline.targets, measured);
  const holds = (run: readonly number[], start: number): boolean =>
    run.every((value, i) => value === targets[start + i]);
  if (targets.length > 0 && holds(opening.slice(0, targets.length), 0)) return trainedUntil;
  // A run of one or two values could come up again by chance.
  const start = new Set(closing).size > 2 ? targets.findIndex((_, i) => holds(closing, i)) : -1;
  return start < 0 ? -Infinity : timeline.times[measured[start + closing.length - 1]];
}
