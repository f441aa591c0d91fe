import { check, type Check, type OptionShape } from '@hm/core';
import { fenceOptionChecks, learnFence, magnitudeOf, type FenceOptions } from './fence.js';
import type { Readings } from './series.js';
import {
  clockCheck,
  DEFAULT_MAX_RUN,
  maxRunCheck,
  orDefault,
  SLACK,
  type Block,
  type Clock,
  type Watcher,
} from './watcher.js';

/** How fast a sensor may move from its last accepted value. */
export interface RateRule {
  /** The fastest rise, per unit of the clock. */
  readonly rise: number;
  /** The fastest fall, as a positive number. */
  readonly fall: number;
  readonly clock: Clock;
  /** Values closer in time count as this far apart. Default 0: equal times are not judged. */
  readonly minInterval?: number;
  /** A step to a new level is flagged for this many values at most. Default 3; may be `Infinity`. */
  readonly maxRun?: number;
}

/** Options of the rate filter. What is left out is learned. */
export type RateOptions = FenceOptions & Partial<Omit<RateRule, 'clock'>>;

export function rateOptionChecks(): OptionShape<RateOptions> {
  return {
    ...fenceOptionChecks(),
    rise: check.number({ above: 0 }),
    fall: check.number({ above: 0 }),
    minInterval: check.number({ min: 0 }),
    maxRun: maxRunCheck,
  };
}

export const rateCheck: Check<Required<RateRule>> = (value, path) => {
  const { rise, fall, minInterval } = rateOptionChecks();
  return check.object<Required<RateRule>>({
    rise,
    fall,
    clock: clockCheck,
    minInterval: orDefault(minInterval, 0),
    maxRun: orDefault(maxRunCheck, DEFAULT_MAX_RUN),
  })(value, path);
};

/** The dynamic threshold on the slopes between neighbours, widened by any steady drift. */
export function learnRate(readings: Readings, options: RateOptions): RateRule {
  const { values, times, clock, interval } = readings;
  const { rise, fall, maxRun, minInterval = interval } = options;
  if (rise !== undefined && fall !== undefined) return { rise, fall, clock, minInterval, maxRun };
  const slopes = new Float64Array(values.length).fill(NaN);
  for (let i = 1; i < values.length; i++) {
    const elapsed = Math.max(times[i] - times[i - 1], minInterval);
    if (elapsed > 0) slopes[i] = (values[i] - values[i - 1]) / elapsed;
  }
  const { lower, centre, upper } = learnFence(slopes, magnitudeOf(values) / interval, options);
  return {
    rise: rise ?? upper - Math.min(centre, 0),
    fall: fall ?? Math.max(centre, 0) - lower,
    clock,
    minInterval,
    maxRun,
  };
}

interface RateState {
  started: boolean;
  /** The last accepted value, and its time. */
  value: number;
  time: number;
  /** The values flagged since. */
  run: number;
}

/** Measuring from the last accepted value flags a spike once, and not again on its way back. */
export class RateWatcher implements Watcher {
  readonly #rule: Required<RateRule>;
  #state: RateState = { started: false, value: 0, time: 0, run: 0 };

  constructor(rule: Required<RateRule>) {
    this.#rule = rule;
  }

  scan(block: Block): void {
    const { count, values, scores } = block;
    const { rise, fall, clock, minInterval, maxRun } = this.#rule;
    const times = clock === 'time' ? block.times : block.samples;
    let { started, value: accepted, time, run } = this.#state;
    for (let i = 0; i < count; i++) {
      const value = values[i];
      if (Number.isNaN(value)) continue;
      const elapsed = Math.max(times[i] - time, minInterval);
      const change = Math.max((value - accepted) / rise, (accepted - value) / fall);
      const score = started && elapsed > 0 ? change / (elapsed * SLACK) : 0;
      if (score > 1 && run < maxRun) {
        scores[i] = score;
        run++;
      } else {
        scores[i] = Math.min(score, 1);
        started = true;
        accepted = value;
        time = times[i];
        run = 0;
      }
    }
    this.#state = { started, value: accepted, time, run };
  }

  save(): object {
    return this.#state;
  }

  restore(saved: unknown, path: string): void {
    this.#state = check.object<RateState>({
      started: check.boolean,
      value: check.number(),
      time: check.number(),
      run: check.integer({ min: 0 }),
    })(saved, path);
  }
}
