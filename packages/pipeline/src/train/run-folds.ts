import type { Executor, JobHandler, ProgressOptions } from '@hm/core';
import { withEffects } from '../fit/effects.js';
import { fitModel, type Candidate, type Fit, type FitRequest } from '../fit/fit.js';
import type { TrainingContext } from '../fit/stages.js';
import { Model, type Assessed, type ModelState } from '../forecast/model.js';
import type { Fold } from './folds.js';

interface FoldsJob {
  readonly context: TrainingContext;
  readonly candidates: readonly Candidate[];
  readonly folds: readonly (Fold | FitRequest)[];
}

/** What a fold's fit makes of its events. Only the members that go on learning keep their states. */
export interface FoldResult {
  readonly members: ModelState['members'];
  readonly assessed: readonly Assessed[];
  /** The whole fit, if the fold asked for it. */
  readonly model?: ModelState;
}

function resultOf(context: TrainingContext, fit: Fit, { events, keepsModel }: Fold): FoldResult {
  const model = new Model(fit, context.plan.target);
  const assessed = model.assess(context.timeline, events);
  const doubted = new Set(assessed.flatMap(({ doubts }) => doubts.map(({ tag }) => tag)));
  const members = withEffects(fit, context, [...doubted]).members.map((member, k) =>
    model.predictors[k].online ? member : { ...member, state: undefined },
  );
  return { members, assessed, model: keepsModel ? fit : undefined };
}

/** Gives each fold's result or, for one without events to forecast, its fit. */
export const fitSensorFolds: JobHandler<FoldsJob, (FoldResult | Fit)[]> = {
  name: 'fitSensorFolds',
  async run({ context, candidates, folds }, signal) {
    const results: (FoldResult | Fit)[] = [];
    for (const fold of folds) {
      const fit = await fitModel(context, candidates, fold, signal);
      results.push('test' in fold ? resultOf(context, fit, fold) : fit);
    }
    return results;
  },
};

/** A job copies the whole timeline, so many small folds travel together. */
const MAX_JOBS = 24;

/** Fits every candidate in each fold, and then on the events of `all`, as one list of jobs. */
export async function runFolds(
  executor: Executor,
  job: FoldsJob,
  all: Int32Array | undefined,
  options: ProgressOptions,
): Promise<{ results: FoldResult[]; final?: Fit }> {
  const folds = [...(all ? [{ known: all }] : []), ...job.folds];
  const size = Math.ceil(folds.length / MAX_JOBS);
  const jobs = Array.from({ length: Math.ceil(folds.length / size) }, (_, k) => ({
    ...job,
    folds: folds.slice(k * size, (k + 1) * size),
  }));
  const results = (await executor.run(fitSensorFolds, jobs, options)).flat();
  const final = all && (results.shift() as Fit);
  return { results: results as FoldResult[], final };
}
