import { check } from '@hm/core';
import { dot, ruleX, ruleY } from '@observablehq/plot';
import { aligned, fields, series, type Series } from '../checks.js';
import { BLUE, GREY, INK, ramp } from '../svg/colours.js';
import { stack } from '../svg/layout.js';
import { colourBar } from '../svg/legend.js';
import { panel } from '../svg/panel.js';
import { extentOf, padded, type Extent } from '../svg/scales.js';
import { thinCloud, type Point } from '../svg/thin.js';
import { formatNumber, formatSigned, withUnit } from '../text/format.js';
import { chart, multiples, type ChartOptions } from './chart.js';

/** An input's value at some events, and what it added to each forecast: its SHAP value, for trees. */
export interface Contributions {
  name: string;
  unit?: string;
  values?: Series;
  contributions?: Series;
}

export const contributionFields = {
  name: check.string,
  unit: check.optional(check.string),
  values: check.optional(series),
  contributions: check.optional(series),
};

const inputsCheck = check.array(aligned(fields(contributionFields), 'values', 'contributions'));

/** A row of the summary has a dot for every two pixels, and a panel of its own this many. */
const MAX_DOTS = 300;
const SHADES = 9;
const SWARM_BINS = 120;

/** Each value's shade, by its rank, so that an outlier does not wash the others out. */
function shadesOf(values: number[]): number[] {
  const sorted = values.filter((value) => !Number.isNaN(value)).sort((a, b) => a - b);
  const cuts = Array.from(
    { length: SHADES - 1 },
    (_, k) => sorted[Math.floor(((k + 1) * sorted.length) / SHADES)],
  );
  return values.map((value) =>
    Math.round(cuts.reduce((shade, cut) => shade + (Math.sign(value - cut) + 1) / 2, 0)),
  );
}

/** Offsets within ±0.4 that pile equal values up on both sides of a line. */
function swarm(values: number[], [min, max]: Extent): number[] {
  const piles = new Map<number, number>();
  const places = values.map((value) => {
    const bin = Math.round((SWARM_BINS * (value - min)) / (max - min));
    const place = piles.get(bin) ?? 0;
    piles.set(bin, place + 1);
    return Math.ceil(place / 2) * (place % 2 ? 1 : -1);
  });
  const step = 0.4 / Math.max(6, ...places);
  return places.map((place) => place * step);
}

/** The SHAP summary of the first 20 inputs: a dot an event, placed by its effect and coloured by its value. */
export function shapSummaryChart(
  inputs: readonly Contributions[],
  options: ChartOptions = {},
): string {
  return chart(inputs, options, {
    owner: 'shapSummaryChart',
    shows: 'Effect of each input on each forecast',
    check: inputsCheck,
    draw(all, { width, height, unit }) {
      const shown = all.filter(({ contributions }) => contributions?.length).slice(0, 20);
      if (shown.length === 0) return undefined;
      const extent = padded(extentOf([0], ...shown.map(({ contributions = [] }) => contributions)));
      // Without its ends, which fade into a dark page and into a white one.
      const shade = ramp('viridis', [-2.5, SHADES - 0.4]);
      const colours = Array.from({ length: SHADES }, (_, k) => shade(k));
      const dots = shown.flatMap(({ values = [], contributions = [] }, y) => {
        const rows = thinCloud(contributions, contributions, width / 2);
        const offsets = swarm(
          rows.map((row) => contributions[row]),
          extent,
        );
        const shades = shadesOf(rows.map((row) => values.at(row) ?? NaN));
        return rows.map((row, k) => ({
          x: contributions[row],
          y: y + offsets[k],
          fill: Number.isNaN(shades[k]) ? GREY : colours[shades[k]],
        }));
      });
      return stack(
        colourBar(
          'The input’s value (grey: none)',
          colours.map((fill) => ({ fill })),
          ['low', 'high'],
          width,
        ),
        panel({
          width,
          height: height ?? 52 + 30 * shown.length,
          x: { title: withUnit('Effect on the forecast', unit), extent },
          y: { names: shown.map(({ name }) => name) },
          marks: [
            ruleX([0], { stroke: INK, strokeOpacity: 0.5 }),
            dot(dots, { x: 'x', y: 'y', fill: 'fill', r: 1.9 }),
          ],
        }),
      );
    },
  });
}

/** SHAP dependence: each input's effect against its value, each on a scale of its own. */
export function dependenceChart(
  inputs: readonly Contributions[],
  options: ChartOptions = {},
): string {
  return chart(inputs, options, {
    owner: 'dependenceChart',
    shows: 'Effect of each input against its value',
    check: inputsCheck,
    draw(all, { width, height = 200, unit }) {
      const clouds = all.flatMap(({ name, unit, values = [], contributions = [] }) => {
        const rows = thinCloud(values, contributions, MAX_DOTS);
        const points = rows.map((row): Point => [values[row], contributions[row]]);
        return points.length > 0 ? { title: withUnit(name, unit), points } : [];
      });
      return multiples(clouds, width, ({ title, points }, width) =>
        panel({
          width,
          height,
          bottom: 54,
          x: { title, extent: padded(extentOf(points.map(([value]) => value))) },
          y: {
            title: withUnit('Effect', unit),
            extent: padded(
              extentOf(
                [0],
                points.map(([, effect]) => effect),
              ),
            ),
          },
          marks: [
            ruleY([0], { stroke: INK, strokeOpacity: 0.5 }),
            dot(points, { fill: BLUE, fillOpacity: 0.6, r: 1.8 }),
          ],
          tips: points
            .toSorted(([a], [b]) => a - b)
            .map(([value, effect]) => [
              value,
              effect,
              `At ${formatNumber(value, 4)}: ${formatSigned(effect)}`,
            ]),
        }),
      );
    },
  });
}
