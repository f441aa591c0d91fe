import { FORECAST, predictedChart, ROLLING_ERROR } from '../../charts/forecast.js';
import { residualChart } from '../../charts/histogram.js';
import { counted, formatNumber, formatPercent } from '../../text/format.js';
import { bullets, folded, pair, prose } from '../blocks.js';
import { figure, narrow, zoomable } from '../figures.js';
import type { Section } from '../page.js';
import { methodBlocks } from './methods.js';
import { missLayer, worstMisses } from './misses.js';
import type { Results } from './results.js';
import { about, inUnits } from './words.js';

/** The page holds this many events in full, in about half a megabyte. */
const MAX_EVENTS = 10_000;

/** The forecasts of the test beside what happened, and all learners compared. */
export function accuracySection(results: Results): Section {
  const { target, test, errors, verdict } = results;
  const { predictions, level, refitEvery, degraded, abstained, score } = test;
  const events = predictions.actual.length;
  const half = (width: number) => ({ ...about(target, width), height: 280 });
  const body = [
    figure(
      'The whole test',
      prose(
        `Each forecast used only what was known at the time. The result should fall within the shaded range ${formatPercent(level)} of the time.`,
        degraded > 0 && `The model had doubts about ${counted(degraded, 'forecast')}.`,
        abstained > 0 &&
          `It gave no forecast for ${counted(abstained, 'event')}, where the last value is scored.`,
        events > MAX_EVENTS &&
          `With over ${formatNumber(MAX_EVENTS)} events, the chart keeps only the peaks and troughs.`,
      ),
      zoomable(
        FORECAST,
        { ...predictions, level, spec: target.spec },
        { ...about(target), limit: MAX_EVENTS, layers: [missLayer(results, worstMisses(results))] },
      ),
    ),
    folded(
      'The test in full sentences',
      bullets([
        ...verdict,
        ...(refitEvery < events
          ? [`The model was refitted every ${counted(refitEvery, 'event')}.`]
          : []),
      ]),
    ),
    pair(
      figure(
        'Each forecast against what happened',
        'The closer to the diagonal, the better.',
        narrow((width) => predictedChart(predictions, half(width))),
      ),
      figure(
        'The errors',
        `On average the forecast was ${inUnits(Math.abs(score.bias), target)} too ${score.bias < 0 ? 'low' : 'high'}.`,
        narrow((width) => residualChart(errors.histogram, half(width))),
      ),
    ),
    figure(
      'The error over time',
      'Where the blue line is below the grey one, the model beat repeating the last value.',
      zoomable(ROLLING_ERROR, predictions, about(target)),
    ),
    methodBlocks(results),
  ];
  return { id: 'accuracy', title: 'Forecast against actual', link: 'Accuracy', body };
}
