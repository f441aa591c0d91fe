import { check, type OptionShape, type Shape } from '@hm/core';
import { fenceOptionChecks, type Fence, type FenceOptions } from './fence.js';
import { DEFAULT_MAX_RUN, maxRunCheck, orDefault, SLACK } from './watcher.js';

/** A fence, and how it gives way to a lasting change. */
export interface ExcursionRule extends Fence {
  /** A step to a new level is flagged for this many values at most. Default 3; may be `Infinity`. */
  readonly maxRun?: number;
  /**
   * Whether the fence widens while the sensor stays much noisier than in training.
   * Default `true` for spikes and `false` for the dynamic threshold.
   */
  readonly adapt?: boolean;
}

/** Options of the dynamic threshold. */
export type ThresholdOptions = FenceOptions & Pick<ExcursionRule, 'maxRun' | 'adapt'>;

export function thresholdOptionChecks(): OptionShape<ThresholdOptions> {
  return { ...fenceOptionChecks(), maxRun: maxRunCheck, adapt: check.boolean };
}

export function excursionChecks(adapt: boolean): Shape<Required<ExcursionRule>> {
  return {
    lower: check.number(),
    centre: check.number(),
    upper: check.number(),
    maxRun: orDefault(maxRunCheck, DEFAULT_MAX_RUN),
    adapt: orDefault(check.boolean, adapt),
  };
}

/** Passes a fence whose three numbers rise. */
export function inOrder<Rule extends Fence>(rule: Rule, path: string): Rule {
  check.number({ above: rule.lower, below: rule.upper })(rule.centre, `${path}.centre`);
  return rule;
}

export interface ExcursionState {
  /** The values flagged since the series left its level: negative below it. */
  run: number;
  /** The last of them. */
  last: number;
  /** A moving average of the distance from the baseline, in fences. */
  noise: number;
}

const NOISE_RATE = 1 / 64;
/** One value counts for at most this many fences, so that spikes are not taken for noise. */
const NOISE_CLIP = 4;
const MAX_NOISE = 1e300;

export function excursionStateChecks(): Shape<ExcursionState> {
  return {
    run: check.integer(),
    last: check.number(),
    noise: check.number({ min: 0, max: MAX_NOISE }),
  };
}

/** Judges values against a fence around a baseline, and tells a spike from a step. */
export class Excursion {
  state: ExcursionState = { run: 0, last: 0, noise: 0 };
  /** Whether the value just judged was accepted as a new level. */
  stepped = false;
  readonly #rule: Required<ExcursionRule>;
  readonly #above: number;
  readonly #below: number;

  constructor(rule: Required<ExcursionRule>) {
    this.#rule = rule;
    this.#above = (rule.upper - rule.centre) * SLACK;
    this.#below = (rule.centre - rule.lower) * SLACK;
  }

  /** How many fences `value` lies from `baseline`. */
  distance(value: number, baseline: number): number {
    return Math.max((value - baseline) / this.#above, (baseline - value) / this.#below);
  }

  /** The score of the next value. */
  judge(value: number, baseline: number): number {
    const { state } = this;
    let score = this.distance(value, baseline);
    if (this.#rule.adapt) {
      // Gaussian noise averages 0.21 fences, so widening starts at 2.4 times the noise of training.
      const widening = Math.max(1, 2 * state.noise);
      const seen = Math.min(score, NOISE_CLIP * widening, MAX_NOISE);
      state.noise += (seen - state.noise) * NOISE_RATE;
      score /= widening;
    }
    this.stepped = false;
    if (score > 1) return this.#extendRun(value, baseline) ? score : 1;
    // A step about as high as the fence dips under it now and then, and is still the same step.
    if (score < 0.5) state.run = 0;
    return score;
  }

  /** Counts a value beyond the fence. False if it is one too many, and so a new level. */
  #extendRun(value: number, baseline: number): boolean {
    const { state } = this;
    const side = value > baseline ? 1 : -1;
    const length = Math.max(0, state.run * side);
    // A value over twice as far out as the last is no sign of a level: it may be a spike on a step.
    this.stepped =
      length >= this.#rule.maxRun &&
      Math.abs(value - baseline) <= 2 * SLACK * Math.abs(state.last - baseline);
    state.run = this.stepped ? 0 : (length + 1) * side;
    state.last = value;
    return !this.stepped;
  }
}
