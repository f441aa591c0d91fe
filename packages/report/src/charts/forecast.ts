import { check } from '@hm/core';
import { dot, line } from '@observablehq/plot';
import { aligned, amount, fields, series, texts, type Series } from '../checks.js';
import { BLUE, GREY, INK, ORANGE, SKY, VERMILION } from '../svg/colours.js';
import { stack } from '../svg/layout.js';
import { DASH, legend } from '../svg/legend.js';
import { panel, type Tip } from '../svg/panel.js';
import { extentOf, onClock, padded, type Timing } from '../svg/scales.js';
import { thinCloud, type Point } from '../svg/thin.js';
import type { Layer } from '../svg/timeline.js';
import { formatNumber, formatPercent, withUnit } from '../text/format.js';
import { chart, timeChart, type ChartOptions, type TimeRecipe } from './chart.js';

/** Forecasts beside what happened, one place an event. An evaluation's `test.predictions` fits. */
export interface Forecasts {
  actual: Series;
  predicted: Series;
  /** Without times, events are drawn in their order. */
  time?: Series;
  /** The band about the forecast. */
  lower?: Series;
  upper?: Series;
  /** The share of events that the band should hold, for the legend. */
  level?: number;
  /** The last value that was known at each forecast. */
  last?: Series;
  /** Events that are `degraded` or `abstained` are marked. */
  status?: readonly string[];
  /** Limits that the result should keep within, drawn as dashed lines. */
  spec?: { min?: number; max?: number };
}

export const specCheck = check.optional(
  fields({ min: check.optional(amount), max: check.optional(amount) }),
);

export const forecastsCheck = aligned(
  fields({
    actual: series,
    predicted: series,
    time: check.optional(series),
    lower: check.optional(series),
    upper: check.optional(series),
    level: check.optional(amount),
    last: check.optional(series),
    status: check.optional(texts),
    spec: specCheck,
  }),
  'actual',
  'predicted',
  'time',
  'lower',
  'upper',
  'last',
  'status',
);

export type CheckedForecasts = ReturnType<typeof forecastsCheck>;

/** The events' places along the time axis, and what those are. */
export function timesOf(
  { time, actual }: Pick<CheckedForecasts, 'time' | 'actual'>,
  { clock, timeZone }: Timing,
) {
  const timing: Timing = time ? { clock, timeZone } : { clock: 'row' };
  return { ...timing, times: onClock(timing, time ?? [...actual.keys()]) };
}

const STATUSES = [
  { status: 'degraded', text: 'Forecast with doubts', colour: ORANGE, shape: 'circle' },
  {
    status: 'abstained',
    text: 'No forecast: last value used',
    colour: VERMILION,
    shape: 'triangle',
  },
] as const;

export const FORECAST: TimeRecipe<CheckedForecasts> = {
  owner: 'forecastChart',
  shows: 'Forecast against actual over time',
  check: forecastsCheck,
  timeline(data, settings) {
    const { actual, predicted, lower, upper, level, status = [], spec } = data;
    if (actual.length === 0) return undefined;
    const axis = timesOf(data, settings);
    const layers: Layer[] = [
      { kind: 'line', text: 'Forecast', colour: BLUE, values: predicted, weight: 1.2 },
      { kind: 'line', text: 'Actual', colour: INK, values: actual, weight: 0.8, hasDots: true },
    ];
    if (lower && upper) {
      const text = level === undefined ? 'Expected range' : `${formatPercent(level)} range`;
      layers.push({ kind: 'band', text, colour: SKY, low: lower, high: upper });
    }
    const limits = [spec?.min ?? NaN, spec?.max ?? NaN].filter(Number.isFinite);
    if (limits.length > 0) layers.push({ kind: 'levels', text: 'Spec', colour: GREY, at: limits });
    for (const { status: marked, ...key } of STATUSES) {
      const points = axis.times
        .filter((_, i) => status[i] === marked)
        .map((time): Point => [time, NaN]);
      if (points.length > 0) layers.push({ kind: 'flags', ...key, points });
    }
    return { ...axis, title: settings.title, height: settings.height ?? 300, layers };
  },
};

/**
 * Forecast against actual over time, with the band. A long series is thinned, and keeps its extremes.
 *
 * @example
 * forecastChart({ actual: y, predicted }, { name: 'Temperature', unit: '°C' });
 */
export function forecastChart(forecasts: Forecasts, options: ChartOptions = {}): string {
  return timeChart(forecasts, options, FORECAST);
}

/** Each forecast against its actual value. A perfect model would lie on the diagonal. */
export function predictedChart(forecasts: Forecasts, options: ChartOptions = {}): string {
  return chart(forecasts, options, {
    owner: 'predictedChart',
    shows: 'Forecast against actual',
    check: forecastsCheck,
    draw({ actual, predicted }, { width, height = Math.min(420, 0.8 * width), title }) {
      const points = thinCloud(actual, predicted, 2500).map((i): Point => [
        actual[i],
        predicted[i],
      ]);
      if (points.length === 0) return undefined;
      const extent = padded(extentOf(points.flat()));
      const marks = [
        dot(points, { fill: BLUE, r: 2.2, fillOpacity: points.length > 400 ? 0.3 : 0.6 }),
        line(
          extent.map((end) => [end, end]),
          { stroke: INK, strokeWidth: 1, strokeDasharray: DASH },
        ),
      ];
      const [x, y] = ['Actual', 'Forecast'].map((role) => ({ title: `${role}: ${title}`, extent }));
      const tips = points
        .toSorted(([a], [b]) => a - b)
        .map(([a, p]): Tip => [
          a,
          p,
          `Actual ${formatNumber(a, 4)}, forecast ${formatNumber(p, 4)}`,
        ]);
      return stack(
        legend([{ text: 'A perfect forecast', colour: INK, shape: 'dash' }], width),
        panel({ width, height, x, y, marks, tips }),
      );
    },
  });
}

/** The mean of the last `window` absolute errors that there are, once there are that many. */
export function rollingMeanError(actual: number[], forecast: number[], window: number): number[] {
  const sums = [0];
  return actual.map((value, i) => {
    const size = Math.abs(forecast[i] - value);
    if (Number.isNaN(size)) return NaN;
    const count = sums.push(sums[sums.length - 1] + size) - 1;
    return count >= window ? (sums[count] - sums[count - window]) / window : NaN;
  });
}

export const ROLLING_ERROR: TimeRecipe<CheckedForecasts> = {
  owner: 'rollingErrorChart',
  shows: 'Mean error over time',
  check: forecastsCheck,
  timeline(data, settings) {
    const { actual, predicted, last } = data;
    if (actual.length === 0) return undefined;
    const window = Math.min(500, Math.ceil(actual.length / 10));
    const layer = (text: string, colour: string, forecast: number[], weight: number): Layer => ({
      kind: 'line',
      text,
      colour,
      values: rollingMeanError(actual, forecast, window),
      weight,
    });
    return {
      ...timesOf(data, settings),
      title: withUnit(window > 1 ? `Mean of the last ${window} errors` : 'Error', settings.unit),
      height: settings.height ?? 220,
      isFromZero: true,
      layers: [
        layer('Forecast', BLUE, predicted, 2),
        ...(last ? [layer('Repeating the last value', GREY, last, 1.2)] : []),
      ],
    };
  },
};

/** The mean error over a moving tenth of the events, at most 500, beside that of the last value. */
export function rollingErrorChart(forecasts: Forecasts, options: ChartOptions = {}): string {
  return timeChart(forecasts, options, ROLLING_ERROR);
}
