import { createRandom } from '@hm/core';
import { rounded } from './process.js';

/** What a control does: nothing for `deadTime` casts, and then `gain` a unit, through lags of these many casts. */
export interface Response {
  gain: number;
  deadTime: number;
  lags: number[];
}

/** Gives each cast's effect from its setting, as a distance from the usual one. */
export function responder({ gain, deadTime, lags }: Response): (setting: number) => number {
  const waiting = new Array<number>(deadTime).fill(0);
  const levels = lags.map(() => 0);
  return (setting) => {
    waiting.push(gain * setting);
    return lags.reduce(
      (input, lag, k) => (levels[k] = input + Math.exp(-1 / lag) * (levels[k] - input)),
      waiting.shift() ?? 0,
    );
  };
}

/** The furnace's control: coal in tonnes an hour. It takes two casts to act, and two more to settle. */
export const COAL = {
  column: 'Coal SP',
  usual: 45,
  min: 30,
  max: 60,
  response: { gain: 0.03, deadTime: 2, lags: [1] } satisfies Response,
};

/** The silicon that the furnace is run for. */
export const AIM = 0.91;

/** What an operator has when a tap starts. */
export interface Desk {
  time: number;
  /** The rows of the earlier casts, whose results have all come in. */
  casts: readonly Readonly<Record<string, unknown>>[];
  /** The coal as it is set. */
  setting: number;
}

/** Sets the coal, once a cast. */
export type Operator = (desk: Desk) => number;

export interface Habits {
  /** The share of the last result's error that is answered at once, and the share that is added up. */
  proportional?: number;
  integral?: number;
  /** The standard deviation of the moves that have no reason, in tonnes an hour. 0 makes a fixed rule. */
  variation?: number;
  seed?: number;
}

/**
 * An operator who acts on the last result: a hot furnace gets less coal.
 *
 * @example
 * simulateFurnace({ days: 200, operator: manualOperator({ variation: 0 }) });
 */
export function manualOperator(habits: Habits = {}): Operator {
  const { proportional = 0.3, integral = 0.02, variation = 1.5, seed = 0 } = habits;
  const random = createRandom(seed);
  let [error, sum] = [0, 0];
  return ({ casts }) => {
    const result = casts.at(-1)?.Si;
    if (typeof result === 'number') sum += error = result - AIM;
    const answer = (proportional * error + integral * sum) / COAL.response.gain;
    return rounded(COAL.usual - answer + variation * random.normal(), 1);
  };
}
