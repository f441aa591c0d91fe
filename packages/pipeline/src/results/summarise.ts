import { pick, regressionMetrics } from '@hm/core';
import { analyseErrors, scoreForecasts } from '@hm/stats';
import { valuesOf } from '../history/timeline.js';
import { dataReportOf } from './data.js';
import { driversOf } from './drivers.js';
import { EVALUATION_ENVELOPE, type Evaluation, type LearnerResult } from './evaluation.js';
import type { Findings } from './findings.js';
import { verdictOf, warningsOf } from './words.js';

/** The silicon paper compares large and small errors on its five strongest inputs. */
const CONTRASTED = 5;

function learnerResults({ settings, data, fitted, weights, test }: Findings): LearnerResult[] {
  const { actual, last } = test.predictions;
  const validated = pick(data.context.timeline.results, fitted.validation.events);
  const band = settings.target.tolerance;
  return fitted.final.members.map(({ label, learner, on, options }, k) => ({
    label,
    learner,
    on,
    options,
    weight: weights[k],
    validationMae: regressionMetrics(validated, fitted.validation.forecasts[k]).mae,
    test: scoreForecasts(actual, fitted.test.forecasts[k].slice(-actual.length), { band, last }),
  }));
}

export function summarise(findings: Findings): Evaluation {
  const { settings, schemas, linked, test, tuning } = findings;
  const { plan, timeline } = findings.data.context;
  const { source, column: name, unit, horizon, delay } = plan.target;
  const readIn = Object.hasOwn(schemas, source) ? schemas[source].settings.timeZone : undefined;
  const timeZone = readIn ?? settings.sources?.[source]?.timeZone;
  const { tolerance } = settings.target;
  const { drivers, mars } = driversOf(findings);
  const ranked = drivers.map((driver) => driver.name);
  const data = dataReportOf(findings, ranked);
  const tested = findings.data.placesOf(linked.test);
  const contrasted = ranked
    .filter((driver) => plan.tags.some((tag) => tag.name === driver && !tag.isText))
    .slice(0, CONTRASTED)
    .map((tag) => [tag, pick(valuesOf(timeline, tag), tested)] as const);
  const evaluation: Evaluation = {
    ...EVALUATION_ENVELOPE,
    target: { name, unit, clock: plan.clock, timeZone, horizon, delay, step: plan.step, tolerance },
    verdict: verdictOf(plan.target, test),
    warnings: warningsOf(findings, data),
    test,
    learners: learnerResults(findings),
    drivers,
    mars,
    errors: analyseErrors(test.predictions.actual, test.predictions.predicted, {
      inputs: contrasted.length > 0 ? Object.fromEntries(contrasted) : undefined,
      seed: settings.seed,
    }),
    data,
    tuning,
  };
  return JSON.parse(JSON.stringify(evaluation)) as Evaluation;
}
