import { pick, regressionMetrics } from '@hm/core';
import { analyseErrors, scoreForecasts } from '@hm/stats';
import type { SensorConfig } from '../config/types.js';
import { EVALUATION_ENVELOPE, type Evaluation } from '../evaluation.js';
import { valuesOf } from '../signals/timeline.js';
import type { FinalModel } from '../train/assemble.js';
import type { Prepared } from '../train/prepare.js';
import { dataReportOf } from './data.js';
import { driversOf } from './drivers.js';
import type { FlagBook } from './flags.js';
import { verdictOf, warningsOf } from './words.js';

/** The silicon paper compares large and small errors on its five strongest inputs. */
const CONTRASTED = 5;

interface Findings extends Pick<Evaluation, 'test' | 'tuning'> {
  readonly config: SensorConfig;
  readonly prepared: Prepared;
  readonly model: FinalModel;
  readonly flags: FlagBook;
  readonly timeZone?: string;
  /** Each candidate's forecasts on the folds, and in the test. */
  readonly validation: { actual: Float64Array; forecasts: Float64Array[] };
  readonly testForecasts: Float64Array[];
}

export function evaluationOf({
  config,
  prepared,
  model,
  flags,
  timeZone,
  validation,
  testForecasts,
  test,
  tuning,
}: Findings): Evaluation {
  const { plan, timeline, measured, testStart } = prepared;
  const { column: name, unit, horizon, delay } = plan.target;
  const { tolerance } = config.target;
  const { actual, predicted, last } = test.predictions;
  const { drivers, mars } = driversOf(model);
  const ranked = drivers.map((driver) => driver.name);
  const data = dataReportOf(prepared, model.fitted, flags, ranked);
  const contrasted = ranked
    .filter((driver) => plan.tags.some((tag) => tag.name === driver && !tag.isText))
    .slice(0, CONTRASTED)
    .map((tag) => [tag, pick(valuesOf(timeline, tag), measured.subarray(testStart))] as const);
  const evaluation: Evaluation = {
    ...EVALUATION_ENVELOPE,
    target: { name, unit, clock: plan.clock, timeZone, horizon, delay, step: plan.step, tolerance },
    verdict: verdictOf(plan.target, test),
    warnings: warningsOf(config, prepared, test, data),
    test,
    learners: model.candidates.map(({ label, learner, on, options }, k) => ({
      label,
      learner,
      on,
      options,
      weight: model.weights[k],
      validationMae: regressionMetrics(validation.actual, validation.forecasts[k]).mae,
      test: scoreForecasts(actual, testForecasts[k], { band: tolerance, last }),
    })),
    drivers,
    mars,
    errors: analyseErrors(actual, predicted, {
      inputs: contrasted.length > 0 ? Object.fromEntries(contrasted) : undefined,
      seed: config.seed,
    }),
    data,
    tuning,
  };
  return JSON.parse(JSON.stringify(evaluation)) as Evaluation;
}
