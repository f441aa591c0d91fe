import {
  check,
  executorCheck,
  inProcess,
  pick,
  progressChecks,
  readOptions,
  type Executor,
  type Progress,
  type ProgressOptions,
} from '@hm/core';
import { createIntervals } from '@hm/stats';
import type { Duration } from '../../link/clock.js';
import { readConfig } from '../config/read.js';
import type { SensorConfig } from '../config/types.js';
import type { Evaluation } from '../evaluation.js';
import { Bands, groupOf } from '../model/bands.js';
import { blended } from '../model/model.js';
import { evaluationOf } from '../results/evaluation.js';
import { FlagBook } from '../results/flags.js';
import type { Sensor } from '../sensor.js';
import { dataRows, type Sources } from '../signals/history.js';
import { MEMORY, type Timeline } from '../signals/timeline.js';
import { assemble, finalFit, schemasOf } from './assemble.js';
import { blendWeights } from './blend.js';
import { joined, runBlocks, type Block, type Study } from './blocks.js';
import { candidatesOf } from './candidates.js';
import type { Candidate } from './members.js';
import { performanceOf } from './performance.js';
import { prepare } from './prepare.js';
import { studyOf, testBlocks, validationBlocks } from './study.js';
import { tuneCandidate } from './tuning.js';

/** How far one stage of training has come. */
export interface TrainProgress extends Progress {
  stage: 'linking' | 'tuning' | 'fitting';
}

export interface TrainOptions extends ProgressOptions<TrainProgress> {
  /** Runs the folds, trials and refits. It never changes the result. Default: this thread. */
  executor?: Executor;
}

export interface Trained {
  sensor: Sensor;
  evaluation: Evaluation;
}

const trainChecks = () => ({ ...progressChecks<TrainProgress>(), executor: executorCheck });

/** A group of events gets intervals of its own if the folds have this many of it. */
const LEAST_IN_GROUP = 30;

/** Tuning pays where a fit is quick and the untuned settings may overfit. */
const defaultTrials = (events: number): number => (events <= 4000 ? 8 : 0);

function startBands(
  timeline: Timeline,
  events: Int32Array,
  forecasts: Float64Array,
  level: number,
): Bands {
  const order = [...events.keys()].sort((a, b) => events[a] - events[b]);
  const inGroup = (group: number): number[] =>
    order.filter((i) => groupOf(timeline, events[i]) === group);
  const groups = [inGroup(0), inGroup(1)];
  const [last] = events.subarray(-1);
  const delay = Math.max(0, last - timeline.known[last * MEMORY] - 1);
  return new Bands(
    (groups.every(({ length }) => length >= LEAST_IN_GROUP) ? groups : [order]).map((members) =>
      createIntervals(
        members.map((i) => forecasts[i] - timeline.targets[events[i]]),
        { level, delay },
      ).toJSON(),
    ),
  );
}

async function tuned(
  study: Study,
  given: Candidate[],
  executor: Executor,
  options: { blocks: Block[]; trials: number } & ProgressOptions,
): Promise<{ candidates: Candidate[]; tuning: Evaluation['tuning']; folds: Block[] }> {
  let folds = options.blocks;
  const candidates: Candidate[] = [];
  const tuning: Evaluation['tuning'] = [];
  for (const candidate of given) {
    const result = await tuneCandidate(executor, study, candidate, { ...options, blocks: folds });
    folds = result?.blocks ?? folds;
    candidates.push(result ? { ...candidate, options: result.options } : candidate);
    if (result) tuning.push({ label: candidate.label, history: result.history });
  }
  return { candidates, tuning, folds };
}

/**
 * Trains a soft sensor from raw tables, and tests it walking forward on events that no choice saw.
 *
 * @example
 * const { sensor, evaluation } = await trainSensor(
 *   { target: { column: 'Si', delay: '90m' }, sources: { casts: { time: 'Tap start' } } },
 *   { casts },
 * );
 */
export async function trainSensor(
  given: SensorConfig,
  sources: Sources,
  options: TrainOptions = {},
): Promise<Trained> {
  const {
    executor = inProcess,
    onProgress,
    signal,
  } = readOptions<TrainOptions>('trainSensor', options, trainChecks());
  const during = (stage: TrainProgress['stage']): ProgressOptions => ({
    signal,
    onProgress: (progress) => onProgress?.({ stage, ...progress }),
  });
  const config = readConfig(given);
  const untuned = candidatesOf(config);

  onProgress?.({ stage: 'linking', done: 0, total: 1 });
  const flags = new FlagBook();
  const prepared = await prepare(config, sources, { log: flags.log, signal });
  onProgress?.({ stage: 'linking', done: 1, total: 1 });
  const { timeline, arrivals, measured, testStart } = prepared;
  const study = studyOf(config, prepared);
  const tests = testBlocks(config, prepared);

  const trials = config.tuning?.trials ?? defaultTrials(testStart);
  const { candidates, tuning, folds } = await tuned(study, untuned, executor, {
    blocks: validationBlocks(config, prepared),
    trials,
    ...during('tuning'),
  });
  const blocks = [finalFit(measured), ...tests, ...folds];
  const [{ fitted }, ...results] = await runBlocks(
    executor,
    { ...study, candidates, blocks },
    during('fitting'),
  );
  const [tested, validated] = [results.slice(0, tests.length), results.slice(tests.length)];
  const byCandidate = (part: typeof results): Float64Array[] =>
    candidates.map((_, k) => joined(part, ({ forecasts }) => forecasts[k]));

  const foldEvents = Int32Array.from(folds.flatMap(({ test }) => [...test]));
  const validation = {
    actual: pick(timeline.targets, foldEvents),
    forecasts: byCandidate(validated),
  };
  const weights =
    config.combine === 'first'
      ? candidates.map((_, k) => Number(k === 0))
      : blendWeights(
          validation.actual,
          validation.forecasts,
          config.combine === 'best' ? 1 : undefined,
        );
  const bands = startBands(
    timeline,
    foldEvents,
    blended(validation.forecasts, weights),
    study.settings.level,
  );

  const events = measured.subarray(testStart);
  const testForecasts = byCandidate(tested);
  const replayed = {
    timeline,
    arrivals,
    events,
    rows: dataRows(prepared.history, prepared.rows, events),
    forecasts: blended(testForecasts, weights),
    last: joined(tested, ({ last }) => last),
    fallbacks: tested.flatMap(({ fallbacks }) => fallbacks),
    statuses: tested.flatMap(({ statuses }) => statuses),
  };
  const test = {
    ...performanceOf(replayed, bands, { tolerance: config.target.tolerance, seed: config.seed }),
    refitEvery: tests[0].test.length,
  };
  const model = { study, fitted: fitted as NonNullable<typeof fitted>, candidates, weights };
  const schemas = schemasOf(sources);
  const { source } = prepared.plan.target;
  const readIn = Object.hasOwn(schemas, source) ? schemas[source].settings.timeZone : undefined;
  return {
    sensor: assemble(model, {
      config,
      intervals: bands.toJSON(),
      schemas,
      ...testErrorsOf(test),
    }),
    evaluation: evaluationOf({
      config,
      prepared,
      model,
      flags,
      timeZone: readIn ?? config.sources?.[source]?.timeZone,
      validation,
      testForecasts,
      test,
      tuning,
    }),
  };
}

/** The latest errors of the test, which a monitor compares later ones with. */
function testErrorsOf({ predictions: { actual, predicted, last } }: Evaluation['test']): {
  errors: number[];
  baselineErrors: number[];
} {
  const errorsOf = (forecasts: number[]): number[] =>
    forecasts.map((value, i) => value - actual[i]).slice(-1000);
  return { errors: errorsOf(predicted), baselineErrors: errorsOf(last) };
}

/**
 * One sensor for each horizon, each chosen and tested on its own.
 *
 * @example
 * const [now, ahead] = await trainHorizons(config, sources, ['0m', '2h']);
 */
export async function trainHorizons(
  config: SensorConfig,
  sources: Sources,
  horizons: readonly Duration[],
  options?: TrainOptions,
): Promise<Trained[]> {
  const configs = check.validate('invalid-option', 'trainHorizons', () =>
    check.array((horizon) => readConfig({ ...config, horizon }))(horizons, 'horizons'),
  );
  const trained: Trained[] = [];
  for (const each of configs) trained.push(await trainSensor(each, sources, options));
  return trained;
}
