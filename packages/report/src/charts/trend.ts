import { check } from '@hm/core';
import { aligned, amount, fields, series, type Series } from '../checks.js';
import { BLUE, GREEN, INK, ORANGE, PURPLE, SKY, VERMILION } from '../svg/colours.js';
import { SYMBOL_NAMES } from '../svg/legend.js';
import { onClock } from '../svg/scales.js';
import type { Layer } from '../svg/timeline.js';
import { timeChart, type ChartOptions, type TimeRecipe } from './chart.js';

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

export const TREND: TimeRecipe<ReturnType<typeof trendCheck>> = {
  owner: 'trendChart',
  shows: 'Trend',
  check: trendCheck,
  timeline({ time, min, mean, max, flagged = [] }, { height = 220, title, clock, timeZone }) {
    const dated = flagged.filter((cell) => !Number.isNaN(cell.time));
    if (mean.every(Number.isNaN) && dated.length === 0) return undefined;
    const timing = { clock, timeZone };
    const hasRange = min.some((value, i) => value < max[i]);
    const layers: Layer[] = [
      { kind: 'line', text: hasRange ? 'Mean' : 'Value', colour: BLUE, values: mean, weight: 1.3 },
    ];
    if (hasRange) {
      layers.push({ kind: 'band', text: 'Lowest to highest', colour: SKY, low: min, high: max });
    }
    for (const { cells, ...key } of byReason(dated)) {
      const times = onClock(
        timing,
        cells.map((cell) => cell.time),
      );
      layers.push({
        kind: 'flags',
        ...key,
        points: cells.map(({ value }, i) => [times[i], value]),
      });
    }
    return { ...timing, times: onClock(timing, time), title, height, layers };
  },
};

/** A column over time, with flagged cells marked by reason. Those beyond the axis sit at its edge. */
export function trendChart(trend: TrendData, options: ChartOptions = {}): string {
  return timeChart(trend, options, TREND);
}
