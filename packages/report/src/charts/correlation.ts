import { check } from '@hm/core';
import { rect, text } from '@observablehq/plot';
import { format } from 'd3-format';
import { fields, requireLength, series, texts, verified, type Series } from '../checks.js';
import { GREY, ramp } from '../svg/colours.js';
import { stack } from '../svg/layout.js';
import { colourBar } from '../svg/legend.js';
import { panel, roomForNames } from '../svg/panel.js';
import { chart, type ChartOptions } from './chart.js';

/** A square of correlations, as `correlationMatrix` of `@hm/pipeline` gives it. */
export interface Correlations {
  names: readonly string[];
  values: readonly Series[];
}

export const correlationsCheck = verified(
  fields({ names: texts, values: check.array(series) }),
  ({ names, values }, path) => {
    for (const list of [values, ...values]) requireLength(list, names.length, `${path}.values`);
  },
);

export const MAX_CORRELATED = 41;

/** A cell this wide has room for its figure. */
const ROOMY = 32;

const twoDecimals = /* @__PURE__ */ format('.2f');

/** The correlation map of the first 41 columns. A pair without a correlation is grey. */
export function correlationChart(correlations: Correlations, options: ChartOptions = {}): string {
  return chart(correlations, options, {
    owner: 'correlationChart',
    shows: 'Correlation of each pair of columns',
    check: correlationsCheck,
    draw({ names: all, values }, settings) {
      const names = all.slice(0, MAX_CORRELATED);
      if (names.length === 0) return undefined;
      const { left, bottom } = roomForNames(names, settings.width);
      const side = Math.min(44, Math.floor((settings.width - left - 12) / names.length));
      const shade = ramp('BuRd', [-1, 1]);
      const cells = names.flatMap((_, y) =>
        names.map((_, x) => {
          const value = values[y][x];
          return {
            ...{ x, y, x1: x - 0.5, x2: x + 0.5, y1: y - 0.5, y2: y + 0.5 },
            fill: Number.isNaN(value) ? GREY : shade(value),
            ink: Math.abs(value) > 0.6 ? 'white' : 'black',
            figure: Number.isNaN(value) ? '' : twoDecimals(value),
          };
        }),
      );
      const colours = Array.from({ length: 21 }, (_, k) => shade(k / 10 - 1));
      return stack(
        colourBar('Correlation', colours, ['−1', '−0.5', '0', '0.5', '1'], settings.width),
        panel({
          width: settings.width,
          height: settings.height ?? side * names.length + bottom + 10,
          right: settings.width - left - side * names.length,
          x: { names },
          y: { names },
          marks: [
            rect(cells, { x1: 'x1', x2: 'x2', y1: 'y1', y2: 'y2', fill: 'fill', inset: 0.5 }),
            side >= ROOMY ? text(cells, { x: 'x', y: 'y', text: 'figure', fill: 'ink' }) : null,
          ],
        }),
      );
    },
  });
}
