import { learnersChart, type Contender } from '../../charts/bars.js';
import {
  forecastChart,
  predictedChart,
  rollingErrorChart,
  type Forecasts,
} from '../../charts/forecast.js';
import { residualChart } from '../../charts/histogram.js';
import { counted, formatNumber, formatPercent, withUnit } from '../../text/format.js';
import type { Content } from '../../text/markup.js';
import { figure, note, pair, table, type Section } from '../blocks.js';
import { FULL, HALF } from '../style.js';
import type { Results } from './results.js';
import { about, capitalised, inUnits } from './words.js';

const CLOSE_UP = 100;

function latest({
  actual,
  predicted,
  time,
  lower,
  upper,
  status,
}: Results['test']['predictions']): Forecasts {
  const tail = <T>(list?: T[]) => list?.slice(-CLOSE_UP);
  return {
    actual: actual.slice(-CLOSE_UP),
    predicted: predicted.slice(-CLOSE_UP),
    time: tail(time),
    lower: tail(lower),
    upper: tail(upper),
    status: tail(status),
  };
}

function comparison({ target, test, learners }: Results): Content {
  const model = { label: 'The model', weight: NaN, validationMae: NaN, test: test.score };
  const contenders: Contender[] = [
    { name: model.label, value: test.score.mae, role: 'model' },
    ...learners.map(({ label, test }) => ({ name: capitalised(label), value: test.mae })),
    ...test.baselines.map(({ name, baselineMae }): Contender => ({
      name: capitalised(name),
      value: baselineMae,
      role: 'baseline',
    })),
  ];
  const { unit, tolerance = NaN } = target;
  return [
    figure(
      'All methods compared',
      'The model blends the methods, with shares chosen on earlier data. One method alone may do better in the test by chance.',
      learnersChart(contenders, about(target, FULL)),
    ),
    table(
      [model, ...learners],
      [
        ['Method', ({ label }) => capitalised(label)],
        ['Share of the blend', ({ weight }) => formatPercent(weight), 'figure'],
        [
          withUnit('Mean error on earlier data', unit),
          (row) => formatNumber(row.validationMae),
          'figure',
        ],
        [withUnit('Mean error in the test', unit), ({ test }) => formatNumber(test.mae), 'figure'],
        [withUnit('Root mean square error', unit), ({ test }) => formatNumber(test.rmse), 'figure'],
        [
          `Within ±${inUnits(tolerance, target)}`,
          ({ test }) => formatPercent(test.hitRate),
          'figure',
        ],
        ['Rise or fall called right', ({ test }) => formatPercent(test.direction), 'figure'],
      ],
    ),
  ];
}

/** The forecasts of the test beside what happened, and all learners compared. */
export function accuracySection(results: Results): Section {
  const { target, test, errors } = results;
  const { predictions, level, refitEvery, degraded, abstained, score } = test;
  const [wide, half] = [about(target, FULL), { ...about(target, HALF), height: 320 }];
  const doubts =
    degraded + abstained > 0
      ? ` The model had doubts about ${counted(degraded, 'forecast')} and declined ${formatNumber(abstained)}, for which the last value is scored.`
      : '';
  const refits =
    refitEvery < predictions.actual.length
      ? `, and the model was refitted every ${counted(refitEvery, 'event')}`
      : '';
  const body = [
    note(
      `An event is one measurement to be forecast. The test replays the last ${counted(predictions.actual.length, 'event')}: each forecast used only what was known at the time${refits}.${doubts}`,
    ),
    figure(
      'The whole test',
      `The actual value should fall within the shaded range ${formatPercent(level)} of the time.`,
      forecastChart({ ...predictions, level }, wide),
    ),
    predictions.actual.length > 2 * CLOSE_UP &&
      figure(
        `The last ${CLOSE_UP} events`,
        'The end of the same test, close enough to follow each forecast.',
        forecastChart({ ...latest(predictions), level }, wide),
      ),
    pair(
      figure(
        'Each forecast against what happened',
        'The closer to the diagonal, the better.',
        predictedChart(predictions, half),
      ),
      figure(
        'The errors',
        `On average the forecast was ${inUnits(Math.abs(score.bias), target)} too ${score.bias < 0 ? 'low' : 'high'}.`,
        residualChart(errors.histogram, half),
      ),
    ),
    figure(
      'The error over time',
      'Where the blue line is below the grey one, the model beat repeating the last value.',
      rollingErrorChart(predictions, wide),
    ),
    comparison(results),
  ];
  return { id: 'accuracy', title: 'Forecast against actual', body };
}
