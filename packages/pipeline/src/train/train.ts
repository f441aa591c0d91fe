import {
  pauseFor,
  check,
  executorCheck,
  inProcess,
  progressChecks,
  readOptions,
  type Executor,
  type Progress,
  type ProgressOptions,
} from '@hm/core';
import type { TableSchema } from '@hm/table';
import { readConfig, settingsOf } from '../config/read.js';
import type { SensorConfig } from '../config/types.js';
import { TrainingData } from '../fit/data.js';
import type { Fit } from '../fit/fit.js';
import { fitSettingsOf } from '../fit/settings.js';
import type { Adaptation } from '../forecast/adaptive.js';
import { forecastOf } from '../forecast/forecaster.js';
import type { Sensor } from '../forecast/sensor.js';
import type { Sources } from '../history/sources.js';
import type { Duration } from '../link/clock.js';
import { driversOf } from '../results/drivers.js';
import type { Evaluation, ForecastRun } from '../results/evaluation.js';
import { performanceOf, withFolds, type Run } from '../results/performance.js';
import { summarise } from '../results/summarise.js';
import { candidatesOf } from './candidates.js';
import { testFolds, validationFolds } from './folds.js';
import { chooseLineup } from './lineup.js';
import { linkHistory } from './link-history.js';
import { findReliance } from './reliance.js';
import { runFolds } from './run-folds.js';
import { tuneCandidates } from './tuning.js';
import { courseOf, walk, type Lineup, type Walk } from './walk.js';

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

/** A monitor compares later errors with this many of the test's. */
const MONITORED_ERRORS = 1000;

const runOf = ({ events, issued }: Walk): Run => ({
  events,
  forecasts: issued.map((each, i) => forecastOf(each, events[i])),
});

/** A fit with only some of its members. */
const withMembers = (fit: Fit, { members }: Lineup): Fit => ({
  ...fit,
  members: members.map((k) => fit.members[k]),
});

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

/** {@link trainSensor}, with the adaptation that its test began with. */
export async function trainAndTest(
  given: SensorConfig,
  sources: Sources,
  { executor = inProcess, onProgress, signal }: TrainOptions = {},
): Promise<Trained & { start: Adaptation }> {
  const during = (stage: TrainProgress['stage']): ProgressOptions => ({
    signal,
    onProgress: (progress) => onProgress?.({ stage, ...progress }),
  });
  const config = readConfig(given);
  const settings = settingsOf(config);
  const untuned = candidatesOf(settings);
  const pause = pauseFor(signal);

  onProgress?.({ stage: 'linking', done: 0, total: 1 });
  const schemas = schemasOf(sources);
  const zoneOf = (source: string): string | undefined =>
    (Object.hasOwn(schemas, source) ? schemas[source].settings.timeZone : undefined) ??
    settings.sources?.[source]?.timeZone;
  const linked = await linkHistory(settings, sources, { zoneOf, pause });
  const { history, early } = linked;
  const data = new TrainingData(history, fitSettingsOf(settings, history.plan));
  const { context } = data;
  onProgress?.({ stage: 'linking', done: 1, total: 1 });

  const { candidates, tuning, folds } = await tuneCandidates(executor, context, untuned, {
    folds: validationFolds(settings, data, linked),
    trials: settings.tuning.trials,
    ...during('tuning'),
  });
  const steps = testFolds(data, linked, settings.test.refitEvery);
  const job = { context, candidates, folds: [...steps, ...folds] };
  const { results, final } = await runFolds(
    executor,
    job,
    data.placesOf(history.log.results),
    during('fitting'),
  );

  const validation = courseOf(data, folds, results.slice(steps.length), linked.test[0].time);
  const { lineup, trial, maes } = chooseLineup(settings, data, validation, early);
  await pause();
  const course = courseOf(data, steps, results);
  const tested = walk(data, course, lineup);
  const run = performanceOf(history, runOf(tested), settings);
  // Tuning, and a choice of one learner, have seen the folds' results, and shuffled folds the future.
  const isUnseen =
    tuning.length === 0 && settings.combine !== 'best' && settings.validation.method === 'forward';
  const skill = isUnseen
    ? withFolds(history, run, runOf(tested), runOf(trial), settings.seed)
    : run.skill;
  const test = { ...run, skill, refitEvery: steps[0].test.length };
  await pause();

  const { adaptation } = tested;
  const rest = { config, schemas, policy: lineup.policy, ...errorsOf(run) };
  const sensor = data.sensorOf(withMembers(final as Fit, lineup), adaptation, rest);
  await pause();
  const weights = candidates.map((_, k) => adaptation.weights[lineup.members.indexOf(k)] ?? 0);
  const { drivers, mars } = driversOf(context, final as Fit, weights);
  const within = {
    settings,
    data,
    split: linked,
    candidates,
    lineup,
    executor,
    progress: { signal },
  };
  const reliance = await findReliance(within, test, drivers);
  const each = weights.map((weight, k) => ({
    weight,
    validationMae: maes[k],
    forecasts: course.assessed.map(({ forecasts }) => forecasts[k]),
  }));
  const findings = { settings, linked, data, final: final as Fit, candidates: each, test, tuning };
  return {
    sensor,
    evaluation: summarise({ ...findings, drivers, mars, reliance }),
    start: lineup.adaptation,
  };
}

/**
 * Trains a soft sensor from raw tables, and tests it walking forward on events that no choice saw.
 *
 * A result is far out when it lies beyond the usual range (the middle 99%) by three times that
 * range's width. It is implausible when it is far out, or leaves the range by a quarter of its
 * width in a jump twice as large as 95% are, or jumps eight times as far as that within it. Without
 * `min` and `max`, one over 10⁹, a million times the median size and past a thousandfold gap in
 * sizes is missing. Zeros that are common and that the tags foretell are results.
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
