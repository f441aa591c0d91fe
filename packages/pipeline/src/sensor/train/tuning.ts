import {
  pick,
  regressionMetrics,
  type Executor,
  type JobHandler,
  type ProgressOptions,
} from '@hm/core';
import {
  tune,
  type Choice,
  type ParametersOf,
  type SearchSpace,
  type Trial,
  type TrialJob,
} from '@hm/stats';
import { trainableLearner } from '../../learners/built-in.js';
import type { LearnerData } from '../../learners/learner.js';
import { only } from '../../only.js';
import { Design, signalsOf, type DesignState } from '../model/design.js';
import { forecastOf } from '../model/model.js';
import { narrowTimeline, type Timeline } from '../signals/timeline.js';
import { stagesOf, trainingRows, type Block, type Study } from './blocks.js';
import { dataFor, learnerOf, lessonOf, type Candidate } from './members.js';

/** One fold with its stages fitted, so that a trial fits the learner alone. */
interface FittedFold {
  readonly data: LearnerData;
  readonly design: DesignState;
  /** How many events the stages learned from. */
  readonly rows: number;
  readonly timeline: Timeline;
  readonly test: Int32Array;
}

/** Fits the stages of one fold for a candidate's trials. */
export const fitSensorFold: JobHandler<Study & { block: Block; candidate: Candidate }, FittedFold> =
  {
    name: 'fitSensorFold',
    async run({ block, candidate, ...study }) {
      const rows = trainingRows(study, block, [candidate]);
      const { design, timeline } = stagesOf(study, block, rows);
      const data = dataFor(
        candidate,
        lessonOf(design, timeline, rows, study.weights, study.settings.seed),
      );
      const prepared = await (await learnerOf(candidate)).prepare?.(data, candidate.options);
      return {
        data: { ...data, prepared },
        design: design.state,
        rows: rows.length,
        timeline: narrowTimeline(timeline, signalsOf(design.state)),
        test: block.test,
      };
    },
  };

/** The mean absolute error on one fold of a candidate with a trial's options. */
export const runSensorTrial: JobHandler<
  TrialJob<Record<string, Choice>, { candidate: Candidate; fold: FittedFold }>,
  number
> = {
  name: 'runSensorTrial',
  async run({ parameters, data: { candidate, fold } }) {
    const { data, design, timeline, test } = fold;
    const learner = await learnerOf(candidate);
    const predictor = learner.load(
      await learner.fit(data, { ...parameters, ...candidate.options }),
    );
    const forecasts = forecastOf(candidate, predictor, new Design(design).query(timeline, test));
    return regressionMetrics(pick(timeline.targets, test), forecasts).mae;
  },
};

/**
 * Tunes the options that a candidate leaves open, on the folds, which come back with their stages
 * fitted. Undefined if there are none.
 */
export async function tuneCandidate(
  executor: Executor,
  study: Study,
  candidate: Candidate,
  { blocks, trials, ...progress }: { blocks: readonly Block[]; trials: number } & ProgressOptions,
): Promise<{ options: Candidate['options']; history: Trial[]; blocks: Block[] } | undefined> {
  const { space: whole = {}, defaults } = trainableLearner(candidate.learner);
  const open = Object.keys(whole).filter((name) => !Object.hasOwn(candidate.options, name));
  if (open.length === 0 || trials === 0) return undefined;
  const folds = await executor.run(
    fitSensorFold,
    blocks.map((block) => ({ ...study, block, candidate })),
    { signal: progress.signal },
  );
  const { best, history } = await tune(only(whole, open), runSensorTrial, {
    ...progress,
    trials,
    initial: defaults && [only(defaults, open) as ParametersOf<SearchSpace>],
    steps: folds.length,
    data: (step) => ({ candidate, fold: folds[step] }),
    executor,
    seed: study.settings.seed,
  });
  return {
    options: { ...best, ...candidate.options },
    history,
    blocks: folds.map(({ design, rows }, k) => ({ ...blocks[k], earlier: { design, rows } })),
  };
}
