import { type Executor, type JobHandler, type ProgressOptions } from '@hm/core';
import { fitModel, type Candidate, type Fit } from '../fit/fit.js';
import type { TrainingContext } from '../fit/stages.js';
import { Model, type Assessment } from '../forecast/model.js';
import type { Forecasts } from '../results/findings.js';
import type { Fold } from './folds.js';

interface FoldsJob {
  readonly context: TrainingContext;
  readonly candidates: readonly Candidate[];
  readonly folds: readonly Fold[];
}

/** A fold's forecasts or, for one without events to forecast, its fit. */
type FoldResult = Assessment | Fit;

export const fitSensorFolds: JobHandler<FoldsJob, FoldResult[]> = {
  name: 'fitSensorFolds',
  async run({ context, candidates, folds }, signal) {
    const results: FoldResult[] = [];
    for (const fold of folds) {
      const fit = await fitModel(context, candidates, fold, signal);
      const { timeline, plan } = context;
      results.push(
        fold.test.length > 0 ? new Model(fit, plan.target).assess(timeline, fold.test) : fit,
      );
    }
    return results;
  },
};

/** A job copies the whole timeline, so many small folds travel together. */
const MAX_JOBS = 24;

function joined(folds: readonly Fold[], parts: readonly Assessment[]): Forecasts {
  return {
    events: Int32Array.from(folds.flatMap(({ test }) => [...test])),
    forecasts: parts[0].forecasts.map((_, k) =>
      Float64Array.from(parts.flatMap(({ forecasts }) => [...forecasts[k]])),
    ),
    circumstances: parts.flatMap(({ circumstances }) => circumstances),
  };
}

/** Fits every candidate on all results, in each step of the test and in each fold, as one list of jobs. */
export async function runFolds(
  executor: Executor,
  job: Omit<FoldsJob, 'folds'>,
  { all, test, validation }: { all: Int32Array; test: Fold[]; validation: Fold[] },
  options: ProgressOptions,
): Promise<{ final: Fit; test: Forecasts; validation: Forecasts }> {
  const folds = [{ known: all, test: new Int32Array(0) }, ...test, ...validation];
  const size = Math.ceil(folds.length / MAX_JOBS);
  const jobs = Array.from({ length: Math.ceil(folds.length / size) }, (_, k) => ({
    ...job,
    folds: folds.slice(k * size, (k + 1) * size),
  }));
  const [final, ...rest] = (await executor.run(fitSensorFolds, jobs, options)).flat();
  const parts = rest as Assessment[];
  return {
    final: final as Fit,
    test: joined(test, parts.slice(0, test.length)),
    validation: joined(validation, parts.slice(test.length)),
  };
}
