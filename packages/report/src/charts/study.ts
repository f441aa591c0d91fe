import { check } from '@hm/core';
import { dot, line } from '@observablehq/plot';
import { amount, fields } from '../checks.js';
import { PALETTE } from '../svg/colours.js';
import { heading, stack } from '../svg/layout.js';
import { DASH, legend, SYMBOL_NAMES } from '../svg/legend.js';
import { panel } from '../svg/panel.js';
import { extentOf, padded, type Scale } from '../svg/scales.js';
import { withUnit } from '../text/format.js';
import { chart, type ChartOptions } from './chart.js';

/** One panel of a parameter study, such as Figures 3, 4 and 7 in Díaz et al. 2020. */
export interface StudyFigure {
  title?: string;
  /** What varies along the axis, such as `window, w`. */
  xLabel: string;
  /** @defaultValue 'linear' */
  xScale?: 'linear' | 'log';
  /** A curve for each method: its mean absolute error at each value that it could run with. */
  series: readonly { label: string; points: readonly { x: number; mae: number | null }[] }[];
}

const pointsCheck = check.array(fields({ x: amount, mae: amount }));

const figureCheck = fields({
  title: check.optional(check.string),
  xLabel: check.string,
  xScale: check.optional(check.oneOf('linear', 'log')),
  series: check.array(fields({ label: check.string, points: pointsCheck })),
});

function parameterScale(title: string, values: number[], isLog: boolean): Scale {
  const [min, max] = extentOf(values);
  if (isLog && min > 0) return { title, extent: [min / 1.15, max * 1.15], kind: 'log' };
  return {
    title,
    extent: padded([min, max]),
    kind: values.every(Number.isInteger) ? 'whole' : 'linear',
  };
}

/**
 * The error against one parameter, a curve for each method.
 *
 * @example
 * studyChart({ xLabel: 'window', series: [{ label: 'MARS', points: [{ x: 10, mae: 9 }, { x: 50, mae: 7 }] }] });
 */
export function studyChart(figure: StudyFigure, options: ChartOptions = {}): string {
  return chart(figure, options, {
    owner: 'studyChart',
    shows: 'Mean error against a parameter',
    check: figureCheck,
    draw({ title, xLabel, xScale, series }, { width, height = 320, unit }) {
      const curves = series.map(({ label, points }, k) => ({
        text: label,
        colour: PALETTE[k % PALETTE.length],
        shape: SYMBOL_NAMES[k % SYMBOL_NAMES.length],
        strokeDasharray: k < PALETTE.length ? undefined : DASH,
        points: points.filter(({ x, mae }) => !Number.isNaN(x + mae)).sort((a, b) => a.x - b.x),
      }));
      const all = curves.flatMap(({ points }) => points);
      if (all.length === 0) return undefined;
      return stack(
        ...(title === undefined ? [] : [heading(title, width)]),
        legend(curves, width),
        panel({
          width,
          height,
          x: parameterScale(
            xLabel,
            all.map(({ x }) => x),
            xScale === 'log',
          ),
          y: {
            title: withUnit('Mean error', unit),
            extent: padded(extentOf(all.map(({ mae }) => mae))),
          },
          marks: curves
            .toReversed()
            .map(({ points, colour, shape, strokeDasharray }) => [
              line(points, { x: 'x', y: 'mae', stroke: colour, strokeDasharray }),
              dot(points, { x: 'x', y: 'mae', fill: colour, symbol: shape, r: 3.2 }),
            ]),
        }),
      );
    },
  });
}
