import { pick } from '@hm/core';
import { analyseErrors, scoreForecasts } from '@hm/stats';
import { valuesOf } from '../history/timeline.js';
import { dataReportOf } from './data.js';
import { EVALUATION_ENVELOPE, type Evaluation, type LearnerResult } from './evaluation.js';
import type { Findings } from './findings.js';
import { verdictOf, warningsOf } from './words.js';

/** The silicon paper compares large and small errors on its five strongest inputs. */
const CONTRASTED = 5;

function learnerResults({ settings, final, candidates, test }: Findings): LearnerResult[] {
  const { actual, last } = test.predictions;
  return final.members.map(({ label, learner, on, options }, k) => {
    const { forecasts, ...figures } = candidates[k];
    const score = scoreForecasts(actual, forecasts, { band: settings.target.tolerance, last });
    return { label, learner, on, options, ...figures, test: score };
  });
}

export function summarise(findings: Findings): Evaluation {
  const { settings, linked, test, tuning, reliance, drivers, misses, mars, responses } = findings;
  const { plan, timeline } = findings.data.context;
  const { clock, timeZone, step } = plan;
  const { column: name, unit, horizon, delay, sampling } = plan.target;
  const { tolerance, spec } = settings.target;
  const key = plan.sources.find(({ isKeyFound }) => isKeyFound)?.key[0];
  const ranked = drivers.map((driver) => driver.name);
  const data = dataReportOf(findings, ranked);
  const tested = findings.data.placesOf(linked.test);
  const contrasted = ranked
    .filter((driver) => plan.tags.some((tag) => tag.name === driver && !tag.isText))
    .slice(0, CONTRASTED)
    .map((tag) => [tag, pick(valuesOf(timeline, tag), tested)] as const);
  const evaluation: Evaluation = {
    ...EVALUATION_ENVELOPE,
    target: {
      name,
      unit,
      clock,
      timeZone,
      horizon,
      delay,
      step,
      key,
      sampling: sampling?.kind,
      tolerance,
      spec,
    },
    skill: test.skill,
    reliance,
    verdict: verdictOf(findings),
    warnings: warningsOf(findings, data),
    test,
    learners: learnerResults(findings),
    drivers,
    responses,
    misses,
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
