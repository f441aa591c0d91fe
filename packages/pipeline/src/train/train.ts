import {
  pauseFor,
  check,
  executorCheck,
  inProcess,
  progressChecks,
  readOptions,
  runInLanes,
  type Executor,
  type Progress,
  type ProgressOptions,
} from '@hm/core';
import type { TableSchema } from '@hm/table';
import { readConfig, settingsOf } from '../config/read.js';
import { readConfigs } from '../config/several.js';
import type { SensorConfig, SensorSetConfig, Settings } from '../config/types.js';
import { TrainingData } from '../fit/data.js';
import type { Candidate, Fit } from '../fit/fit.js';
import { fitSettingsOf } from '../fit/settings.js';
import type { Adaptation } from '../forecast/adaptive.js';
import { forecastOf } from '../forecast/forecaster.js';
import type { Sensor } from '../forecast/sensor.js';
import { sourceNames, type Sources } from '../history/sources.js';
import type { Duration } from '../link/clock.js';
import type { ResponseState } from '../response/state.js';
import { driversOf } from '../results/drivers.js';
import type { Evaluation, ForecastRun } from '../results/evaluation.js';
import type { Linked } from '../results/findings.js';
import { performanceOf, withFolds, type Run } from '../results/performance.js';
import { summarise } from '../results/summarise.js';
import { candidatesOf } from './candidates.js';
import { testFolds, validationFolds } from './folds.js';
import { chooseLineup } from './lineup.js';
import { linkHistories } from './link-history.js';
import { missesOf } from './misses.js';
import { findReliance } from './reliance.js';
import { findResponses } from './response.js';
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

/** One sensor's config and its linked data. */
interface Task {
  readonly config: SensorConfig;
  readonly settings: Settings;
  readonly untuned: Candidate[];
  readonly schemas: Record<string, TableSchema>;
  readonly linked: Linked;
  readonly response?: ResponseState;
}

/** A trained sensor, with the adaptation that its test began with. */
type Tested = Trained & { start: Adaptation };

async function fitAndTest(
  { config, settings, untuned, schemas, linked, response }: Task,
  { executor = inProcess, onProgress, signal }: TrainOptions,
): Promise<Tested> {
  const during = (stage: TrainProgress['stage']): ProgressOptions => ({
    signal,
    onProgress: (progress) => onProgress?.({ stage, ...progress }),
  });
  const pause = pauseFor(signal);
  const { history, early } = linked;
  const data = new TrainingData(history, fitSettingsOf(settings, history.plan));
  const { context } = data;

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
  const rest = { config, schemas, response, policy: lineup.policy, ...errorsOf(run) };
  const sensor = data.sensorOf(withMembers(final as Fit, lineup), adaptation, rest);
  await pause();
  const weights = candidates.map((_, k) => adaptation.weights[lineup.members.indexOf(k)] ?? 0);
  const { drivers, mars } = driversOf(data, final as Fit, sensor);
  const made = { candidates, folds: steps, results, lineup, walk: tested };
  const misses = await missesOf(data, made, sensor.state.usual);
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
  const responses = response && sensor.controls;
  return {
    sensor,
    evaluation: summarise({ ...findings, drivers, misses, mars, reliance, responses }),
    start: lineup.adaptation,
  };
}

/** Links for all sensors in the same passes over the sources, and then fits them side by side. */
export async function trainAndTest(
  given: readonly SensorConfig[],
  sources: Sources,
  { executor, onProgress, signal }: TrainOptions = {},
): Promise<Tested[]> {
  const configs = given.map(readConfig);
  const all = configs.map(settingsOf);
  const untuned = all.map(candidatesOf);
  onProgress?.({ stage: 'linking', done: 0, total: 1 });
  const schemas = schemasOf(sources);
  const zoneOf = (source: string): string | undefined =>
    Object.hasOwn(schemas, source) ? schemas[source].settings.timeZone : undefined;
  const linked = await linkHistories(all, sources, { zoneOf, pause: pauseFor(signal) });
  const planned = configs.map((config, k) => ({ config, schemas, plan: linked[k].history.plan }));
  const responses = await findResponses(planned, sources, signal);
  onProgress?.({ stage: 'linking', done: 1, total: 1 });

  const shares = configs.map(() => 0);
  const reportOf = (k: number) => (progress: TrainProgress) => {
    shares[k] = progress.done / progress.total;
    const done = Math.round(progress.total * shares.reduce((a, b) => a + b));
    onProgress?.({ ...progress, done, total: progress.total * shares.length });
  };
  // While this thread scores one sensor, the executor fits the next.
  return runInLanes(
    [...configs.keys()],
    Math.min(2, executor?.threads ?? 1),
    (k, own) =>
      fitAndTest(
        {
          config: configs[k],
          settings: all[k],
          untuned: untuned[k],
          schemas,
          linked: linked[k],
          response: responses[k],
        },
        { executor, signal: own, onProgress: reportOf(k) },
      ),
    { signal },
  );
}

async function train(
  owner: string,
  configs: readonly SensorConfig[],
  sources: Sources,
  options: TrainOptions = {},
): Promise<Trained[]> {
  const checks = { ...progressChecks<TrainProgress>(), executor: executorCheck };
  const tested = await trainAndTest(configs, sources, readOptions(owner, options, checks));
  return tested.map(({ sensor, evaluation }) => ({ sensor, evaluation }));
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
  options?: TrainOptions,
): Promise<Trained> {
  return (await train('trainSensor', [config], sources, options))[0];
}

/**
 * One sensor for each of a config's targets at each of its horizons, or for each of a list of configs.
 * They share the reading and the linking. A target's earlier results serve the others of its config,
 * from when the lab reports them.
 *
 * @example
 * const target = [{ column: 'Si', delay: '90m' }, { column: 'S' }];
 * const trained = await trainSensors({ ...config, target, horizon: ['0m', '2h'] }, sources);
 * const set = new SensorSet(trained.map(({ sensor }) => sensor));
 */
export async function trainSensors(
  config: SensorSetConfig | readonly SensorConfig[],
  sources: Sources,
  options?: TrainOptions,
): Promise<Trained[]> {
  const configs = [config].flat().flatMap((each) => readConfigs(each, sourceNames(sources)));
  return train('trainSensors', configs, sources, options);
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
  return train('trainHorizons', configs, sources, options);
}
