import { toDigits } from '@hm/core';
import { descriptionOf, settingsOf, type ChartOptions, type TimeRecipe } from '../charts/chart.js';
import { nothing, toSvg } from '../svg/layout.js';
import { extentOf } from '../svg/scales.js';
import { slicesOf, extremesOf } from '../svg/thin.js';
import {
  drawTimeline,
  seriesOf,
  thinFlags,
  withRows,
  type Layer,
  type Timeline,
} from '../svg/timeline.js';
import { clipped } from '../text/format.js';
import { Markup, markup, type Content } from '../text/markup.js';
import { topic } from './blocks.js';
import { NARROW, WIDE } from './style.js';

/** Gives a chart's SVG, in which all text is escaped already. */
type Draw = (width: number) => string;

/** A chart under its title and a line on how to read it. */
export const figure = (title: string, text: string, chart: Content): Markup =>
  markup`<figure><figcaption>${topic(title, text)}</figcaption>${chart}</figure>\n`;

const drawings = (draw: Draw, isWide: boolean): Content => [
  isWide && markup`<div class="wide">${new Markup(draw(WIDE))}</div>`,
  markup`<div class="narrow">${new Markup(draw(NARROW))}</div>`,
];

/** A chart across the page. It is drawn twice, and the style sheet shows the one that fits. */
export const wide = (draw: Draw): Markup =>
  markup`<div class="chart">${drawings(draw, true)}</div>`;

/** A chart that takes half the page, or the whole of a phone. */
export const narrow = (draw: Draw): Markup =>
  markup`<div class="chart">${drawings(draw, false)}</div>`;

/** At most about `limit` of a timeline's times: those of each series' extremes in each stretch. */
function thinned(timeline: Timeline, limit: number): Timeline {
  const { times, layers } = timeline;
  if (times.length <= limit) return timeline;
  const series = layers.flatMap(seriesOf);
  const rows = slicesOf(times, limit / (2 * series.length)).flatMap((slice) =>
    [...new Set(series.flatMap((values) => extremesOf(slice, values)))].sort((a, b) => a - b),
  );
  const fewer = layers.map((layer) =>
    layer.kind === 'flags' ? { ...layer, points: thinFlags(layer.points, limit / 10) } : layer,
  );
  return withRows({ ...timeline, layers: fewer }, rows);
}

/** A timeline as JSON, with four digits of each value, and more where a series varies little. */
function packed({ layers, title, ...rest }: Timeline): string {
  const short = (values: number[]): number[] => {
    const [min, max] = extentOf(values);
    const digits = 4 + Math.max(0, Math.floor(Math.log10(Math.max(-min, max) / (max - min))));
    return values.map((value) => toDigits(value, digits));
  };
  const shortened = (layer: Layer): Layer => {
    if (layer.kind === 'band') return { ...layer, low: short(layer.low), high: short(layer.high) };
    if (layer.kind === 'flags') {
      return { ...layer, points: layer.points.map(([time, value]) => [time, toDigits(value, 6)]) };
    }
    return 'values' in layer ? { ...layer, values: short(layer.values) } : layer;
  };
  return JSON.stringify({ ...rest, title: clipped(title, 400), layers: layers.map(shortened) });
}

interface Zooming extends ChartOptions {
  isWide?: boolean;
  /** How many times the page holds for its script. */
  limit?: number;
  /** What to draw on top. */
  layers?: Layer[];
}

/** A chart over time, with the data from which `script/zoom.ts` draws any part of it. */
export function zoomable<T>(recipe: TimeRecipe<T>, data: unknown, zooming: Zooming): Markup {
  const { isWide = true, limit = 4000, layers = [], ...options } = zooming;
  const description = descriptionOf(recipe.shows, options);
  const own = recipe.timeline(recipe.check(data, 'data'), settingsOf(options));
  if (!own) return narrow((width) => toSvg(nothing(width), description));
  const timeline = thinned({ ...own, layers: [...own.layers, ...layers] }, limit);
  const draw: Draw = (width) => toSvg(drawTimeline(timeline, width), description);
  return markup`<div class="chart" data-timeline="${packed(timeline)}">${drawings(draw, isWide)}</div>`;
}
