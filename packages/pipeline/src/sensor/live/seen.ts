import { pick, presentValues } from '@hm/core';
import type { SensorState } from '../saved.js';
import { measuredEvents, type Timeline } from '../signals/timeline.js';

/** A mark holds this many changes of value, since a run of one value, such as 0, is in any file. */
const MARK = { changes: 11, longest: 2000 };

function markOf(targets: Float64Array): number[] {
  const most = Math.min(targets.length, MARK.longest);
  let length = 1;
  for (let changes = 0; length < most && changes < MARK.changes; length++) {
    if (targets[length] !== targets[length - 1]) changes++;
  }
  return [...targets.subarray(0, length)];
}

/** The first and the last targets of training data, by which a later file is seen to hold it. */
export function marksOf({ targets }: Timeline): Pick<SensorState, 'opening' | 'closing'> {
  const present = presentValues(targets);
  return { opening: markOf(present), closing: markOf(present.toReversed()).reverse() };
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
