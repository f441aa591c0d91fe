import { fitResponses, type ResponseOptions, type Responses } from '@hm/stats';
import { horizonOf, type Plan } from '../plan/plan.js';
import { controlOf, reaches, SETTLED } from './control.js';
import { fitOutlook } from './fit-outlook.js';
import { held } from './outlook.js';
import { inPhase, type ControlReading, type Readings } from './plan.js';
import type { PlantRecord } from './record.js';
import type { ResponseState } from './state.js';

/** The outlook's level is the mean of this many steps, and it reads this many steps of each disturbance. */
const MEMORY = 48;
const LAGS = 12;

/** The responses, and the record that they were found in. */
export interface ResponseFit {
  readonly record: PlantRecord;
  readonly found: Responses;
}

const controlsIn = ({ phases }: PlantRecord, { controls }: Readings): ControlReading[] =>
  controls.map((reading) => inPhase(reading, phases.get(reading.tag.name)));

/** Fits each layout of the record, and takes the one that leaves the least noise. */
export function bestFit(
  records: readonly PlantRecord[],
  readings: Readings,
  options: Pick<ResponseOptions, 'length' | 'seed'>,
): ResponseFit {
  return records
    .map((record) => {
      const { columns, results, breaks, delay } = record;
      const facts = controlsIn(record, readings).map(
        ({ tag, facts }) => [tag.name, facts] as const,
      );
      const controls = Object.fromEntries(facts);
      return {
        record,
        found: fitResponses(columns, results, { controls, breaks, delay, ...options }),
      };
    })
    .reduce((best, each) => (each.found.noise < best.found.noise ? each : best));
}

/** What a sensor keeps of the responses: their steps and words, the outlook, and the tags that it reads for that. */
export function responseStateOf(
  plan: Plan,
  all: Readings,
  { record, found }: ResponseFit,
): ResponseState {
  const { layout, columns } = record;
  const readings = controlsIn(record, all);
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
    levers.length > 0 ? all.others.filter(({ tag }) => found.disturbances.includes(tag.name)) : [];

  const ahead = Math.round(horizonOf(plan) / layout.spacing);
  const half = Math.min(...levers.map(({ steps }) => reaches(steps, 0.5)));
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
        : { ...shape, after: 0, weights: [] },
    reach,
    tags: read.map(({ tag }) => ({ ...tag, reach: tag.reach + reach + plan.step })),
    signals: [...new Set(read.flatMap(({ signals }) => signals))],
  };
}
