import type { Clock } from '@hm/pipeline';
import { wallClock } from '../text/zone.js';

export type Extent = [min: number, max: number];

/** An axis of numbers or times. */
export interface NumberScale {
  title?: string;
  extent: Extent;
  /** A `bare` axis has no figures. */
  kind?: 'linear' | 'whole' | 'percent' | 'log' | 'time' | 'bare';
}

/** The same, or an axis of names, which stand at 0, 1, 2, … */
export type Scale = NumberScale | { title?: string; names: readonly string[]; kind?: undefined };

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

/** What times are, and for dates the zone to show them in. */
export interface Timing {
  clock: Clock;
  timeZone?: string;
}

/** The axis of a clock. Its times come from {@link onClock}. */
export function clockScale(
  { clock, timeZone = 'UTC' }: Timing,
  times: ArrayLike<number>,
): NumberScale {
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
