import { loadIntervals, type AdaptiveIntervals, type IssuedInterval } from '@hm/stats/internal';

/** The group of a forecast whose error says nothing of the usual ones, as when the last result is stale. */
export const NO_GROUP = -1;

/** An interval, with what is needed to learn from its result. */
export interface Band extends Required<IssuedInterval> {
  readonly group: number;
  /** What its usual width was multiplied by. Its error is divided by this before it is learned from. */
  readonly widening: number;
}

/** Adaptive conformal intervals, apart for some groups of forecasts. */
export class Bands {
  readonly #groups: AdaptiveIntervals[];

  constructor(saved: readonly object[]) {
    this.#groups = saved.map((state) => loadIntervals(state));
  }

  get count(): number {
    return this.#groups.length;
  }

  get level(): number {
    return this.#groups[0].level;
  }

  around(forecast: number, group: number, widening = 1): Band {
    const { upper, scale } = this.#groups[group].interval(0);
    const half = widening * upper;
    return { forecast, lower: forecast - half, upper: forecast + half, scale, group, widening };
  }

  learn(result: number, { forecast, lower, upper, scale, group, widening }: Band): void {
    if (group === NO_GROUP) return;
    const usual = (value: number): number => (value - forecast) / widening;
    this.#groups[group].update(usual(result), {
      forecast: 0,
      lower: usual(lower),
      upper: usual(upper),
      scale,
    });
  }

  toJSON(): object[] {
    return this.#groups.map((intervals) => intervals.toJSON());
  }
}
