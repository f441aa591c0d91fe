import { extentOf } from '../../svg/scales.js';
import {
  clipped,
  counted,
  formatDates,
  formatNumber,
  formatPeriod,
  withUnit,
} from '../../text/format.js';
import { listed, note, page, type Section } from '../blocks.js';
import { accuracySection } from './accuracy.js';
import { dataSection } from './data.js';
import { driversSection } from './drivers.js';
import { failuresSection } from './failures.js';
import { readResults, type Results } from './results.js';
import { verdictSection } from './verdict.js';

function subtitleOf({ target, test: { predictions } }: Results): string {
  const { clock, timeZone, horizon, delay, step } = target;
  const length = {
    time: formatPeriod,
    number: formatNumber,
    row: (rows: number) => counted(rows, 'row'),
  }[clock];
  const dates =
    clock === 'time' && predictions.time?.length
      ? `: ${formatDates(...extentOf(predictions.time), timeZone)}`
      : '';
  return [
    `Tested on ${counted(predictions.actual.length, 'event')}${dates}.`,
    clock === 'time' && step > 0 && `Events are about ${formatPeriod(step, 2)} apart.`,
    horizon > 0 && `Each is forecast ${length(horizon)} ahead.`,
    delay > 0 && `A measurement is known ${length(delay)} after its event.`,
  ]
    .filter(Boolean)
    .join(' ');
}

const sectionsOf = (results: Results): Section[] => [
  verdictSection(results),
  accuracySection(results),
  driversSection(results),
  failuresSection(results),
  dataSection(results),
];

/**
 * The report on a trained sensor, or on several, as one HTML page that needs no other file.
 *
 * @param evaluation - What `trainSensor` found, or `evaluation.json` as text or parsed; or a list of these.
 * @throws `HmError`: `invalid-file` if it is damaged, and `newer-file` if a later release wrote it.
 *
 * @example
 * await writeFile('report.html', renderReport(evaluation));
 */
export function renderReport(evaluation: object | string | readonly (object | string)[]): string {
  const all = readResults(evaluation);
  const names = all.map(({ target: { name, unit } }) => clipped(withUnit(name, unit)));
  const title = `Forecast of ${listed([...new Set(names)], 4)}`;
  if (all.length === 1) return page(title, subtitleOf(all[0]), sectionsOf(all[0]));
  const sections = all.map((results, k) => ({
    id: `forecast-${k + 1}`,
    title: names[k],
    body: [note(subtitleOf(results)), sectionsOf(results).map(({ body }) => body)],
  }));
  return page(title, counted(all.length, 'forecast'), sections);
}
