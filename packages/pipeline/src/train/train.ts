import {
  pauseFor,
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
import type { TableSchema } from '@hm/table';
import { readConfig, settingsOf } from '../config/read.js';
import type { SensorConfig, Settings } from '../config/types.js';
import { TrainingData } from '../fit/data.js';
import { fitSettingsOf } from '../fit/settings.js';
import { Forecaster, type Adaptation } from '../forecast/forecaster.js';
import { pointForecasts, type PointForecast } from '../forecast/model.js';
import type { Sensor } from '../forecast/sensor.js';
import type { Sources } from '../history/sources.js';
import type { Duration } from '../link/clock.js';
import type { Evaluation, ForecastRun } from '../results/evaluation.js';
import type { Forecasts } from '../results/findings.js';
import { performanceOf } from '../results/performance.js';
import { summarise } from '../results/summarise.js';
import { blendWeights } from './blend.js';
import { candidatesOf } from './candidates.js';
import { testFolds, validationFolds } from './folds.js';
import { startIntervals } from './intervals.js';
import { linkHistory } from './link-history.js';
import { runFolds } from './run-folds.js';
import { tuneCandidates } from './tuning.js';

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

/** Tuning pays where a fit is quick and the untuned settings may overfit. */
const defaultTrials = (events: number): number => (events <= 4000 ? 8 : 0);

/** A monitor compares later errors with this many of the test's. */
const MONITORED_ERRORS = 1000;

function chooseBlend({ combine }: Settings, results: Float64Array, folds: Forecasts): number[] {
  if (combine === 'first') return folds.forecasts.map((_, k) => Number(k === 0));
  const picks = combine === 'best' ? 1 : undefined;
  return blendWeights(pick(results, folds.events), folds.forecasts, picks);
}

/** The forecaster of a sensor that is refitted at each step of the test. */
function walker(data: TrainingData, steps: Forecasts, weights: number[], start: Adaptation) {
  const points = pointForecasts(steps, weights);
  const byEvent = new Map(points.map((point, i) => [data.events[steps.events[i]], point]));
  const pointsOf = (events: TrainingData['events']) =>
    events.map((event) => byEvent.get(event) as PointForecast);
  return new Forecaster(data.history.log, pointsOf, start);
}

function errorsOf({ predictions: { actual, predicted, last } }: ForecastRun) {
  const latest = (forecasts: number[]): number[] =>
    forecasts.map((value, i) => value - actual[i]).slice(-MONITORED_ERRORS);
  return { errors: latest(predicted), baselineErrors: latest(last) };
}

/** How each source that came from files was read, so that later rows are read the same way. */
function schemasOf(sources: Sources): Record<string, TableSchema> {
  const entries = Object.entries(sources).flatMap(([name, data]) => {
    const { schema } = data as { schema?: TableSchema };
    return schema?.format === 'hm-table-schema' ? [[name, schema] as const] : [];
  });
  return Object.fromEntries(entries);
}

/** {@link trainSensor}, with the intervals that its test began with. */
export async function trainAndTest(
  given: SensorConfig,
  sources: Sources,
  { executor = inProcess, onProgress, signal }: TrainOptions = {},
): Promise<Trained & { firstIntervals: object[] }> {
  const during = (stage: TrainProgress['stage']): ProgressOptions => ({
    signal,
    onProgress: (progress) => onProgress?.({ stage, ...progress }),
  });
  const config = readConfig(given);
  const settings = settingsOf(config);
  const untuned = candidatesOf(settings);
  const pause = pauseFor(signal);

  onProgress?.({ stage: 'linking', done: 0, total: 1 });
  const linked = await linkHistory(settings, sources, pause);
  const { history, early } = linked;
  const data = new TrainingData(history, fitSettingsOf(settings, history.plan));
  const { context } = data;
  const { folds: steps, refitEvery, trainedUntil } = testFolds(settings, data, linked);
  onProgress?.({ stage: 'linking', done: 1, total: 1 });

  const { candidates, tuning, folds } = await tuneCandidates(executor, context, untuned, {
    folds: validationFolds(settings, data, linked),
    trials: settings.tuning.trials ?? defaultTrials(early.length),
    ...during('tuning'),
  });
  const fits = { all: data.placesOf(history.log.results), test: steps, validation: folds };
  const fitted = await runFolds(executor, { context, candidates }, fits, during('fitting'));
  const weights = chooseBlend(settings, context.timeline.results, fitted.validation);

  const chosen = { weights, early: data.placesOf(early), level: settings.level };
  const firstIntervals = startIntervals(context.timeline, fitted.validation, chosen);
  const start = { intervals: firstIntervals, issuedUntil: trainedUntil, awaited: [] };
  const forecaster = walker(data, fitted.test, weights, start);
  const run = performanceOf(history, linked.test, forecaster.forecast(linked.test), settings);
  const { intervals } = forecaster.adaptationAt(Infinity);

  const schemas = schemasOf(sources);
  const sensor = data.sensorOf(fitted.final, weights, {
    config,
    schemas,
    intervals,
    ...errorsOf(run),
  });
  await pause();
  const test = { ...run, refitEvery };
  const evaluation = summarise({ settings, schemas, linked, data, fitted, weights, test, tuning });
  return { sensor, evaluation, firstIntervals };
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
  config: SensorConfig,
  sources: Sources,
  options: TrainOptions = {},
): Promise<Trained> {
  const checks = { ...progressChecks<TrainProgress>(), executor: executorCheck };
  const given = readOptions<TrainOptions>('trainSensor', options, checks);
  const { sensor, evaluation } = await trainAndTest(config, sources, given);
  return { sensor, evaluation };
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
