import { compareForecasts, scoreForecasts } from '@hm/stats';
import { percent, rounded } from '@hm/stats/internal';
import type { Settings } from '../config/types.js';
import type { Chance } from '../forecast/chance.js';
import type { Forecast } from '../forecast/forecaster.js';
import type { Status } from '../forecast/status.js';
import type { Event } from '../history/events.js';
import { History } from '../history/history.js';
import type { Plan } from '../plan/plan.js';
import { baselinesOf } from './baselines.js';
import { scoreChances } from './chances.js';
import type { ForecastRun, Skill } from './evaluation.js';

/** The forecasts of some events that have results, in order of time. */
export interface Run {
  readonly events: readonly Event[];
  readonly forecasts: readonly Forecast[];
}

/** The same, with only what the baselines need. */
interface Points {
  readonly events: readonly Event[];
  readonly forecasts: readonly Pick<Forecast, 'value' | 'last'>[];
}

const resultsOf = ({ events }: Points): number[] => events.map(({ result }) => result);

function comparisonsOf(history: History, run: Points, seed: number): ForecastRun['baselines'] {
  const predicted = run.forecasts.map(({ value }) => value);
  const baselines = baselinesOf(
    history,
    run.events,
    run.forecasts.map(({ last }) => last),
  );
  return Object.entries(baselines).map(([name, baseline]) => ({
    name,
    ...compareForecasts(resultsOf(run), predicted, baseline, { name, seed }),
  }));
}

const bestOf = (baselines: ForecastRun['baselines']) =>
  baselines.reduce((best, each) => (each.baselineMae < best.baselineMae ? each : best));

/** A result, and the forecast that was issued for it if that is to be scored. */
export interface Scored {
  readonly time: number;
  readonly key: string;
  readonly value: number;
  readonly forecast?: Pick<Forecast, 'value' | 'last'>;
}

/** Issued forecasts against the best that needs no model, from results in order of time. */
export function againstBestBaseline(
  plan: Plan,
  results: readonly Scored[],
): ForecastRun['baselines'][number] {
  const history = new History({ ...plan, tags: [], signals: [], operating: [] });
  const { log } = history;
  for (const { time, key, value } of results) {
    log.push({ ...log.eventAt(time, key), result: value, availableAt: time });
  }
  const events = log.rows.filter((_, i) => results[i].forecast);
  const forecasts = results.flatMap(({ forecast }) => forecast ?? []);
  return bestOf(comparisonsOf(history, { events, forecasts }, 0));
}

/** Scores a run. `strays` counts the results that were set aside for their times. */
export function performanceOf(
  history: History,
  run: Run,
  { target, level, seed }: Settings,
  strays = 0,
): ForecastRun {
  const { events, forecasts } = run;
  const each = <Field extends keyof Forecast>(field: Field): Forecast[Field][] =>
    forecasts.map((forecast) => forecast[field]);
  const actual = resultsOf(run);
  const [predicted, lower, upper, last] = [
    each('value'),
    each('lower'),
    each('upper'),
    each('last'),
  ];
  const baselines = comparisonsOf(history, run, seed);
  const { name: baseline, baselineMae, mae, verdict, sentence } = bestOf(baselines);
  const count = (status: Status): number => each('status').filter((own) => own === status).length;
  const { rows, results } = history.log;
  const { spec } = history.plan.target;
  const chancesOf = (side: keyof Chance): number[] => each('chance').map((own) => own?.[side] ?? 0);
  const start = results.findLast(({ time }) => time < events[0].time)?.time ?? -Infinity;
  return {
    score: scoreForecasts(actual, predicted, { band: target.tolerance, last }),
    baselines,
    skill: { baseline, baselineMae, mae, verdict, sentence },
    level,
    coverage:
      actual.filter((value, i) => lower[i] <= value && value <= upper[i]).length / events.length,
    meanWidth: upper.reduce((sum, value, i) => sum + value - lower[i], 0) / events.length,
    degraded: count('degraded'),
    abstained: count('abstained'),
    setAside: strays + rows.filter(({ isImpossible, time }) => isImpossible && time > start).length,
    ...(spec && { chances: scoreChances(history, run, spec) }),
    predictions: {
      row: events.map(({ row }) => row + 1),
      time: each('time'),
      actual,
      predicted,
      lower,
      upper,
      last,
      status: each('status'),
      ...(spec && { below: chancesOf('below'), above: chancesOf('above') }),
    },
  };
}

/** A test confirms the folds if its own gain is at least this share of the one over both. */
const MIN_CONFIRMED = 0.5;

/**
 * The verdict of a test that is too short to be sure alone, taken together with the folds before it.
 * Those were forecast walking forward too, so they can bear out a gain that the test also shows.
 */
export function withFolds(
  history: History,
  test: ForecastRun,
  run: Run,
  folds: Run,
  seed: number,
): Skill {
  const { skill } = test;
  const own = bestOf(test.baselines);
  if (skill.verdict !== 'unclear' || own.gain <= 0 || folds.events.length === 0) return skill;
  const both = {
    events: [...folds.events, ...run.events],
    forecasts: [...folds.forecasts, ...run.forecasts],
  };
  const { verdict, gain, lower, upper, level } = bestOf(comparisonsOf(history, both, seed));
  if (verdict !== 'better' || own.gain < MIN_CONFIRMED * gain) return skill;
  const errors = `a mean error of ${rounded(own.mae)} against ${rounded(own.baselineMae)}, ${percent(own.gain / own.baselineMae)} lower`;
  const interval = `${percent(level)} interval on the gain: ${rounded(lower)} to ${rounded(upper)}`;
  const sentence = `The model beats ${own.name}, with ${errors}. The test alone is too short to be sure, but the ${folds.events.length} events before it bear it out (${interval}).`;
  return { ...skill, verdict, sentence };
}
