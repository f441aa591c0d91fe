import { HeapMedian } from './heap-median.js';
import { LONGEST_RANKED, RankedMedian } from './ranked-median.js';

/** The median of the last `window` values. */
export interface TrailingMedian {
  readonly window: number;
  /** How many values the window holds. */
  readonly count: number;
  /** Needs at least one value. */
  median(): number;
  push(value: number): void;
  /** The last `count` values, oldest first. */
  recent(count?: number): number[];
  clear(): void;
}

export function trailingMedian(window: number): TrailingMedian {
  return window <= LONGEST_RANKED ? new RankedMedian(window) : new HeapMedian(window);
}

/** Starts again with these values alone. */
export function refill(past: TrailingMedian, values: readonly number[]): void {
  past.clear();
  for (const value of values) past.push(value);
}
