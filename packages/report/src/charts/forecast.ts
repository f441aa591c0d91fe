import { check } from '@hm/core';
import { areaY, dot, line } from '@observablehq/plot';
import { aligned, amount, fields, series, texts, type Series } from '../checks.js';
import { BLUE, GREY, INK, ORANGE, SKY, VERMILION } from '../svg/colours.js';
import { stack } from '../svg/layout.js';
import { DASH, legend } from '../svg/legend.js';
import { panel } from '../svg/panel.js';
import { clockScale, extentOf, fromZero, onClock, padded, type Timing } from '../svg/scales.js';
import { slicesOf, thinBand, thinCloud, thinLine } from '../svg/thin.js';
import { formatPercent, withUnit } from '../text/format.js';
import { chart, type ChartOptions, type Settings } from './chart.js';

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
}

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
  }),
  'actual',
  'predicted',
  'time',
  'lower',
  'upper',
  'last',
  'status',
);

/** The events' places along the time axis, and that axis in slices of two pixels. */
export function timeline(events: { time?: number[]; actual: number[] }, settings: Settings) {
  const timing: Timing = events.time ? settings : { clock: 'row' };
  const times = onClock(timing, events.time ?? [...events.actual.keys()]);
  return { times, x: clockScale(timing, times), slices: slicesOf(times, settings.width / 2) };
}

const BAND_OPACITY = 0.3;
const STATUSES = [
  { status: 'degraded', text: 'Forecast with doubts', colour: ORANGE, shape: 'circle' },
  {
    status: 'abstained',
    text: 'No forecast: last value used',
    colour: VERMILION,
    shape: 'triangle',
  },
] as const;

/**
 * Forecast against actual over time, with the band. A long series is thinned, and keeps its extremes.
 *
 * @example
 * forecastChart({ actual: y, predicted }, { name: 'Temperature', unit: '°C' });
 */
export function forecastChart(forecasts: Forecasts, options: ChartOptions = {}): string {
  return chart(forecasts, options, {
    owner: 'forecastChart',
    shows: 'Forecast against actual over time',
    check: forecastsCheck,
    draw(data, settings) {
      const { actual, predicted, lower, upper, level, status } = data;
      const { width, height = 300, title } = settings;
      if (actual.length === 0) return undefined;
      const { times, x, slices } = timeline(data, settings);
      const extent = padded(extentOf(actual, predicted, lower ?? [], upper ?? []));
      const band = lower && upper && thinBand(slices, times, lower, upper);

      const isSparse = actual.length <= width / 5;
      const marked = STATUSES.map((kind) => ({
        ...kind,
        at: slices.flatMap((rows) => rows.find((row) => status?.[row] === kind.status) ?? []),
      })).filter(({ at }) => at.length > 0);
      const marks = [
        band &&
          areaY(band, {
            x: 'x',
            y1: 'low',
            y2: 'high',
            fill: SKY,
            fillOpacity: BAND_OPACITY,
            stroke: SKY,
            strokeOpacity: BAND_OPACITY,
          }),
        line(thinLine(slices, times, actual), {
          stroke: INK,
          strokeWidth: 0.8,
          strokeOpacity: isSparse ? 0.45 : 0.8,
        }),
        line(thinLine(slices, times, predicted), { stroke: BLUE, strokeWidth: isSparse ? 2 : 1.1 }),
        isSparse
          ? dot(
              actual.map((value, i) => [times[i], value]),
              { fill: INK, r: 2 },
            )
          : null,
        marked.map(({ at, colour, shape }) =>
          dot(
            at.map((row) => [times[row], extent[0]]),
            { fill: colour, symbol: shape, r: 2.5, dy: -3 },
          ),
        ),
      ];
      const range = level === undefined ? 'Expected range' : `${formatPercent(level)} range`;
      const keys = legend(
        [
          { text: 'Actual', colour: INK, shape: isSparse ? 'circle' : 'line' },
          { text: 'Forecast', colour: BLUE, shape: 'line' },
          !!band && { text: range, colour: SKY, shape: 'area', opacity: BAND_OPACITY },
          ...marked,
        ],
        width,
      );
      return stack(keys, panel({ width, height, x, y: { title, extent }, marks }));
    },
  });
}

/** Each forecast against its actual value. A perfect model would lie on the diagonal. */
export function predictedChart(forecasts: Forecasts, options: ChartOptions = {}): string {
  return chart(forecasts, options, {
    owner: 'predictedChart',
    shows: 'Forecast against actual',
    check: forecastsCheck,
    draw({ actual, predicted }, { width, height = Math.min(420, 0.8 * width), title }) {
      const points = thinCloud(actual, predicted, 2500).map((i) => [actual[i], predicted[i]]);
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
      return stack(
        legend([{ text: 'A perfect forecast', colour: INK, shape: 'dash' }], width),
        panel({ width, height, x, y, marks }),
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

/** The mean error over a moving tenth of the events, at most 500, beside that of the last value. */
export function rollingErrorChart(forecasts: Forecasts, options: ChartOptions = {}): string {
  return chart(forecasts, options, {
    owner: 'rollingErrorChart',
    shows: 'Mean error over time',
    check: forecastsCheck,
    draw(data, settings) {
      const { actual, predicted, last } = data;
      const { width, height = 220, unit } = settings;
      if (actual.length === 0) return undefined;
      const window = Math.min(500, Math.ceil(actual.length / 10));
      const { times, x, slices } = timeline(data, settings);
      const [ours, theirs] = [predicted, last].map((forecast) =>
        forecast ? rollingMeanError(actual, forecast, window) : [],
      );
      const title = withUnit(window > 1 ? `Mean of the last ${window} errors` : 'Error', unit);
      const marks = [
        last && line(thinLine(slices, times, theirs), { stroke: GREY, strokeWidth: 1.2 }),
        line(thinLine(slices, times, ours), { stroke: BLUE, strokeWidth: 2 }),
      ];
      const keys = legend(
        [
          { text: 'Forecast', colour: BLUE, shape: 'line' },
          !!last && { text: 'Repeating the last value', colour: GREY, shape: 'line' },
        ],
        width,
      );
      return stack(
        keys,
        panel({ width, height, x, y: { title, extent: fromZero(ours, theirs) }, marks }),
      );
    },
  });
}
