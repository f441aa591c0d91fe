import { check } from '@hm/core';
import { dot, line } from '@observablehq/plot';
import { amount, fields } from '../checks.js';
import { BLUE, INK, VERMILION } from '../svg/colours.js';
import { stack } from '../svg/layout.js';
import { DASH, legend } from '../svg/legend.js';
import { panel, type Tip } from '../svg/panel.js';
import { extentOf, fromZero, padded } from '../svg/scales.js';
import { formatNumber, formatPercent } from '../text/format.js';
import { chart, type ChartOptions } from './chart.js';

/** Some forecasts' mean chance of a thing, and how often it then happened. */
export interface CalibrationBin {
  chance: number;
  observed: number;
  count: number;
}

export const calibrationCheck = check.array(
  fields({ chance: amount, observed: amount, count: amount }),
);

/** How often a thing happened against the chance that it was given. A dot's area shows its count. */
export function calibrationChart(
  bins: readonly CalibrationBin[],
  options: ChartOptions = {},
): string {
  return chart(bins, options, {
    owner: 'calibrationChart',
    shows: 'Calibration of the chances',
    check: calibrationCheck,
    draw(all, { width, height = 280 }) {
      const filled = all.filter((bin) => bin.count > 0 && !Number.isNaN(bin.chance + bin.observed));
      if (filled.length === 0) return undefined;
      const [, most] = extentOf(
        [0],
        filled.map(({ count }) => count),
      );
      const extent = padded(extentOf([0, 1], ...filled.map((bin) => [bin.chance, bin.observed])));
      const r = filled.map(({ count }) => Math.max(2.5, 11 * Math.sqrt(count / most)));
      return stack(
        legend([{ text: 'Chances that are just right', colour: INK, shape: 'dash' }], width),
        panel({
          width,
          height,
          x: { title: 'Chance given', extent, kind: 'percent' },
          y: { title: 'How often it happened', extent, kind: 'percent' },
          marks: [
            line([0, 1], {
              x: [0, 1],
              y: [0, 1],
              stroke: INK,
              strokeWidth: 1,
              strokeDasharray: DASH,
            }),
            dot(filled, { x: 'chance', y: 'observed', r, fill: BLUE, fillOpacity: 0.8 }),
          ],
          tips: filled.map(({ chance, observed, count }) => [
            chance,
            observed,
            `Given ${formatPercent(chance)}, it happened in ${formatPercent(observed)} of ${formatNumber(count)}`,
          ]),
        }),
      );
    },
  });
}

/** What alarms on the chance did at each threshold, and one on the last value. A run's `chances` fits. */
export interface Alarms {
  alarms: readonly { threshold: number; caught: number; falseAlarms: number }[];
  lastValueAlarm: { caught: number; falseAlarms: number };
}

export const alarmFields = { caught: amount, falseAlarms: amount };

const alarmsCheck = fields({
  alarms: check.array(fields({ ...alarmFields, threshold: amount })),
  lastValueAlarm: fields(alarmFields),
});

/** Catches against false alarms at each threshold, beside those of an alarm on the last value. */
export function alarmChart(alarms: Alarms, options: ChartOptions = {}): string {
  return chart(alarms, options, {
    owner: 'alarmChart',
    shows: 'Catches against false alarms',
    check: alarmsCheck,
    draw({ alarms, lastValueAlarm }, { width, height = 280 }) {
      if (alarms.length === 0) return undefined;
      const tipOf = ({ caught, falseAlarms }: Alarms['lastValueAlarm'], rule: string): Tip => [
        falseAlarms,
        caught,
        `${rule}: ${formatNumber(caught)} caught, ${formatNumber(falseAlarms)} false`,
      ];
      const own = alarms.map((alarm) =>
        tipOf(alarm, `From a chance of ${formatPercent(alarm.threshold)}`),
      );
      const plain = tipOf(lastValueAlarm, 'On the last value');
      const tips = [...own, plain];
      return stack(
        legend(
          [
            { text: 'On the chance', colour: BLUE, shape: 'circle' },
            { text: 'On the last value', colour: VERMILION, shape: 'diamond' },
          ],
          width,
        ),
        panel({
          width,
          height,
          x: {
            title: 'False alarms',
            extent: padded(fromZero(tips.map(([x]) => x))),
            kind: 'whole',
          },
          y: { title: 'Caught', extent: padded(fromZero(tips.map(([, y]) => y))), kind: 'whole' },
          marks: [
            line(own, { stroke: BLUE }),
            dot(own, { fill: BLUE, r: 3.5 }),
            dot([plain], { fill: VERMILION, symbol: 'diamond', r: 5 }),
          ],
          tips,
        }),
      );
    },
  });
}
