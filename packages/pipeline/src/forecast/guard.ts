import type { LevelModel } from '../features/level-model.js';
import { nthOf, type Timeline } from '../history/timeline.js';

/** How a tag looked in training. Later values are judged against it. */
export interface InputWatch {
  readonly tag: string;
  /** Whether training nearly always had it, so that a forecast without it is in doubt. */
  readonly isReliable: boolean;
  readonly range?: readonly [number, number];
  /** For text that is no identifier, every level that it had. */
  readonly levels?: readonly string[];
  /** It is frozen if it has not moved over this many results. */
  readonly longestHold?: number;
}

/** What takes over from the learners, which lean on earlier results, when no recent one is known. */
export interface Fallback {
  readonly model: LevelModel;
  /** Half the width of its interval. */
  readonly spread: number;
  /** For how long its errors stay alike, which is how long a stale result still says something. */
  readonly memory: number;
}

/** What a model knows of the conditions that it learned in, and so of when to doubt itself. */
export interface Guard {
  readonly watched: readonly InputWatch[];
  /** A last result older than this is stale. */
  readonly staleAfter: number;
  readonly fallback?: Fallback;
  /** The width of the target's usual range: how far off a key may be of which nothing is known. */
  readonly targetWidth?: number;
  /** How far the target may jump when the plant stops, unless it was seen to go on as before. */
  readonly stopJump?: number;
}

/** Whether the plant has stopped or started since an event's last known result, and that moves the target. */
export function hasSwitched(
  { known, stopped }: Timeline,
  event: number,
  { stopJump }: Guard,
): boolean {
  const last = nthOf(known, event, 1);
  return stopJump !== undefined && last >= 0 && stopped[last] !== stopped[event];
}

/** By how much an event's last known result is older than it should be. Infinite without one of a running plant. */
export function overdue(timeline: Timeline, event: number, guard: Guard): number {
  const { known, times, stopped } = timeline;
  const last = nthOf(known, event, 1);
  if (last < 0 || (stopped[last] && hasSwitched(timeline, event, guard))) return Infinity;
  return times[event] - times[last] - guard.staleAfter;
}
