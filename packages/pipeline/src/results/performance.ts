import { pick } from '@hm/core';
import { compareForecasts, scoreForecasts } from '@hm/stats';
import type { Settings } from '../config/types.js';
import type { Forecast } from '../forecast/forecaster.js';
import type { Status } from '../forecast/status.js';
import type { Event } from '../history/events.js';
import type { History } from '../history/history.js';
import { listOf } from '../history/timeline.js';
import { AVERAGE_OF } from '../learners/baselines.js';
import type { ForecastRun } from './evaluation.js';

function movingAverages(history: History, events: readonly Event[], last: number[]): number[] {
  const { results, known } = history.timeline(events, { events: 0 });
  return last.map((fallback, event) => {
    const latest = pick(results, listOf(known, event).subarray(0, AVERAGE_OF));
    return latest.length > 0 ? latest.reduce((a, b) => a + b) / latest.length : fallback;
  });
}

/** Scores the forecasts of some events that have results. */
export function performanceOf(
  history: History,
  events: readonly Event[],
  forecasts: readonly Forecast[],
  { target, level, seed }: Settings,
): ForecastRun {
  const each = <Field extends keyof Forecast>(field: Field): Forecast[Field][] =>
    forecasts.map((forecast) => forecast[field]);
  const actual = events.map(({ result }) => result);
  const [predicted, lower, upper, last] = [
    each('value'),
    each('lower'),
    each('upper'),
    each('last'),
  ];
  const baselines = {
    'the last value': last,
    [`the mean of the last ${AVERAGE_OF}`]: movingAverages(history, events, last),
  };
  const count = (status: Status): number => each('status').filter((own) => own === status).length;
  return {
    score: scoreForecasts(actual, predicted, { band: target.tolerance, last }),
    baselines: Object.entries(baselines).map(([name, baseline]) => ({
      name,
      ...compareForecasts(actual, predicted, baseline, { name, seed }),
    })),
    level,
    coverage:
      actual.filter((value, i) => lower[i] <= value && value <= upper[i]).length / events.length,
    meanWidth: upper.reduce((sum, value, i) => sum + value - lower[i], 0) / events.length,
    degraded: count('degraded'),
    abstained: count('abstained'),
    predictions: {
      row: events.map(({ row }) => row + 1),
      time: each('time'),
      actual,
      predicted,
      lower,
      upper,
      last,
      status: each('status'),
    },
  };
}
