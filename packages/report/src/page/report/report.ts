import { extentOf } from '../../svg/scales.js';
import {
  clipped,
  counted,
  formatDates,
  formatPercent,
  formatPeriod,
  withUnit,
} from '../../text/format.js';
import { markup } from '../../text/markup.js';
import { badge, listed, note, prose } from '../blocks.js';
import { page, type Chapter, type Section } from '../page.js';
import { table } from '../tables.js';
import { accuracySection } from './accuracy.js';
import { chancesSection } from './chances.js';
import { dataSection } from './data.js';
import { driversSection } from './drivers.js';
import { failuresSection } from './failures.js';
import { responsesSection } from './responses.js';
import { readResults, type Results } from './results.js';
import { baselineOf, decisionOf, gainOf, verdictSection } from './verdict.js';
import { asLength, inUnits } from './words.js';

const nameOf = ({ target: { name, unit } }: Results): string => clipped(withUnit(name, unit));

function subtitleOf({ target, test: { predictions } }: Results): string {
  const { clock, timeZone, horizon, delay, step } = target;
  const dates =
    clock === 'time' && predictions.time?.length
      ? `: ${formatDates(...extentOf(predictions.time), timeZone)}`
      : '';
  return prose(
    `Tested on ${counted(predictions.actual.length, 'event')}${dates}.`,
    clock === 'time' && step > 0 && `Events are about ${formatPeriod(step, 2)} apart.`,
    horizon > 0 && `Each is forecast ${asLength(horizon, target)} ahead.`,
    delay > 0 && `A result is known ${asLength(delay, target)} after its event.`,
  );
}

/** @param earlier - The forecasts that stand before this one on the page. */
function chapterOf(results: Results, earlier: Results[]): Chapter {
  const sections = [
    verdictSection(results),
    accuracySection(results),
    failuresSection(results),
    chancesSection(results),
    driversSection(results),
    responsesSection(results),
    dataSection(results, earlier),
  ];
  return {
    title: `Forecast of ${nameOf(results)}`,
    subtitle: subtitleOf(results),
    sections: sections.filter((section) => section !== undefined),
  };
}

/** One of several forecasts. */
interface Entry {
  id: string;
  title: string;
  results: Results;
}

function entryOf(results: Results, k: number): Entry {
  const { target } = results;
  const when = target.horizon > 0 ? `${asLength(target.horizon, target)} ahead` : 'now';
  return { id: `forecast-${k + 1}`, title: `${nameOf(results)}, ${when}`, results };
}

function overviewSection(entries: Entry[]): Section {
  const verdict = ({ results }: Entry) => {
    const { answer, tone } = decisionOf(results);
    return badge(answer, tone);
  };
  const gain = ({ results }: Entry): string => {
    const best = baselineOf(results);
    return best ? gainOf(best, results.target) : '';
  };
  const body = [
    table(entries, [
      ['Forecast', ({ id, title }) => markup`<a href="#${id}">${title}</a>`],
      ['Verdict', verdict],
      ['Mean error', ({ results: { test, target } }) => inUnits(test.score.mae, target), 'figure'],
      ['Against no model', gain, 'figure'],
      ['Within range', ({ results }) => formatPercent(results.test.coverage), 'figure'],
    ]),
    note('Each forecast was trained and tested on its own. Its whole report follows.'),
  ];
  return { id: 'overview', title: 'At a glance', link: 'Overview', body };
}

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
  const chapters = all.map((results, k) => chapterOf(results, all.slice(0, k)));
  if (all.length === 1) return page(...chapters);
  const entries = all.map(entryOf);
  const names = [...new Set(all.map(nameOf))];
  return page(
    {
      title: `Forecasts of ${listed(names, 4)}`,
      subtitle: `${counted(all.length, 'forecast')} of ${counted(names.length, 'target')}.`,
      sections: [overviewSection(entries)],
    },
    ...entries.map(({ id, title }, k) => ({ ...chapters[k], id, title })),
  );
}
