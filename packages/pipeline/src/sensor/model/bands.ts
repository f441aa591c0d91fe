import {
  loadIntervals,
  type AdaptiveIntervals,
  type IssuedInterval,
} from '../../evaluate/intervals.js';
import { MEMORY, type Timeline } from '../signals/timeline.js';
import type { Fallback } from './fallback.js';

/** The group of a forecast made without a recent target. Its error says nothing of the usual ones. */
export const NO_GROUP = -1;

/** An interval, with what is needed to learn from its result. */
export interface Band extends Required<IssuedInterval> {
  readonly group: number;
}

/** 1 for an event whose key has no known target yet, which is far harder to forecast than the rest; else 0. */
export function groupOf({ known, keys }: Timeline, event: number): number {
  const earlier = known.subarray(event * MEMORY, (event + 1) * MEMORY);
  return Number(!earlier.some((other) => other >= 0 && keys[other] === keys[event]));
}

/** Adaptive conformal intervals, apart for each group of events that training had enough of. */
export class Bands {
  readonly #groups: AdaptiveIntervals[];

  constructor(saved: readonly object[]) {
    this.#groups = saved.map((state) => loadIntervals(state));
  }

  get level(): number {
    return this.#groups[0].level;
  }

  around(forecast: number, group: number, fallback?: Fallback): Band {
    const held = Math.min(group, this.#groups.length - 1);
    const interval = this.#groups[held].interval(forecast);
    if (!fallback) return { ...interval, group: held };
    const { trust, spread } = fallback;
    const half = Math.sqrt(
      (trust * (interval.upper - forecast)) ** 2 + (1 - trust ** 2) * spread ** 2,
    );
    return { ...interval, lower: forecast - half, upper: forecast + half, group: NO_GROUP };
  }

  learn(actual: number, { group, ...issued }: Band): void {
    if (group !== NO_GROUP) this.#groups[group].update(actual, issued);
  }

  toJSON(): object[] {
    return this.#groups.map((intervals) => intervals.toJSON());
  }
}
