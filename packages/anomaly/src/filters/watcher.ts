import { check, type Check } from '@hm/core';

/** A stretch of a series. Only the first `count` entries of each array are in use. */
export interface Block {
  count: number;
  readonly values: Float64Array;
  readonly times: Float64Array;
  /** Each value's index in the whole series. */
  readonly samples: Float64Array;
  readonly scores: Float64Array;
}

/** One rule at work on one series. */
export interface Watcher {
  /** Writes a score, above 1 for a fault, for each value that is not NaN. A NaN changes nothing. */
  scan(block: Block): void;
  /** What it remembers of the past, as plain data. A rule with no memory has none. */
  save?(): object;
  /** Checks what `save` returned, and takes it up. */
  restore?(saved: unknown, path: string): void;
}

/** What a duration or a rate is measured in: positions in the series, or the `times` given. */
export type Clock = 'samples' | 'time';

export const clockCheck: Check<Clock> = (value, path) =>
  check.oneOf('samples', 'time')(value, path);

/** Rounding must not decide the fate of a quantised value that lies exactly on a bound. */
export const SLACK = 1 + 1e-7;

/** How many values of a step to a new level are flagged by default. */
export const DEFAULT_MAX_RUN = 3;

/** JSON writes `Infinity` as `null`. */
export const maxRunCheck: Check<number> = (value, path) =>
  value === null || value === Infinity ? Infinity : check.integer({ min: 1 })(value, path);

/** A check that gives `fallback` for a property that was left out. */
export function orDefault<T>(given: Check<T>, fallback: T): Check<T> {
  return (value, path) => (value === undefined ? fallback : given(value, path));
}
