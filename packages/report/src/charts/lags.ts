import { check } from '@hm/core';
import { dot, line, ruleY } from '@observablehq/plot';
import { amount, fields, requireLength, series, verified, type Series } from '../checks.js';
import { BLUE, GREY, INK, VERMILION } from '../svg/colours.js';
import { heading, stack } from '../svg/layout.js';
import { legend } from '../svg/legend.js';
import { panel } from '../svg/panel.js';
import { extentOf, padded } from '../svg/scales.js';
import { slicesOf, thinLine } from '../svg/thin.js';
import { formatNumber } from '../text/format.js';
import { chart, multiples, type ChartOptions } from './chart.js';

/** Each input's correlation with the target at each lag, as `findLags` of `@hm/pipeline` gives it. */
export interface LagCurves {
  lags: Series;
  /** What the lags count. @defaultValue 'Events' */
  lagUnit?: string;
  columns: readonly {
    name: string;
    lag: number;
    curve: Series;
    significant: boolean;
    /** What to add to this column's lags, such as its delay. */
    offset?: number;
  }[];
}

export const lagsCheck = verified(
  fields({
    lags: series,
    lagUnit: check.optional(check.string),
    columns: check.array(
      fields({
        name: check.string,
        lag: amount,
        curve: series,
        significant: check.boolean,
        offset: check.optional(amount),
      }),
    ),
  }),
  ({ lags, columns }, path) => {
    for (const { curve } of columns) requireLength(curve, lags.length, `each curve of ${path}`);
  },
);

const PEAKS = [
  {
    significant: true,
    text: 'Strongest, and clearly more than chance',
    colour: VERMILION,
    shape: 'diamond',
  },
  { significant: false, text: 'Strongest, but could be chance', colour: GREY, shape: 'circle' },
] as const;

/** The lag curves of the first 24 inputs, on one scale, each with its best lag marked. */
export function lagChart(search: LagCurves, options: ChartOptions = {}): string {
  return chart(search, options, {
    owner: 'lagChart',
    shows: 'Correlation with the target at each lag',
    check: lagsCheck,
    draw({ lags: plain, lagUnit = 'Events', columns }, { width, height = 170 }) {
      const y = {
        title: 'Correlation',
        extent: padded(
          extentOf(
            [0],
            columns.flatMap(({ curve }) => curve),
          ),
          0.08,
        ),
      };
      const panels = multiples(
        columns,
        width,
        ({ name, lag, curve, significant, offset = 0 }, width) => {
          const lags = plain.map((each) => each + offset);
          const points = thinLine(slicesOf(lags, width / 2), lags, curve);
          const { colour, shape } = PEAKS[significant ? 0 : 1];
          return stack(
            heading(name, width),
            panel({
              width,
              height,
              x: {
                title: `${lagUnit} earlier (strongest: ${formatNumber(lag + offset, 2)})`,
                extent: padded(extentOf(lags)),
                kind: lags.every(Number.isInteger) ? 'whole' : 'linear',
              },
              y,
              marks: [
                ruleY([0], { stroke: INK, strokeOpacity: 0.5 }),
                line(points, { stroke: BLUE }),
                dot([[lag + offset, curve[plain.indexOf(lag)]]], {
                  fill: colour,
                  symbol: shape,
                  r: 4,
                }),
              ],
              tips: points.map(([x, y]) => [
                x,
                y,
                `${formatNumber(x)} ${lagUnit.toLowerCase()} earlier: ${formatNumber(y, 2)}`,
              ]),
            }),
          );
        },
      );
      const keys = PEAKS.filter((peak) =>
        columns.some(({ significant }) => significant === peak.significant),
      );
      return panels && stack(legend(keys, width), panels);
    },
  });
}
