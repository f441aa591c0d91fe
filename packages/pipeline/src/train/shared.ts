import type { Moment } from '../link/cutoff.js';
import type { Split } from './split.js';

/** A sensor gives up this share of its past at most, to learn its cleaning rules with the others. */
const GIVEN_UP = 0.1;

/** The work on plain series that is the same for several sensors, and so is done once. */
export class Shared {
  /** The first cut-off of each sensor's test. */
  readonly cutoffs: number[] = [];
  readonly #made = new WeakMap<object, Map<string, unknown>>();

  /** The moment up to which a sensor looks at a series: its test's first cut-off, or another's just before. */
  limitOf({ early, test: [own] }: Split): Moment {
    const earliest = own.cutoff - GIVEN_UP * (own.cutoff - early[0].cutoff);
    const cutoff = Math.min(own.cutoff, ...this.cutoffs.filter((each) => each >= earliest));
    return { time: this.cutoffs.length > 1 ? cutoff : own.time, cutoff };
  }

  /** What `make` gives for some data under some settings. */
  once<T>(data: object, settings: unknown, make: () => T): T {
    const made = this.#made.get(data) ?? new Map<string, unknown>();
    const id = JSON.stringify(settings);
    if (!made.has(id)) this.#made.set(data, made.set(id, make()));
    return made.get(id) as T;
  }
}
