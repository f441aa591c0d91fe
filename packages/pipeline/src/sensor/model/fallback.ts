import { MEMORY, type Timeline } from '../signals/timeline.js';
import type { SteadyState } from './estimates.js';

/** A last target is stale when it is this many times as old as almost all were in training. */
const STALE = 3;

/**
 * A level model is judged on events next to those that it learned from, and then used for months.
 * In 30 such runs on real data, its 90% intervals held 86% as judged, and 91% when widened by this.
 */
export const DRIFT = 1.3;

/** What takes over from the learners, which lean on earlier targets, when no recent one is known. */
export interface LevelModel {
  readonly state: SteadyState;
  /** What its errors stayed within, as often as an interval should hold, on events that it had not seen. */
  readonly spread: number;
  /** For how long its errors stay alike, which is how long a stale target still says something. */
  readonly memory: number;
}

/** The level model's part in one forecast. */
export interface Fallback {
  /** The share that the learners keep, below 1. */
  readonly trust: number;
  readonly estimate: number;
  /** Half the width of its interval. */
  readonly spread: number;
}

/** By how much an event's last known target is older than it should be. Infinite without one. */
export function overdue({ known, times }: Timeline, event: number, usualAge: number): number {
  const last = known[event * MEMORY];
  return last < 0 ? Infinity : times[event] - times[last] - STALE * usualAge;
}

/** The age from which a last target has no part in a forecast. */
export function forgottenAfter({
  level,
  usualAge,
}: {
  level?: LevelModel;
  usualAge: number;
}): number {
  return level ? STALE * usualAge + level.memory : Infinity;
}

export function withFallback(forecast: number, fallback: Fallback | undefined): number {
  return fallback ? fallback.trust * forecast + (1 - fallback.trust) * fallback.estimate : forecast;
}
