import { median, momentsOf, presentValues, quantiles, toDigits } from '@hm/core';
import { fitResponses, type Responses, type StepResponse } from '@hm/stats';
import { meanOf } from '@hm/stats/internal';
import { horizonOf, type Plan } from '../plan/plan.js';
import { fitOutlook } from './fit-outlook.js';
import { held } from './outlook.js';
import type { ControlReading, Readings } from './plan.js';
import type { PlantRecord } from './record.js';
import type { Control, ResponseState, ResponseStep } from './state.js';
import { knownSentence, unknownSentence } from './words.js';

/** Shares of the gain. Advice is timed by the half, and within the last a response has settled. */
const BEGUN = 0.05;
const HALF = 0.5;
const MOSTLY = 0.85;
const SETTLED = 0.01;

/** The outlook's level is the mean of this many steps, and it reads this many steps of each disturbance. */
const MEMORY = 48;
const LAGS = 12;

/** A step test holds each move for longer than the operator's model looks back, and has at least this many moves. */
const TEST = { hold: 16, moves: 8 };

const sdOf = (values: ArrayLike<number>): number =>
  momentsOf(presentValues(values), { ddof: 0 }).sd;

/** The events after which a response has reached a share of its gain. */
const reaches = (steps: readonly ResponseStep[], share: number): number =>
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

function controlOf(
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

/** The responses, and the record that they were found in. */
export interface ResponseFit {
  readonly record: PlantRecord;
  readonly found: Responses;
}

/** Fits each layout of the record, and takes the one that leaves the least noise. */
export function bestFit(
  records: readonly PlantRecord[],
  readings: Readings,
  seed?: number,
): ResponseFit {
  const controls = Object.fromEntries(readings.controls.map(({ tag, facts }) => [tag.name, facts]));
  return records
    .map((record) => {
      const { columns, results, breaks, delay } = record;
      return { record, found: fitResponses(columns, results, { controls, breaks, delay, seed }) };
    })
    .reduce((best, each) => (each.found.noise < best.found.noise ? each : best));
}

/** What a sensor keeps of the responses: their steps and words, the outlook, and the tags that it reads for that. */
export function responseStateOf(
  plan: Plan,
  { controls: readings, others }: Readings,
  { record, found }: ResponseFit,
): ResponseState {
  const { layout, columns } = record;
  const controls = readings.map((reading, c) =>
    controlOf(plan, record, reading, found.controls[c]),
  );
  const levers = readings.flatMap((reading, c) => {
    const { steps, deadTime } = controls[c];
    // The latest row of the target's source may be another key's.
    const isShared = layout.by === 'key' && reading.isOwnCell;
    const signals = reading.signals.slice(0, isShared ? 1 : 2);
    return steps.length > 0 ? { ...reading, signals, steps, deadTime } : [];
  });
  const disturbances =
    levers.length > 0 ? others.filter(({ tag }) => found.disturbances.includes(tag.name)) : [];

  const ahead = Math.round(horizonOf(plan) / layout.spacing);
  const half = Math.min(MEMORY, ...levers.map(({ steps }) => reaches(steps, HALF)));
  // A forecaster may lean on a control as a sign of the operator's mind, which advice would change. So
  // it is asked only for what the outlook's own inputs lack, and only if it sees the controls rightly.
  const isMisled =
    found.controls.some(({ isSetAfter }) => isSetAfter) ||
    levers.some(({ isHeld, deadTime }) => isHeld && deadTime === 0);
  const usesForecast = !isMisled && (half === 0 || found.indicators.length > 0);
  const shape = {
    ahead,
    after: usesForecast ? Math.max(ahead, half) : half,
    memory: MEMORY,
    lags: LAGS,
  };
  const series = {
    settings: levers.map(({ tag, steps, wait }) => ({
      values: held([...columns[tag.name]]),
      steps: steps.slice(wait),
    })),
    disturbances: disturbances.map(({ tag }) => columns[tag.name]),
  };
  const delay = Math.max(Math.ceil(record.delay), 1);
  const reach =
    (MEMORY + Math.max(0, ...levers.map(({ steps }) => reaches(steps, 1 - SETTLED)))) *
    layout.spacing;
  const read = [...levers, ...disturbances];
  return {
    controls,
    layout,
    levers: levers.map(({ name, signals, wait }) => ({
      column: name,
      signal: signals[0].name,
      latest: signals.at(1)?.name,
      wait,
    })),
    disturbances: disturbances.map(({ tag }) => tag.name),
    outlook:
      levers.length > 0
        ? fitOutlook(record, series, shape, { delay, usesForecast })
        : { ...shape, weights: [] },
    reach,
    tags: read.map(({ tag }) => ({ ...tag, reach: tag.reach + reach + plan.step })),
    signals: read.flatMap(({ signals }) => signals),
  };
}
