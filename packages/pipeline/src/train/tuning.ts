import {
  pauseFor,
  pick,
  regressionMetrics,
  type Executor,
  type JobHandler,
  type ProgressOptions,
} from '@hm/core';
import { tune, type Choice, type ParametersOf, type SearchSpace, type TrialJob } from '@hm/stats';
import { Design, signalsOf } from '../features/design.js';
import { STEADY } from '../features/steady-state.js';
import { dataFor, trainingRows, trainingSetOf, type Candidate } from '../fit/fit.js';
import { findLearner, importLearner } from '../fit/learners.js';
import { fitStages, type Stages, type TrainingContext } from '../fit/stages.js';
import { forecastsOf, queryOf } from '../forecast/members.js';
import {
  excerptOf,
  firstEvents,
  listOf,
  narrowTimeline,
  type Timeline,
} from '../history/timeline.js';
import { only, type LearnerData } from '../learners/learner.js';
import type { Evaluation } from '../results/evaluation.js';
import type { Fold } from './folds.js';

/** One fold with its stages fitted, so that a trial fits the learner alone. */
interface ReadyFold {
  readonly data: LearnerData;
  readonly stages: Stages;
  /** As the stages prepared it, and only what the test's events read, since each trial is sent a copy. */
  readonly timeline: Timeline;
  readonly test: Int32Array;
}

export const prepareSensorFold: JobHandler<
  { context: TrainingContext; fold: Fold; candidate: Candidate },
  ReadyFold
> = {
  name: 'prepareSensorFold',
  async run({ context, fold, candidate }, signal) {
    const { known, test, stages: fitted } = fold;
    const rows = trainingRows(context, known);
    const stages = fitted ?? (await fitStages(context, fold, rows, pauseFor(signal)));
    const data = dataFor(candidate, trainingSetOf(context, stages, rows));
    const learner = await importLearner(candidate.learner, candidate.module);
    const prepared = await learner.prepare?.(data, candidate.options);
    const whole = new Design(stages.design).prepare(context.timeline);
    const read = new Set([...signalsOf(stages.design), STEADY]);
    // A learner may ask for the inputs of the events whose results are known, each with its own past.
    const asked = new Set([
      ...test,
      ...[...test].flatMap((event) => [...listOf(whole.known, event)]),
    ]);
    const timeline = excerptOf(narrowTimeline(whole, read), Int32Array.from(asked));
    return { data: { ...data, prepared }, stages, timeline, test: firstEvents(test.length) };
  },
};

/** The mean absolute error on one fold of a candidate with a trial's options. */
export const runSensorTrial: JobHandler<
  TrialJob<Record<string, Choice>, { candidate: Candidate; fold: ReadyFold }>,
  number
> = {
  name: 'runSensorTrial',
  async run({ parameters, data: { candidate, fold } }, signal) {
    const { data, stages, timeline, test } = fold;
    const learner = await importLearner(candidate.learner, candidate.module);
    const options = { ...parameters, ...candidate.options };
    const state = await learner.fit({ ...data, signal }, options);
    const query = queryOf(new Design(stages.design), stages.guard, timeline, test);
    const forecasts = forecastsOf(candidate, learner.load(state), query);
    return regressionMetrics(pick(timeline.results, test), forecasts).mae;
  },
};

interface Tuned {
  readonly candidates: Candidate[];
  readonly tuning: Evaluation['tuning'];
  /** With the stages that tuning fitted, which need not be fitted again. */
  readonly folds: Fold[];
}

/** Tunes the options that each candidate leaves open, on the folds. */
export async function tuneCandidates(
  executor: Executor,
  context: TrainingContext,
  given: readonly Candidate[],
  { folds, trials, ...progress }: { folds: Fold[]; trials: number } & ProgressOptions,
): Promise<Tuned> {
  const candidates = [...given];
  const tuning: Evaluation['tuning'] = [];
  for (const [k, candidate] of given.entries()) {
    const { space = {}, defaults } = findLearner(candidate.learner);
    const open = Object.keys(space).filter((name) => !Object.hasOwn(candidate.options, name));
    if (open.length === 0 || trials === 0) continue;
    const jobs = folds.map((fold) => ({ context, fold, candidate }));
    const ready = await executor.run(prepareSensorFold, jobs, { signal: progress.signal });
    const { best, history } = await tune(only(space, open), runSensorTrial, {
      ...progress,
      trials,
      initial: defaults && [only(defaults, open) as ParametersOf<SearchSpace>],
      steps: ready.length,
      data: (step) => ({ candidate, fold: ready[step] }),
      executor,
      seed: context.settings.seed,
    });
    candidates[k] = { ...candidate, options: { ...best, ...candidate.options } };
    tuning.push({ label: candidate.label, history });
    folds = folds.map((fold, step) => ({ ...fold, stages: ready[step].stages }));
  }
  return { candidates, tuning, folds };
}
