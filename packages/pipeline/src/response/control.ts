import { median, momentsOf, presentValues, quantiles, toDigits } from '@hm/core';
import type { StepResponse } from '@hm/stats';
import { meanOf } from '@hm/stats/internal';
import type { Plan } from '../plan/plan.js';
import type { ControlReading } from './plan.js';
import type { PlantRecord } from './record.js';
import type { Control, ResponseStep } from './state.js';
import { knownSentence, unknownSentence } from './words.js';

/** Shares of the gain: at which an effect has begun, is mostly there, and has no more to come. */
const BEGUN = 0.05;
const MOSTLY = 0.85;
export const SETTLED = 0.01;

/** A step test holds each move for longer than the operator's model looks back, and has at least this many moves. */
const TEST = { hold: 16, moves: 8 };

const sdOf = (values: ArrayLike<number>): number =>
  momentsOf(presentValues(values), { ddof: 0 }).sd;

/** The events after which a response has reached a share of its gain. */
export const reaches = (steps: readonly ResponseStep[], share: number): number =>
  steps.findIndex(({ effect }) => effect / steps[steps.length - 1].effect >= share);

/** The steps from the move on, until they no longer change. The last is the gain. */
function stepsOf({ steps }: StepResponse, wait: number): ResponseStep[] {
  const gain = steps[steps.length - 1];
  const moving = steps.findLastIndex((step) =>
    (['effect', 'lower', 'upper'] as const).some(
      (part) => Math.abs(step[part] - gain[part]) > SETTLED * Math.abs(gain.effect),
    ),
  );
  const none = { effect: 0, lower: 0, upper: 0 };
  return [...(wait ? [none] : []), ...steps.slice(0, moving + 1), gain, gain].map(
    (step, after) => ({ after, ...step }),
  );
}

/**
 * Moves of twice the control's usual spread, within what the config allows, and enough of them that
 * an effect as large as the target's spread would stand out from its drift by three standard errors.
 */
function stepTestOf(results: Float64Array, settings: Float64Array, { config }: ControlReading) {
  const { min = -Infinity, max = Infinity, step = Infinity } = config;
  const usual = 2 * sdOf(settings) || Math.abs(median(settings)) / 20 || 1;
  const { hold } = TEST;
  const levels = Array.from({ length: results.length / hold }, (_, k) =>
    meanOf(presentValues(results.subarray((k + 0.5) * hold, (k + 1) * hold))),
  );
  const drift = sdOf(levels.slice(1).map((level, k) => level - levels[k]));
  const moves = Math.max(TEST.moves, 2 * Math.ceil(((3 * drift) / sdOf(results)) ** 2 / 2) || 0);
  return { size: Math.min(toDigits(usual, 2), step, (max - min) / 2), moves, hold };
}

/** What was found of a control, in the form and the words that users get. */
export function controlOf(
  plan: Plan,
  record: PlantRecord,
  reading: ControlReading,
  found: StepResponse,
): Control {
  const { name: column, tag, config, wait } = reading;
  const settings = record.columns[tag.name];
  const [low, high] = quantiles(settings, [0.001, 0.999]).map((end) => end || 0);
  const floor = low >= 0 ? 0 : -Infinity;
  const { min = Math.min(Math.max(floor, 2 * low - high), config.max ?? Infinity), step } = config;
  const { max = Math.max(2 * high - low, min) } = config;
  const control = {
    column,
    unit: tag.unit,
    min,
    max,
    step,
    range: [low, high] as [number, number],
  };
  if (found.doubt) {
    const untold = {
      ...control,
      steps: [],
      stepTest: stepTestOf(record.results, settings, reading),
    };
    const follows = found.follows?.slice(0, found.follows.lastIndexOf('\n'));
    return {
      ...untold,
      sentence: unknownSentence(untold, plan.target.column, { ...found, follows }),
    };
  }
  const steps = stepsOf(found, wait);
  const told = { ...control, steps, deadTime: reaches(steps, BEGUN), gain: found.steps.at(-1) };
  return { ...told, sentence: knownSentence(told, plan.target, reaches(steps, MOSTLY)) };
}
