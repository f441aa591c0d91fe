import type { Random } from '@hm/core';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const START = Date.UTC(2024, 0, 1);

/** A stretch of time in epoch milliseconds, from `from` up to `to`. */
export interface Period {
  from: number;
  to: number;
}

export const isIn = ({ from, to }: Period, time: number): boolean => time >= from && time < to;

export const rounded = (value: number, decimals: number): number =>
  Math.round(value * 10 ** decimals) / 10 ** decimals + 0;

const KNOT = 10 * MINUTE;

/** A hidden state of the furnace, of mean 0 and variance about 1, which forgets itself over `memory`. */
export class Drift {
  readonly #knots: Float64Array;

  constructor(random: Random, days: number, memory: number) {
    const kept = Math.exp(-KNOT / memory);
    let level = random.normal();
    this.#knots = new Float64Array((days * DAY) / KNOT + 2).map(
      () => (level = kept * level + Math.sqrt(1 - kept * kept) * random.normal()),
    );
  }

  at(time: number): number {
    const position = (time - START) / KNOT;
    const knot = Math.floor(position);
    return this.#knots[knot] + (position - knot) * (this.#knots[knot + 1] - this.#knots[knot]);
  }

  /** The mean of the minutes after `from`, up to and including `to`. */
  meanOver(from: number, to: number): number {
    let sum = 0;
    for (let time = from + MINUTE; time <= to; time += MINUTE) sum += this.at(time);
    return (sum * MINUTE) / (to - from);
  }
}
