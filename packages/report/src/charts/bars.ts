import { check } from '@hm/core';
import { rect, ruleX, text } from '@observablehq/plot';
import { amount, fields } from '../checks.js';
import { BLUE, GREY, INK, SKY } from '../svg/colours.js';
import { LINE_HEIGHT, textWidth } from '../svg/labels.js';
import { stack, type Part } from '../svg/layout.js';
import { legend } from '../svg/legend.js';
import { panel } from '../svg/panel.js';
import { extentOf } from '../svg/scales.js';
import { formatNumber, formatPercent, withUnit } from '../text/format.js';
import { chart, type ChartOptions, type Settings } from './chart.js';

/** One bar. */
export interface Bar {
  name: string;
  value: number;
}

const MAX_BARS = 30;

const barsCheck = check.array(fields({ name: check.string, value: amount }));

/** Level bars, each with its figure at its end. */
function barPanel(
  all: readonly (Bar & { colour?: string })[],
  { width, height, title }: Settings,
  kind: 'linear' | 'whole' | 'percent' = 'linear',
): Part | undefined {
  const format = kind === 'percent' ? formatPercent : formatNumber;
  const bars = all
    .filter(({ value }) => !Number.isNaN(value))
    .slice(0, MAX_BARS)
    .map(({ name, value, colour = BLUE }, y) => ({
      name,
      value,
      colour,
      y,
      figure: format(value),
    }));
  if (bars.length === 0) return undefined;
  const values = bars.map(({ value }) => value);
  type Placed = (typeof bars)[number];
  return panel({
    width,
    height: height ?? 38 + LINE_HEIGHT + 23 * bars.length,
    x: { title, kind, extent: values.some(Boolean) ? extentOf([0], values) : [0, 1] },
    y: { names: bars.map(({ name }) => name) },
    right: Math.max(...bars.map(({ figure }) => textWidth(figure))) + 12,
    marks: [
      rect(bars, {
        x1: 0,
        x2: 'value',
        y1: ({ y }: Placed) => y - 0.35,
        y2: ({ y }: Placed) => y + 0.35,
        fill: 'colour',
      }),
      ruleX([0], { stroke: INK, strokeOpacity: 0.5 }),
      text(bars, {
        x: ({ value }: Placed) => Math.max(0, value),
        y: 'y',
        text: 'figure',
        textAnchor: 'start',
        dx: 5,
      }),
    ],
  });
}

const largestFirst = (bars: Bar[]): Bar[] =>
  bars.filter(({ value }) => !Number.isNaN(value)).sort((a, b) => b.value - a.value);

/**
 * The 30 most important inputs, the first at the top. `name` says what the values measure.
 *
 * @example
 * importanceChart([{ name: 'wind', value: 0.6 }, { name: 'coke', value: 0.4 }], { name: 'Gain' });
 */
export function importanceChart(inputs: readonly Bar[], options: ChartOptions = {}): string {
  return chart(
    inputs,
    { name: 'Importance', ...options },
    {
      owner: 'importanceChart',
      shows: 'Inputs by importance',
      check: barsCheck,
      draw: (bars, settings) => barPanel(largestFirst(bars), settings),
    },
  );
}

/** Up to 30 shares from 0 to 1, as percentages in the order given: match rates, or missing cells. */
export function shareChart(shares: readonly Bar[], options: ChartOptions = {}): string {
  return chart(
    shares,
    { name: 'Share', ...options },
    {
      owner: 'shareChart',
      shows: 'Shares',
      check: barsCheck,
      draw: (bars, settings) => barPanel(bars, settings, 'percent'),
    },
  );
}

/** Up to 30 counts in the order given: the funnel from all columns to the inputs, or a category's levels. */
export function countChart(counts: readonly Bar[], options: ChartOptions = {}): string {
  return chart(
    counts,
    { name: 'Count', ...options },
    {
      owner: 'countChart',
      shows: 'Counts',
      check: barsCheck,
      draw: (bars, settings) => barPanel(bars, settings, 'whole'),
    },
  );
}

/** A way to forecast, with its mean absolute error as `value`. */
export interface Contender extends Bar {
  /** @defaultValue 'learner' */
  role?: 'model' | 'learner' | 'baseline';
}

const contendersCheck = check.array(
  fields({
    name: check.string,
    value: amount,
    role: check.optional(check.oneOf('model', 'learner', 'baseline')),
  }),
);

const ROLES = {
  model: { text: 'The model', colour: BLUE, shape: 'area' },
  learner: { text: 'One method alone', colour: SKY, shape: 'area' },
  baseline: { text: 'Without a model', colour: GREY, shape: 'area' },
} as const;

/** The errors of the model, its learners and the baselines, the best at the top. */
export function learnersChart(
  contenders: readonly Contender[],
  options: ChartOptions = {},
): string {
  return chart(contenders, options, {
    owner: 'learnersChart',
    shows: 'Mean error of each method',
    check: contendersCheck,
    draw(all, settings) {
      const bars = all.map((bar) => ({ ...bar, colour: ROLES[bar.role ?? 'learner'].colour }));
      const title = `${withUnit('Mean error', settings.unit)}: shorter is better`;
      const drawn = barPanel(largestFirst(bars).reverse(), { ...settings, title });
      const keys = Object.values(ROLES).filter((key) =>
        bars.some((bar) => bar.colour === key.colour),
      );
      return drawn && stack(legend(keys, settings.width), drawn);
    },
  });
}
