import { check } from '@hm/core';
import { areaY, dot, line, rect, ruleX, ruleY, text, type Markish } from '@observablehq/plot';
import { aligned, amount, fields, series, type Series } from '../checks.js';
import { BLUE, GREY, INK, VERMILION } from '../svg/colours.js';
import { stack } from '../svg/layout.js';
import { DASH, legend } from '../svg/legend.js';
import { panel, type Tip } from '../svg/panel.js';
import { extentOf, fromZero, padded } from '../svg/scales.js';
import { formatNumber, withUnit } from '../text/format.js';
import { chart, multiples, timeChart, type ChartOptions, type TimeRecipe } from './chart.js';
import { forecastsCheck, timesOf, type CheckedForecasts, type Forecasts } from './forecast.js';

/** A box plot and a density curve, as `analyseErrors` of `@hm/pipeline` gives them. */
export interface Spread {
  lowerWhisker: number;
  lowerQuartile: number;
  median: number;
  upperQuartile: number;
  upperWhisker: number;
  outliers: Series;
  density: { x: Series; y: Series } | null;
}

/** A column where errors were large, and where they were small. */
export interface ErrorContrast {
  name: string;
  unit?: string;
  large: Spread | null;
  small: Spread | null;
}

const spreadCheck = fields({
  lowerWhisker: amount,
  lowerQuartile: amount,
  median: amount,
  upperQuartile: amount,
  upperWhisker: amount,
  outliers: series,
  density: check.nullable(aligned(fields({ x: series, y: series }), 'x', 'y')),
});

export const contrastCheck = fields({
  name: check.string,
  unit: check.optional(check.string),
  large: check.nullable(spreadCheck),
  small: check.nullable(spreadCheck),
});

export const contrastsCheck = check.array(contrastCheck);

const SIZES = [
  { size: 'small', text: 'Small errors', colour: BLUE, shape: 'line', y: -0.17 },
  { size: 'large', text: 'Large errors', colour: VERMILION, shape: 'dash', y: -0.42 },
] as const;

/** A density that is 1 at `peak`, over a box at `y`. */
function spreadMarks(
  spread: ReturnType<typeof spreadCheck>,
  kind: (typeof SIZES)[number],
  peak: number,
): Markish {
  const { lowerWhisker, lowerQuartile, median, upperQuartile, upperWhisker, outliers, density } =
    spread;
  const { colour: stroke, shape, y } = kind;
  const curve = density?.x.map((x, i) => [x, density.y[i] / peak]) ?? [];
  const [y1, y2] = [y - 0.08, y + 0.08];
  const strokeDasharray = shape === 'dash' ? DASH : undefined;
  return [
    areaY(curve, { x: '0', y: '1', fill: stroke, fillOpacity: 0.12 }),
    line(curve, { stroke, strokeDasharray }),
    ruleY(
      [
        [lowerWhisker, lowerQuartile],
        [upperQuartile, upperWhisker],
      ],
      { y, x1: '0', x2: '1', stroke },
    ),
    rect([0], {
      x1: lowerQuartile,
      x2: upperQuartile,
      y1,
      y2,
      stroke,
      fill: stroke,
      fillOpacity: 0.25,
    }),
    ruleX([median], { y1, y2, stroke, strokeWidth: 2 }),
    dot(
      outliers.map((value) => [value, y]),
      { fill: stroke, fillOpacity: 0.6, r: 1.5 },
    ),
  ];
}

/** Box and density plots of each column, for large errors against small ones. */
export function contrastChart(
  columns: readonly ErrorContrast[],
  options: ChartOptions = {},
): string {
  return chart(columns, options, {
    owner: 'contrastChart',
    shows: 'Values at large and at small errors',
    check: contrastsCheck,
    draw(all, { width, height = 190 }) {
      const present = all.filter(({ large, small }) => large ?? small);
      const panels = multiples(present, width, (column, width) => {
        const spreads = [column.small, column.large].filter((spread) => spread !== null);
        const peak = extentOf([0], ...spreads.map(({ density }) => density?.y ?? []))[1];
        const reach = spreads.flatMap((s) => [
          [s.lowerWhisker, s.upperWhisker],
          s.outliers,
          s.density?.x ?? [],
        ]);
        return panel({
          width,
          height,
          bottom: 54,
          x: {
            title: withUnit(column.name, column.unit),
            extent: padded(extentOf(...reach), 0.02),
          },
          y: { title: 'How often', extent: [-0.58, 1.02], kind: 'bare' },
          marks: SIZES.map((kind) => {
            const spread = column[kind.size];
            return spread && spreadMarks(spread, kind, peak);
          }),
          tips: SIZES.flatMap(({ size, text, y }): Tip[] => {
            const spread = column[size];
            if (!spread) return [];
            const [low, middle, high] = [
              spread.lowerQuartile,
              spread.median,
              spread.upperQuartile,
            ].map((value) => formatNumber(value, 4));
            return [[spread.median, y, `${text}: median ${middle}, middle half ${low} to ${high}`]];
          }),
        });
      });
      return panels && stack(legend(SIZES, width), panels);
    },
  });
}

export const CLUSTERING: TimeRecipe<CheckedForecasts & { threshold: number }> = {
  owner: 'clusteringChart',
  shows: 'Large errors over time',
  check: (value, path) => ({
    ...forecastsCheck(value, path),
    ...fields({ threshold: amount })(value, path),
  }),
  timeline(data, settings) {
    const { actual, predicted, threshold } = data;
    const { height = 220, unit } = settings;
    if (actual.length === 0) return undefined;
    const sizes = actual.map((value, i) => Math.abs(predicted[i] - value));
    const [large, small] = [true, false].map((isLarge) =>
      sizes.map((size) => (size > threshold === isLarge ? size : NaN)),
    );
    const text = `Large from ${formatNumber(threshold)} ${unit ?? ''}`.trim();
    return {
      ...timesOf(data, settings),
      title: withUnit('Size of the error', unit),
      height,
      isFromZero: true,
      layers: [
        { kind: 'stems', text: 'Large error', colour: VERMILION, values: large, hasDots: true },
        { kind: 'stems', text: 'Small error', colour: GREY, values: small },
        { kind: 'levels', text, colour: INK, at: threshold >= 0 ? [threshold] : [] },
      ],
    };
  },
};

/** The size of each error over time, with those above `threshold` marked, to show whether they cluster. */
export function clusteringChart(
  errors: Forecasts & { threshold: number },
  options: ChartOptions = {},
): string {
  return timeChart(errors, options, CLUSTERING);
}

/** Events whose target had lately moved by about `variability` a step, and their mean error. */
export interface VariabilityGroup {
  variability: number;
  mae: number;
}

export const groupsCheck = check.array(fields({ variability: amount, mae: amount }));

/** The mean error against how much the target had been moving. */
export function variabilityChart(
  groups: readonly VariabilityGroup[],
  options: ChartOptions = {},
): string {
  return chart(groups, options, {
    owner: 'variabilityChart',
    shows: 'Mean error against recent movement',
    check: groupsCheck,
    draw(all, { width, height = 240, unit }) {
      if (all.length === 0) return undefined;
      const at = { x: 'variability', y: 'mae' };
      const [, top] = fromZero(all.map(({ mae }) => mae));
      const moves = padded(extentOf(all.map(({ variability }) => variability)), 0.08);
      return panel({
        width,
        height,
        x: {
          title: withUnit('Recent movement: mean change from one event to the next', unit),
          extent: moves,
        },
        y: { title: withUnit('Mean error', unit), extent: [0, 1.1 * top] },
        marks: [
          line(all, { ...at, stroke: BLUE, strokeWidth: 2 }),
          dot(all, { ...at, fill: BLUE, r: 4 }),
          text([all[0], all[all.length - 1]], {
            ...at,
            text: ({ mae }: VariabilityGroup) => formatNumber(mae),
            dy: -13,
          }),
        ],
        tips: all.map(({ variability, mae }) => [
          variability,
          mae,
          `Movement ${formatNumber(variability)}: mean error ${formatNumber(mae)}`,
        ]),
      });
    },
  });
}
