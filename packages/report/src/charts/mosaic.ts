import { check, type Check } from '@hm/core';
import { contour, dot, identity, line, ruleX } from '@observablehq/plot';
import { nice, ticks } from 'd3-array';
import {
  aligned,
  amount,
  fields,
  requireLength,
  series,
  texts,
  verified,
  type Series,
} from '../checks.js';
import { BLUE, GREY, ramp } from '../svg/colours.js';
import { grid, stack, type Part } from '../svg/layout.js';
import { colourBar, DASH } from '../svg/legend.js';
import { panel } from '../svg/panel.js';
import { extentOf, padded, type Extent, type Scale } from '../svg/scales.js';
import { formatTick } from '../svg/ticks.js';
import { clipped, formatNumber } from '../text/format.js';
import { chart, multiples, type ChartOptions } from './chart.js';

/** The values that an input runs through, and the one that it is otherwise held at. */
export interface InputAxis {
  variable: string;
  /** Rising numbers, or a category's levels. A surface's numbers are evenly spaced. */
  values: Series | readonly string[];
  at?: number | string | null;
}

/** The prediction along one input, as `responseCurves` of `@hm/mars` gives it. */
export interface Curve extends InputAxis {
  predicted: Series;
}

/** The prediction over two inputs, a row for each value of `y`, as `responseSurfaces` gives it. */
export interface Surface {
  x: InputAxis;
  y: InputAxis;
  predicted: readonly Series[];
}

/** The parts of Figure 6 in Díaz et al. 2020. */
export interface Mosaic {
  curves: readonly Curve[];
  surfaces: readonly Surface[];
  /** Surfaces about one event. They go below the diagonal, and `surfaces` above it. */
  around?: readonly Surface[];
  /** The predictions that the axes and colours span. Fix it to compare models. @defaultValue all that are drawn */
  range?: readonly [number, number];
}

const axisFields = {
  variable: check.string,
  values: ((value, path) =>
    typeof check.list()(value, path)[0] === 'string'
      ? texts(value, path)
      : series(value, path)) as Check<number[] | string[]>,
  at: check.optional<number | string>((value, path) =>
    typeof value === 'string' ? value : amount(value, path),
  ),
};
const axisCheck = fields(axisFields);
const curvesCheck = check.array(
  aligned(fields({ ...axisFields, predicted: series }), 'values', 'predicted'),
);
const surfacesCheck = check.array(
  verified(
    fields({ x: axisCheck, y: axisCheck, predicted: check.array(series) }),
    ({ x, y, predicted }, path) => {
      requireLength(predicted, y.values.length, `${path}.predicted`);
      for (const row of predicted) requireLength(row, x.values.length, `each of ${path}.predicted`);
    },
  ),
);

const mosaicCheck = fields({
  curves: curvesCheck,
  surfaces: surfacesCheck,
  around: check.optional(surfacesCheck),
  range: check.optional(check.array(check.number(), 2)),
});

type Axis = ReturnType<typeof axisCheck>;
type CheckedCurve = ReturnType<typeof curvesCheck>[number];
type CheckedSurface = ReturnType<typeof surfacesCheck>[number];

const isLevels = (values: number[] | string[]): values is string[] => typeof values[0] === 'string';

/** Where the input is held, along its axis. */
function heldAt({ values, at }: Axis): number {
  if (!isLevels(values)) return typeof at === 'number' ? at : NaN;
  return typeof at === 'string' && values.includes(at) ? values.indexOf(at) : NaN;
}

/** The mosaic shows one input for each this many pixels of its width. */
export const MOSAIC_CELL = 180;

const MARGINS = { left: 74, bottom: 54, right: 14 };

function curvePanel(curve: CheckedCurve, y: Scale, width: number, height: number): Part {
  const { variable: title, values, predicted } = curve;
  const points = predicted.map((value, i) => [isLevels(values) ? i : values[i], value]);
  return panel({
    width,
    height,
    ...MARGINS,
    x: isLevels(values) ? { title, names: values } : { title, extent: extentOf(values) },
    y,
    marks: [
      ruleX([heldAt(curve)], { stroke: GREY, strokeDasharray: DASH }),
      isLevels(values)
        ? dot(points, { fill: BLUE, r: 3.5 })
        : line(points, { stroke: BLUE, strokeWidth: 2.2 }),
    ],
    tips: points.map(([x, y], i) => [
      x,
      y,
      `At ${isLevels(values) ? clipped(values[i], 40) : formatNumber(x, 4)}: ${formatNumber(y, 4)}`,
    ]),
  });
}

/**
 * An axis as cells of equal width, each with the place of its value. A level fills several, so that
 * contours step from one level to the next.
 */
function cellsOf({ variable: title, values }: Axis): {
  scale: Scale;
  ends: Extent;
  places: number[];
} {
  const places = [...values.keys()];
  if (isLevels(values)) {
    const repeated = places.flatMap((place) =>
      new Array<number>(Math.ceil(40 / places.length)).fill(place),
    );
    return { scale: { title, names: values }, ends: [-0.5, places.length - 0.5], places: repeated };
  }
  const ends = padded(extentOf(values), 0.5 / Math.max(1, places.length - 1));
  return { scale: { title, extent: ends }, ends, places };
}

/** Bands of equal width that cover a range: their edges and their colours. */
function bandsOf(extent: Extent) {
  const edges = ticks(...nice(...extent, 12), 12);
  const shade = ramp('viridis', [0, edges.length - 2]);
  return { edges, colours: edges.slice(1).map((_, k) => shade(k)) };
}

function surfacePanel(
  surface: CheckedSurface,
  bands: ReturnType<typeof bandsOf>,
  width: number,
  height: number,
): Part {
  const [across, up] = [surface.x, surface.y].map(cellsOf);
  const thresholds = bands.edges.slice(0, -1);
  const heights = up.places.flatMap((i) =>
    across.places.map((j) => Math.max(thresholds[0], surface.predicted[i][j])),
  );
  const [[x1, x2], [y1, y2]] = [across.ends, up.ends];
  const fill = ({ value }: { value: number }): string => bands.colours[thresholds.indexOf(value)];
  const size = { width: across.places.length, height: up.places.length };
  return panel({
    width,
    height,
    ...MARGINS,
    x: across.scale,
    y: up.scale,
    marks: [
      heights.length > 0
        ? contour(heights, { ...size, x1, x2, y1, y2, value: identity, thresholds, fill })
        : null,
      dot([[heldAt(surface.x), heldAt(surface.y)]], {
        fill: 'white',
        stroke: 'black',
        strokeWidth: 1,
        r: 3.5,
      }),
    ],
  });
}

/** The surface with one input across and another up, turned if it was given the other way. */
function surfaceOf(
  surfaces: CheckedSurface[],
  across: string,
  up: string,
): CheckedSurface | undefined {
  const find = (first: string, second: string) =>
    surfaces.find(({ x, y }) => x.variable === first && y.variable === second);
  const turned = find(up, across);
  return (
    find(across, up) ??
    (turned && {
      x: turned.y,
      y: turned.x,
      predicted: [...turned.x.values.keys()].map((j) => turned.predicted.map((row) => row[j])),
    })
  );
}

/**
 * A model's curves on the diagonal and its surfaces for each pair of inputs beside them. It shows
 * the first of `curves`: one for each 180 pixels of `width`.
 *
 * @example
 * mosaicChart({ curves: responseCurves(mars), surfaces: responseSurfaces(mars) }, { name: 'Si' });
 */
export function mosaicChart(mosaic: Mosaic, options: ChartOptions = {}): string {
  return chart(
    mosaic,
    { name: 'Prediction', ...options },
    {
      owner: 'mosaicChart',
      shows: 'Curves and surfaces of the model',
      check: mosaicCheck,
      draw({ curves: all, surfaces, around, range }, settings) {
        const curves = all.slice(0, Math.floor(settings.width / MOSAIC_CELL));
        if (curves.length === 0) return undefined;
        const width = Math.min(360, Math.floor(settings.width / curves.length));
        const { height = Math.round(0.9 * width), title } = settings;
        const [above, below] = around ? [surfaces, around] : [[], surfaces];
        const cells = curves.flatMap((up, i) =>
          curves.map((across, j) =>
            i === j ? up : surfaceOf(i < j ? above : below, across.variable, up.variable),
          ),
        );
        const extent = extentOf(range ?? cells.flatMap((cell) => cell?.predicted.flat() ?? []));
        const bands = bandsOf(extent);
        const y = {
          title,
          extent: padded(extentOf(range ?? curves.flatMap(({ predicted }) => predicted))),
        };
        const panels = cells.map((cell) => {
          if (!cell) return { width, height, body: false as const };
          return 'x' in cell
            ? surfacePanel(cell, bands, width, height)
            : curvePanel(cell, y, width, height);
        });
        const drawn = grid(panels, curves.length);
        if (curves.length === 1) return drawn;
        return stack(
          colourBar(
            title,
            bands.colours.map((fill) => ({ fill })),
            bands.edges.map(formatTick),
            settings.width,
          ),
          drawn,
        );
      },
    },
  );
}

/** The prediction along each of the first 24 inputs, on one scale: the mosaic's diagonal alone. */
export function curvesChart(curves: readonly Curve[], options: ChartOptions = {}): string {
  return chart(
    curves,
    { name: 'Prediction', ...options },
    {
      owner: 'curvesChart',
      shows: 'Curves of the model',
      check: curvesCheck,
      draw(all, { width, height = 200, title }) {
        const y = { title, extent: padded(extentOf(all.flatMap(({ predicted }) => predicted))) };
        return multiples(all, width, (curve, width) => curvePanel(curve, y, width, height));
      },
    },
  );
}
