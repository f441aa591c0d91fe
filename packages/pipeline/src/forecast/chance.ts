import { check, type Check } from '@hm/core';
import { within } from '../features/columns.js';
import type { Spec, TargetPlan } from '../plan/plan.js';

/** The chance that a result falls below the spec, and above it. It is 0 on a side without a limit. */
export interface Chance {
  below: number;
  above: number;
}

/**
 * How one limit's log odds are corrected: a shift and a slope, and then the upper triangle of
 * their precision. Errors near a limit are seldom like the usual ones.
 */
export type Calibration = readonly number[];

export const calibrationsCheck = (): Check<Calibration[] | undefined> =>
  check.optional(check.array(check.array(check.number(), 5), 2));

/** The shift starts at 0 ± 0.25 and the slope at 1 ± 0.125, as did best on the benchmark's tasks. */
const PRIOR: Calibration = [0, 1, 16, 0, 64];

/** What is learned fades over 1,000 results. */
const KEPT = 0.999;
const SLOPES = [0.3, 3];

/** With this power the tails are those of Student's t with four degrees of freedom, as plants' errors are. */
const TAIL = 3.3;

/** Further out than this, the log odds say no more. */
const MAX_ODDS = 12;

const sigmoid = (odds: number): number => 1 / (1 + Math.exp(-odds));

/** Where the chance of a result further out on one side is `risk`, on the scale of the tails. */
const endAt = (risk: number): number => Math.sinh(Math.log((1 - risk) / risk) / TAIL);

/** The same in half-widths of an interval that holds `level`. */
export const reachAt = (level: number, risk: number): number =>
  endAt(risk) / endAt((1 - level) / 2);

/** A target's spec, without a limit that no result can pass, such as 0 for a target that is never below 0. */
export function passableSpecOf({
  spec,
  rules: { limits },
}: Pick<TargetPlan, 'spec' | 'rules'>): Spec | undefined {
  if (!spec) return undefined;
  const { min = -Infinity, max = Infinity } = spec;
  return {
    ...(min > (limits?.min ?? -Infinity) && { min }),
    ...(max < (limits?.max ?? Infinity) && { max }),
  };
}

interface Interval {
  readonly forecast: number;
  readonly lower: number;
  readonly upper: number;
}

/** The chances of going off spec that an interval implies, corrected by how earlier ones turned out. */
export class Chances {
  /** Where the interval's ends lie on the scale of the tails. */
  readonly #end: number;

  constructor(
    private readonly spec: Spec,
    level: number,
    public calibrations: readonly Calibration[] = [PRIOR, PRIOR],
  ) {
    this.#end = endAt((1 - level) / 2);
  }

  of(interval: Interval): Chance {
    const [below, above] = this.#oddsOf(interval).map((odds, side) => {
      const [shift, slope] = this.calibrations[side];
      return odds === undefined ? 0 : sigmoid(shift + slope * odds);
    });
    const total = Math.max(1, below + above);
    return { below: below / total, above: above / total };
  }

  /** One Newton step of logistic regression for each limit. */
  learn(interval: Interval, result: number): void {
    const { min = -Infinity, max = Infinity } = this.spec;
    this.calibrations = this.#oddsOf(interval).map((odds, side) => {
      const before = this.calibrations[side];
      if (odds === undefined) return before;
      const chance = sigmoid(before[0] + before[1] * odds);
      const [a, b, c] = [1, odds, odds * odds].map(
        (term, k) =>
          KEPT * before[k + 2] + (1 - KEPT) * PRIOR[k + 2] + chance * (1 - chance) * term,
      );
      const step = (Number(side ? result > max : result < min) - chance) / (a * c - b * b);
      const slope = within(before[1] + step * (a * odds - b), SLOPES[0], SLOPES[1]);
      return [before[0] + step * (c - b * odds), slope, a, b, c];
    });
  }

  /** The log odds of a result below the lower limit, and above the upper. */
  #oddsOf({ forecast, lower, upper }: Interval): (number | undefined)[] {
    return [this.spec.min, this.spec.max].map((limit, side) => {
      if (limit === undefined) return undefined;
      const isAbove = side ? limit >= forecast : limit > forecast;
      const margin = (limit - forecast) / (isAbove ? upper - forecast : forecast - lower);
      const odds = (side ? -TAIL : TAIL) * Math.asinh(this.#end * margin);
      // An interval that ends on the limit and on its forecast has met a bound of the target.
      return Number.isNaN(odds) ? -MAX_ODDS : within(odds, -MAX_ODDS, MAX_ODDS);
    });
  }
}
