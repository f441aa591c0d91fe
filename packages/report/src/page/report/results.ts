import { check, readSaved, type Check } from '@hm/core';
import { EVALUATION_ENVELOPE, measureDuration, type Duration } from '@hm/pipeline';
import { alarmFields, calibrationCheck } from '../../charts/chances.js';
import { clockCheck } from '../../charts/chart.js';
import { contributionFields } from '../../charts/contributions.js';
import { correlationsCheck } from '../../charts/correlation.js';
import { contrastCheck, contrastsCheck, groupsCheck } from '../../charts/errors.js';
import { forecastsCheck, specCheck } from '../../charts/forecast.js';
import { binsCheck } from '../../charts/histogram.js';
import { lagsCheck } from '../../charts/lags.js';
import { stepsCheck } from '../../charts/response.js';
import { flaggedCheck, trendCheck } from '../../charts/trend.js';
import { historyCheck } from '../../charts/tuning.js';
import { aligned, amount, fields, texts } from '../../checks.js';
import { zoneCheck } from '../../text/zone.js';

const { array, optional, string } = check;

const targetFields = fields({
  name: string,
  unit: optional(string),
  clock: clockCheck,
  timeZone: optional(zoneCheck),
  step: amount,
  tolerance: optional(amount),
  spec: specCheck,
});

/** The target, with its horizon and delay in its clock's units. */
function target(value: unknown, path: string) {
  const checked = targetFields(value, path);
  const length: Check<number> = (duration = 0, path) => {
    try {
      return measureDuration(duration as Duration, checked.clock);
    } catch {
      return check.refuse(path, 'a duration that suits the clock', duration);
    }
  };
  return { ...checked, ...fields({ horizon: length, delay: length })(value, path) };
}

const basis = check.oneOf('change', 'level');

const score = fields({
  mae: amount,
  rmse: amount,
  bias: amount,
  hitRate: amount,
  direction: amount,
});

const baseline = fields({
  name: string,
  baselineMae: amount,
  gain: amount,
  relativeGain: amount,
  lower: amount,
  upper: amount,
  level: amount,
  verdict: check.oneOf('better', 'worse', 'unclear'),
});

const alarm = { ...alarmFields, missed: amount };

const chances = fields({
  rate: amount,
  brier: amount,
  baseRateBrier: amount,
  lastValueBrier: amount,
  calibration: calibrationCheck,
  alarms: array(fields({ ...alarm, threshold: amount })),
  lastValueAlarm: fields(alarm),
});

const miss = fields({
  index: check.integer({ min: 0 }),
  reasons: texts,
  base: amount,
  contributions: array(fields({ column: string, effect: amount })),
});

const column = fields({
  name: string,
  source: string,
  unit: optional(string),
  description: optional(string),
  matchRate: amount,
  flags: check.record(amount),
  dropped: optional(
    fields({ reason: string, standIn: optional(string), correlation: optional(amount) }),
  ),
  suspect: optional(check.boolean),
  planned: optional(check.boolean),
  late: optional(
    fields({ delay: amount, withTarget: check.boolean, availableAt: optional(string) }),
  ),
  histogram: optional(binsCheck),
  trend: optional(trendCheck),
  flagged: flaggedCheck,
});

const resultsCheck = fields({
  target,
  skill: optional(fields({ baseline: string, verdict: check.oneOf('better', 'worse', 'unclear') })),
  reliance: optional(fields({ columns: texts, mae: amount })),
  verdict: texts,
  warnings: array(fields({ code: optional(string), message: string, columns: optional(texts) })),
  test: fields({
    score,
    baselines: array(baseline),
    level: amount,
    coverage: amount,
    meanWidth: amount,
    degraded: amount,
    abstained: amount,
    chances: optional(chances),
    predictions: forecastsCheck,
    refitEvery: amount,
  }),
  learners: array(
    fields({
      label: string,
      learner: string,
      on: basis,
      weight: amount,
      validationMae: amount,
      test: score,
    }),
  ),
  drivers: array(
    aligned(
      fields({ ...contributionFields, impact: amount, gain: amount, sum: optional(string) }),
      'values',
      'contributions',
    ),
  ),
  misses: optional(array(miss)),
  responses: optional(
    array(fields({ column: string, unit: optional(string), sentence: string, steps: stepsCheck })),
  ),
  mars: optional(
    fields({
      model: check.matching('an object', (value): value is object => typeof value === 'object'),
      on: basis,
      inputs: check.record(fields({ min: amount, max: amount, unit: optional(string) })),
    }),
  ),
  errors: fields({
    threshold: amount,
    histogram: binsCheck,
    target: contrastCheck,
    inputs: contrastsCheck,
    variability: fields({ groups: groupsCheck }),
    sentences: texts,
  }),
  data: fields({
    rows: amount,
    measured: amount,
    stopped: amount,
    sources: array(fields({ name: string, matchRate: amount })),
    target: column,
    columns: array(column),
    ignored: optional(array(fields({ name: string, source: string, reason: string }))),
    funnel: array(fields({ stage: string, columns: amount })),
    correlation: correlationsCheck,
    lags: lagsCheck,
  }),
  tuning: array(fields({ label: string, history: historyCheck })),
});

/** What the report shows of an evaluation. A number that is absent is NaN. */
export type Results = ReturnType<typeof resultsCheck>;

/** The items of a list, or of the text of one. Anything else stands alone, for `readSaved` to judge. */
function itemsOf(given: unknown): unknown[] {
  try {
    const isList = typeof given === 'string' && given.trimStart().startsWith('[');
    const parsed: unknown = isList ? JSON.parse(given.trimStart()) : given;
    return Array.isArray(parsed) && parsed.length > 0 ? parsed : [parsed];
  } catch {
    return [given];
  }
}

/** One evaluation or a list of them, as text or parsed. */
export const readResults = (given: unknown): Results[] =>
  itemsOf(given).map((evaluation) => readSaved(evaluation, EVALUATION_ENVELOPE, resultsCheck));
