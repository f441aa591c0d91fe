import { check } from '@hm/core';
import { dot, line } from '@observablehq/plot';
import { amount, fields } from '../checks.js';
import { BLUE, GREY, INK, VERMILION } from '../svg/colours.js';
import { stack } from '../svg/layout.js';
import { legend } from '../svg/legend.js';
import { panel } from '../svg/panel.js';
import { extentOf, padded } from '../svg/scales.js';
import { slicesOf, thinCloud, thinLine } from '../svg/thin.js';
import { formatNumber, withUnit } from '../text/format.js';
import { chart, type ChartOptions } from './chart.js';

/** One setting that was tried. Its loss is `null` if it was stopped early or failed. */
export interface TriedSetting {
  loss: number | null;
}

export const historyCheck = check.array(fields({ loss: amount }));

/** The loss of each trial in order, and the best so far. */
export function tuningChart(history: readonly TriedSetting[], options: ChartOptions = {}): string {
  return chart(history, options, {
    owner: 'tuningChart',
    shows: 'Tuning history',
    check: historyCheck,
    draw(trials, { width, height = 220, unit }) {
      if (trials.length === 0) return undefined;
      const losses = trials.map(({ loss }) => loss);
      const numbers = losses.map((_, i) => i + 1);
      let best = NaN;
      const bests = losses.map((loss) => (best = loss < best || Number.isNaN(best) ? loss : best));
      const extent = padded(extentOf(losses), 0.15);
      const dropped = losses.map((loss) => (Number.isNaN(loss) ? extent[1] : NaN));
      const points = (y: number[]) => thinCloud(numbers, y, 400).map((i) => [numbers[i], y[i]]);
      const marks = [
        line(thinLine(slicesOf(numbers, width / 2), numbers, bests), {
          stroke: INK,
          strokeWidth: 1,
          curve: 'step-after',
        }),
        dot(points(losses), { fill: BLUE, r: 3 }),
        dot(points(dropped), { fill: GREY, symbol: 'triangle', r: 3 }),
        dot([[losses.indexOf(best) + 1, best]], { fill: VERMILION, symbol: 'diamond', r: 5 }),
      ];
      const keys = legend(
        [
          { text: 'Tried', colour: BLUE, shape: 'circle' },
          losses.some(Number.isNaN) && { text: 'Given up early', colour: GREY, shape: 'triangle' },
          { text: 'Best so far', colour: INK, shape: 'line' },
          { text: 'Best', colour: VERMILION, shape: 'diamond' },
        ],
        width,
      );
      return stack(
        keys,
        panel({
          width,
          height,
          x: { title: 'Trial', extent: [0.5, trials.length + 0.5], kind: 'whole' },
          y: { title: withUnit('Mean error', unit), extent },
          marks,
          tips: points(losses).map(([trial, loss]) => [
            trial,
            loss,
            `Trial ${trial}: ${formatNumber(loss, 4)}`,
          ]),
        }),
      );
    },
  });
}
