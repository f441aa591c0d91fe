import { alarmChart, calibrationChart } from '../../charts/chances.js';
import { formatNumber, formatPercent } from '../../text/format.js';
import { pair, paragraph, prose, tiles, topic } from '../blocks.js';
import { figure, narrow } from '../figures.js';
import type { Section } from '../page.js';
import { table } from '../tables.js';
import type { Results } from './results.js';
import { asLevel } from './words.js';

function specOf(target: Results['target']): string | false {
  const { min, max } = target.spec ?? {};
  const limits = [
    min !== undefined && `at least ${asLevel(min, target)}`,
    max !== undefined && `at most ${asLevel(max, target)}`,
  ].filter(Boolean);
  return limits.length > 0 && `The spec is ${limits.join(' and ')}.`;
}

/** How far the chances of going off spec can be trusted, and what an alarm on them would do. */
export function chancesSection({ target, test: { chances } }: Results): Section | undefined {
  if (!chances) return undefined;
  const { rate, brier, baseRateBrier, lastValueBrier, calibration, alarms, lastValueAlarm } =
    chances;
  const rules = [
    ...alarms.map((alarm) => ({ ...alarm, rule: `Chance ≥ ${formatPercent(alarm.threshold)}` })),
    { ...lastValueAlarm, rule: 'Last value off spec' },
  ];
  const body = [
    paragraph(
      prose(
        specOf(target),
        `In the test, ${formatPercent(rate)} of the results were off spec. Each forecast gives the chance of that.`,
      ),
    ),
    pair(
      figure(
        'Do the chances come true?',
        'A dot on the diagonal means that they do. A larger dot holds more forecasts.',
        narrow((width) => calibrationChart(calibration, { width })),
      ),
      figure(
        'Catches against false alarms',
        'A dot for each threshold in the table. Higher and further left is better.',
        narrow((width) => alarmChart(chances, { width })),
      ),
    ),
    topic(
      'What an alarm would have done',
      'A lower threshold catches more results that are off spec, and raises more false alarms.',
    ),
    table(rules, [
      ['Alarm when', ({ rule }) => rule],
      ['Caught', ({ caught }) => formatNumber(caught), 'figure'],
      ['Missed', ({ missed }) => formatNumber(missed), 'figure'],
      ['False alarms', ({ falseAlarms }) => formatNumber(falseAlarms), 'figure'],
    ]),
    topic(
      'The Brier score',
      'The mean squared gap between a chance and what happened. Lower is better, and 0 is perfect.',
    ),
    tiles([
      { name: 'The model’s chances', value: formatNumber(brier) },
      { name: 'Chances from the last value', value: formatNumber(lastValueBrier) },
      { name: 'Always the rate so far', value: formatNumber(baseRateBrier) },
    ]),
  ];
  return { id: 'chances', title: 'Will it be off spec?', link: 'Off spec', body };
}
