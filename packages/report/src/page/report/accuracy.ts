import {
  forecastChart,
  predictedChart,
  rollingErrorChart,
  type Forecasts,
} from '../../charts/forecast.js';
import { residualChart } from '../../charts/histogram.js';
import { counted, formatPercent } from '../../text/format.js';
import { figure, note, pair, type Section } from '../blocks.js';
import { FULL, HALF } from '../style.js';
import { methodBlocks } from './methods.js';
import type { Results } from './results.js';
import { about, inUnits } from './words.js';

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

/** The forecasts of the test beside what happened, and all learners compared. */
export function accuracySection(results: Results): Section {
  const { target, test, errors } = results;
  const { predictions, level, refitEvery, degraded, abstained, score } = test;
  const [wide, half] = [about(target, FULL), { ...about(target, HALF), height: 320 }];
  const doubts = [
    degraded > 0 ? ` The model had doubts about ${counted(degraded, 'forecast')}.` : '',
    abstained > 0
      ? ` It gave no forecast for ${counted(abstained, 'event')}, where the last value is scored.`
      : '',
  ].join('');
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
    methodBlocks(results),
  ];
  return { id: 'accuracy', title: 'Forecast against actual', body };
}
