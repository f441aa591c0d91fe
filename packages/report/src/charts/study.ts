import { check } from '@hm/core';
import { dot, line } from '@observablehq/plot';
import { aligned, fields, series, type Series } from '../checks.js';
import { PALETTE } from '../svg/colours.js';
import { stack } from '../svg/layout.js';
import { DASH, legend, SYMBOL_NAMES } from '../svg/legend.js';
import { panel } from '../svg/panel.js';
import { extentOf, padded, type Scale } from '../svg/scales.js';
import { withUnit } from '../text/format.js';
import { chart, type ChartOptions } from './chart.js';

/** One configuration's mean absolute error at each value of the parameter. */
export interface StudyCurve {
  name: string;
  x: Series;
  /** Missing where the configuration could not run. */
  error: Series;
  /** A method to compare with, such as the moving average. It is dashed. */
  baseline?: boolean;
}

/** One panel of a parameter study, such as Figures 3, 4 and 7 in Díaz et al. 2020. */
export interface Study {
  /** What varies along the axis, such as `Window w (heats)`. */
  parameter: string;
  curves: readonly StudyCurve[];
}

const studyCheck = fields({
  parameter: check.string,
  curves: check.array(
    aligned(
      fields({
        name: check.string,
        x: series,
        error: series,
        baseline: check.optional(check.boolean),
      }),
      'x',
      'error',
    ),
  ),
});

/** Values that span more than this factor get a logarithmic axis. */
const WIDE = 30;

function parameterScale(title: string, values: number[]): Scale {
  const [min, max] = extentOf(values);
  if (min > 0 && max > WIDE * min) return { title, extent: [min / 1.15, max * 1.15], kind: 'log' };
  return {
    title,
    extent: padded([min, max]),
    kind: values.every(Number.isInteger) ? 'whole' : 'linear',
  };
}

/**
 * The error against one parameter, a curve for each configuration.
 *
 * @example
 * studyChart({ parameter: 'Window', curves: [{ name: 'MARS', x: [10, 100, 1000], error: [9, 7, 6] }] });
 */
export function studyChart(study: Study, options: ChartOptions = {}): string {
  return chart(study, options, {
    owner: 'studyChart',
    shows: 'Mean error against a parameter',
    check: studyCheck,
    draw({ parameter, curves }, { width, height = 320, unit }) {
      const drawn = curves.map(({ name, x, error, baseline }, k) => ({
        text: name,
        colour: PALETTE[k % PALETTE.length],
        shape: SYMBOL_NAMES[k % SYMBOL_NAMES.length],
        strokeDasharray: baseline ? DASH : undefined,
        points: x
          .map((value, i) => [value, error[i]])
          .filter((point) => !point.some(Number.isNaN))
          .sort(([a], [b]) => a - b),
      }));
      const [values, errors] = [0, 1].map((j) =>
        drawn.flatMap(({ points }) => points.map((point) => point[j])),
      );
      if (values.length === 0) return undefined;
      return stack(
        legend(drawn, width),
        panel({
          width,
          height,
          x: parameterScale(parameter, values),
          y: { title: withUnit('Mean error', unit), extent: padded(extentOf(errors)) },
          marks: drawn.map(({ points, colour, shape, strokeDasharray }) => [
            line(points, { stroke: colour, strokeDasharray }),
            dot(points, { fill: colour, symbol: shape, r: 3.2 }),
          ]),
        }),
      );
    },
  });
}
