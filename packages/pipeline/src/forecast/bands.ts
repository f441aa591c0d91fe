import { loadIntervals, type AdaptiveIntervals, type IssuedInterval } from '@hm/stats/internal';
import type { PointForecast } from './model.js';

/** The group of a forecast whose error says nothing of the usual ones, as when the last result is stale. */
export const NO_GROUP = -1;

/** An interval, with what is needed to learn from its result. */
export interface Band extends Required<IssuedInterval> {
  readonly group: number;
}

/** Adaptive conformal intervals. The first events of keys have their own, if training had enough of them. */
export class Bands {
  readonly #groups: AdaptiveIntervals[];

  constructor(saved: readonly object[]) {
    this.#groups = saved.map((state) => loadIntervals(state));
  }

  get level(): number {
    return this.#groups[0].level;
  }

  around(point: PointForecast): Band {
    const { value: forecast, fallback, range } = point;
    const group = Math.min(Number(point.isFirstOfKey), this.#groups.length - 1);
    const { scale, ...usual } = this.#groups[group].interval(forecast);
    let { lower, upper } = usual;
    if (fallback) {
      const { trust, spread } = fallback;
      const half = Math.sqrt((trust * (upper - forecast)) ** 2 + (1 - trust ** 2) * spread ** 2);
      [lower, upper] = [forecast - half, forecast + half];
    }
    const isUsual = !fallback && !point.isShort && point.status !== 'abstained';
    return {
      forecast,
      lower: Math.max(lower, range[0]),
      upper: Math.min(upper, range[1]),
      scale,
      group: isUsual ? group : NO_GROUP,
    };
  }

  learn(result: number, band: Band): void {
    if (band.group !== NO_GROUP) this.#groups[band.group].update(result, band);
  }

  toJSON(): object[] {
    return this.#groups.map((intervals) => intervals.toJSON());
  }
}
