import { check } from '@hm/core';
import { areaY, dot, line } from '@observablehq/plot';
import { aligned, amount, fields, series, type Series } from '../checks.js';
import { BLUE, GREEN, INK, ORANGE, PURPLE, SKY, VERMILION } from '../svg/colours.js';
import { stack } from '../svg/layout.js';
import { legend, SYMBOL_NAMES } from '../svg/legend.js';
import { panel } from '../svg/panel.js';
import { clockScale, extentOf, onClock, padded } from '../svg/scales.js';
import { slicesOf, thinBand, thinCloud, thinLine } from '../svg/thin.js';
import { chart, type ChartOptions } from './chart.js';

/** A cell that was set aside. One without a value is marked on the time axis; one without a time, not at all. */
export interface FlaggedCell {
  time: number | null;
  value: number | null;
  reason: string;
}

/** A column's least, mean and greatest value in each period, such as a day. */
export interface TrendData {
  time: Series;
  min: Series;
  mean: Series;
  max: Series;
  flagged?: readonly FlaggedCell[];
}

export const flaggedCheck = check.optional(
  check.array(fields({ time: amount, value: amount, reason: check.string })),
);

export const trendCheck = aligned(
  fields({ time: series, min: series, mean: series, max: series, flagged: flaggedCheck }),
  'time',
  'min',
  'mean',
  'max',
);

/** Cleaning's reasons, each of which keeps its symbol from chart to chart. */
export const FLAG_WORDS = new Map([
  ['sentinel', 'Code for “unknown”'],
  ['limits', 'Out of limits'],
  ['frozen', 'Frozen'],
  ['spike', 'Spike'],
]);

const FLAG_COLOURS = [INK, VERMILION, GREEN, ORANGE, PURPLE];
const BAND_OPACITY = 0.45;

/** The cells under as many reasons as there are symbols. Any further reasons share the last. */
function byReason<Cell extends { reason: string }>(cells: Cell[]) {
  const reasons = new Set(cells.map(({ reason }) => reason));
  const others = [...reasons].filter((reason) => !FLAG_WORDS.has(reason));
  const slots = [...FLAG_WORDS.keys()].map((known) =>
    reasons.has(known) ? [known] : others.splice(0, 1),
  );
  return [...slots, others].flatMap((slot, k) => {
    const text = slot.length > 1 ? 'Other reasons' : (FLAG_WORDS.get(slot[0]) ?? slot[0]);
    const own = new Set(slot);
    const key = { text, colour: FLAG_COLOURS[k], shape: SYMBOL_NAMES[k] };
    return slot.length > 0 ? { ...key, cells: cells.filter(({ reason }) => own.has(reason)) } : [];
  });
}

/** A column over time, with flagged cells marked by reason. Those beyond the axis sit at its edge. */
export function trendChart(trend: TrendData, options: ChartOptions = {}): string {
  return chart(trend, options, {
    owner: 'trendChart',
    shows: 'Trend',
    check: trendCheck,
    draw({ time, min, mean, max, flagged = [] }, { width, height = 220, title, ...timing }) {
      const cells = flagged.filter((cell) => !Number.isNaN(cell.time));
      if (mean.every(Number.isNaN) && cells.length === 0) return undefined;
      const times = onClock(timing, time);
      const slices = slicesOf(times, width / 2);
      const extent = padded(extentOf(min, max), cells.length > 0 ? 0.1 : 0.04);
      const [low, high] = padded(extent, -0.02);
      const flags = byReason(cells).map((group) => ({
        ...group,
        x: onClock(
          timing,
          group.cells.map((cell) => cell.time),
        ),
        y: group.cells.map(({ value }) => (value > low ? Math.min(value, high) : low)),
      }));
      const hasRange = min.some((value, i) => value < max[i]);
      const marks = [
        areaY(thinBand(slices, times, min, max), {
          x: 'x',
          y1: 'low',
          y2: 'high',
          fill: SKY,
          fillOpacity: BAND_OPACITY,
        }),
        line(thinLine(slices, times, mean), { stroke: BLUE, strokeWidth: 1.3 }),
        flags.map(({ x, y, colour, shape }) =>
          dot(
            thinCloud(x, y, 100).map((i) => [x[i], y[i]]),
            { fill: colour, symbol: shape, r: 2.8 },
          ),
        ),
      ];
      const keys = legend(
        [
          { text: hasRange ? 'Mean' : 'Value', colour: BLUE, shape: 'line' },
          hasRange && {
            text: 'Lowest to highest',
            colour: SKY,
            shape: 'area',
            opacity: BAND_OPACITY,
          },
          ...flags,
        ],
        width,
      );
      const x = clockScale(timing, [...times, ...flags.flatMap((group) => group.x)]);
      return stack(keys, panel({ width, height, left: 66, x, y: { title, extent }, marks }));
    },
  });
}
