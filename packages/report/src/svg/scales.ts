import type { Clock } from '@hm/pipeline';
import { ticks } from 'd3-array';
import { formatNumber } from '../text/format.js';
import { wallClock } from '../text/zone.js';

export type Extent = [min: number, max: number];

/** An axis of numbers or times, or of names, which stand at 0, 1, 2, … */
export type Scale =
  | {
      title?: string;
      extent: Extent;
      /** A `bare` axis has no figures. */
      kind?: 'linear' | 'whole' | 'percent' | 'log' | 'time' | 'bare';
    }
  | { title?: string; names: readonly string[] };

/** The range of all the values that are there. It is never empty: a constant gets room about it. */
export function extentOf(...lists: ArrayLike<number>[]): Extent {
  let [min, max] = [Infinity, -Infinity];
  for (const list of lists) {
    for (let i = 0; i < list.length; i++) {
      if (list[i] < min) min = list[i];
      if (list[i] > max) max = list[i];
    }
  }
  if (min > max) return [0, 1];
  if (max - min > Math.max(1e-12 * Math.abs(max), 1e-300)) return [min, max];
  const room = Math.abs(max) > 1e-100 ? Math.abs(max) / 100 : 1;
  return [min - room, max + room];
}

export function padded([min, max]: Extent, share = 0.04): Extent {
  return [min - share * (max - min), max + share * (max - min)];
}

/** From zero to a little above the values. */
export function fromZero(...lists: ArrayLike<number>[]): Extent {
  return [0, 1.05 * extentOf([0], ...lists)[1] || 1];
}

/** About `count` round whole numbers within a range. */
export const wholeTicks = (extent: Extent, count: number): number[] =>
  ticks(...extent, count).filter(Number.isInteger);

/** 1, 2, 5, 10, …, or fewer where there are many decades. */
export function logTicks([min, max]: Extent, count: number): number[] {
  const decades: Extent = [Math.floor(Math.log10(min)), Math.ceil(Math.log10(max))];
  const span = Math.log10(max) - Math.log10(min);
  const factors = 3 * span <= count + 2 ? [1, 2, 5] : [1];
  return wholeTicks(decades, count + 2)
    .flatMap((power) => factors.map((factor) => Number(`${factor}e${power}`)))
    .filter((tick) => tick >= min && tick <= max);
}

export const formatTick = (value: number): string =>
  Math.abs(value) >= 1e6 && Math.abs(value) < 1e12 && value % 1e4 === 0
    ? `${formatNumber(value / 1e6, 13)}M`
    : formatNumber(value, 13);

/** What times are, and for dates the zone to show them in. */
export interface Timing {
  clock: Clock;
  timeZone?: string;
}

/** The axis of a clock. Its times come from {@link onClock}. */
export function clockScale(
  { clock, timeZone = 'UTC' }: Timing,
  times: ArrayLike<number>,
): Scale & { extent: Extent } {
  const extent = extentOf(times);
  if (clock === 'row') return { title: 'Row', extent, kind: 'whole' };
  const [from, to] = extent.map((time) => new Date(time).getUTCFullYear());
  if (clock === 'number' || Number.isNaN(from + to)) return { title: 'Time', extent };
  const title = `Time${from === to ? ` in ${from}` : ''} (${timeZone})`;
  return { title, extent, kind: 'time' };
}

/** Times as they are drawn: rows from 1, and dates as the zone's clocks read. */
export function onClock({ clock, timeZone }: Timing, times: number[]): number[] {
  if (clock === 'row') return times.map((index) => index + 1);
  return clock === 'time' && timeZone !== undefined ? times.map(wallClock(timeZone)) : times;
}
