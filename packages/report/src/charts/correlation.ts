import { check } from '@hm/core';
import { rect, text } from '@observablehq/plot';
import { format } from 'd3-format';
import { fields, requireLength, series, texts, verified, type Series } from '../checks.js';
import { BLUE, GREY, VERMILION } from '../svg/colours.js';
import { roomForNames } from '../svg/frame.js';
import { stack } from '../svg/layout.js';
import { colourBar, type Shade } from '../svg/legend.js';
import { panel } from '../svg/panel.js';
import { clipped } from '../text/format.js';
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

export const twoDecimals = /* @__PURE__ */ format('.2f');

/** The page shows through a weak correlation, so the map suits a dark page too. */
function shadeOf(value: number): Required<Shade> {
  if (Number.isNaN(value)) return { fill: GREY, opacity: 0.4 };
  const opacity = Math.round(4 + 66 * Math.min(1, Math.abs(value))) / 100;
  return { fill: value < 0 ? BLUE : VERMILION, opacity };
}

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
      const cells = names.flatMap((_, y) =>
        names.map((_, x) => {
          const value = values[y][x];
          return {
            ...{ x, y, x1: x - 0.5, x2: x + 0.5, y1: y - 0.5, y2: y + 0.5 },
            ...shadeOf(value),
            figure: Number.isNaN(value) ? '' : twoDecimals(value),
          };
        }),
      );
      const colours = Array.from({ length: 21 }, (_, k) => shadeOf(k / 10 - 1));
      return stack(
        colourBar('Correlation', colours, ['−1', '−0.5', '0', '0.5', '1'], settings.width),
        panel({
          width: settings.width,
          height: settings.height ?? side * names.length + bottom + 10,
          right: settings.width - left - side * names.length,
          x: { names },
          y: { names },
          marks: [
            rect(cells, {
              x1: 'x1',
              x2: 'x2',
              y1: 'y1',
              y2: 'y2',
              fill: 'fill',
              fillOpacity: 'opacity',
              inset: 0.5,
            }),
            side >= ROOMY ? text(cells, { x: 'x', y: 'y', text: 'figure' }) : null,
          ],
          tips: cells.map(({ x, y, figure }) => [
            x,
            y,
            `${clipped(names[y], 30)} and ${clipped(names[x], 30)}: ${figure || 'none'}`,
          ]),
        }),
      );
    },
  });
}
