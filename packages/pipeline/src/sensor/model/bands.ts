import { loadIntervals, type AdaptiveIntervals, type IssuedInterval } from '@hm/stats/internal';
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
  for (let at = event * MEMORY, end = at + MEMORY; at < end && known[at] >= 0; at++) {
    if (keys[known[at]] === keys[event]) return 0;
  }
  return 1;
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
    const { lower, upper, scale } = this.#groups[held].interval(forecast);
    if (!fallback) return { forecast, lower, upper, scale, group: held };
    const { trust, spread } = fallback;
    const half = Math.sqrt((trust * (upper - forecast)) ** 2 + (1 - trust ** 2) * spread ** 2);
    return { forecast, lower: forecast - half, upper: forecast + half, scale, group: NO_GROUP };
  }

  learn(actual: number, band: Band): void {
    if (band.group !== NO_GROUP) this.#groups[band.group].update(actual, band);
  }

  toJSON(): object[] {
    return this.#groups.map((intervals) => intervals.toJSON());
  }
}
