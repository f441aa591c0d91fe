import { nthOf, type Timeline } from '../history/timeline.js';
import type { LevelModel } from '../features/level-model.js';

/** How a tag looked in training. Later values are judged against it. */
export interface InputWatch {
  readonly tag: string;
  /** Whether training nearly always had it, so that a forecast without it is in doubt. */
  readonly isReliable: boolean;
  readonly range?: readonly [number, number];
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
}

/** By how much an event's last known result is older than it should be. Infinite without one. */
export function overdue({ known, times }: Timeline, event: number, { staleAfter }: Guard): number {
  const last = nthOf(known, event, 1);
  return last < 0 ? Infinity : times[event] - times[last] - staleAfter;
}
