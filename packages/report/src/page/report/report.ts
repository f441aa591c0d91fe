import { extentOf } from '../../svg/scales.js';
import { clipped, counted, formatPeriod, formatTime, withUnit } from '../../text/format.js';
import { page } from '../blocks.js';
import { accuracySection } from './accuracy.js';
import { dataSection } from './data.js';
import { driversSection } from './drivers.js';
import { failuresSection } from './failures.js';
import { readResults, type Results } from './results.js';
import { verdictSection } from './verdict.js';

function subtitleOf({ target, test: { predictions } }: Results): string {
  const { clock, horizon = 0, delay = 0, step } = target;
  const length = (duration: string | number): string =>
    clock === 'row' ? counted(Number(duration), 'row') : clipped(String(duration), 20);
  const isSet = (duration: string | number): boolean => parseFloat(String(duration)) > 0;
  const period = extentOf(predictions.time ?? [])
    .map(formatTime)
    .join(' to ');
  return [
    `Tested on ${counted(predictions.actual.length, 'event')}${clock === 'time' ? `, from ${period} UTC` : ''}.`,
    clock === 'time' && step > 0 && `Events are usually ${formatPeriod(step)} apart.`,
    isSet(horizon) && `Each is forecast ${length(horizon)} ahead.`,
    isSet(delay) && `A measurement is known ${length(delay)} after its event.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/**
 * The report on a trained sensor, as one HTML page that needs no other file.
 *
 * @param evaluation - What `trainSensor` found, or `evaluation.json` as text or parsed.
 * @throws `HmError`: `invalid-file` if it is damaged, and `newer-file` if a later release wrote it.
 *
 * @example
 * await writeFile('report.html', renderReport(evaluation));
 */
export function renderReport(evaluation: object | string): string {
  const results = readResults(evaluation);
  const { name, unit } = results.target;
  return page(`Forecast of ${clipped(withUnit(name, unit))}`, subtitleOf(results), [
    verdictSection(results),
    accuracySection(results),
    driversSection(results),
    failuresSection(results),
    dataSection(results),
  ]);
}
