import { ticks as roundTicks } from 'd3-array';
import { utcTicks } from 'd3-time';
import { dateParts, DAY, formatNumber } from '../text/format.js';
import { textWidth } from './labels.js';
import type { Extent, NumberScale } from './scales.js';

export interface Tick {
  value: number;
  lines: string[];
}

export const formatTick = (value: number): string =>
  Math.abs(value) >= 1e6 && Math.abs(value) < 1e12 && value % 1e4 === 0
    ? `${formatNumber(value / 1e6, 13)}M`
    : formatNumber(value, 13);

export const widestTick = (ticks: readonly Tick[]): number =>
  Math.max(0, ...ticks.flatMap(({ lines }) => lines.map(textWidth)));

const wholeTicks = (extent: Extent, count: number): number[] =>
  roundTicks(...extent, count).filter(Number.isInteger);

/** 1, 2, 5, 10, …, or fewer where there are many decades. */
function logTicks([min, max]: Extent, count: number): number[] {
  const decades: Extent = [Math.floor(Math.log10(min)), Math.ceil(Math.log10(max))];
  const span = Math.log10(max) - Math.log10(min);
  const factors = 3 * span <= count + 2 ? [1, 2, 5] : [1];
  return wholeTicks(decades, count + 2)
    .flatMap((power) => factors.map((factor) => Number(`${factor}e${power}`)))
    .filter((tick) => tick >= min && tick <= max);
}

/** Round times. A second line gives the day or the year, where that changes. */
function timeTicks([min, max]: Extent, count: number): Tick[] {
  const round = utcTicks(new Date(min), new Date(max), count)
    .map(Number)
    .filter((value) => value >= min && value <= max);
  // Round periods are far apart, such as two days and a week, so every few ticks may have to do.
  const values = round.filter((_, i) => i % Math.ceil(round.length / (count + 1)) === 0);
  const gap = values.length > 1 ? values[1] - values[0] : max - min;
  const labels = values.map((value) => {
    const { day, month, year, time } = dateParts(value);
    if (gap < DAY) return [time, `${day} ${month}`];
    if (gap < 28 * DAY) return [`${day} ${month}`, year];
    return gap < 365 * DAY ? [month, year] : [year];
  });
  return labels.map((lines, i) => ({
    value: values[i],
    lines: i > 0 && lines[1] === labels[i - 1][1] ? lines.slice(0, 1) : lines,
  }));
}

function someTicks({ extent, kind }: NumberScale, count: number): Tick[] {
  if (kind === 'time') return timeTicks(extent, count);
  const logs = kind === 'log' ? logTicks(extent, count) : [];
  const plain = kind === 'whole' ? wholeTicks(extent, count) : roundTicks(...extent, count);
  return (logs.length > 1 ? logs : plain).map((value) => ({
    value,
    lines: [kind === 'percent' ? `${formatTick(100 * value)}%` : formatTick(value)],
  }));
}

/** Where a value lies along an axis, from 0 to 1. */
export function shareOf({ extent: [min, max], kind }: NumberScale, value: number): number {
  const along = kind === 'log' ? Math.log : Number;
  return (along(value) - along(min)) / (along(max) - along(min));
}

/** Ticks that leave room for their labels along `length` pixels. */
export function ticksOf(scale: NumberScale, length: number, across: boolean): Tick[] {
  if (scale.kind === 'bare') return [];
  const fits = (ticks: Tick[]): boolean => {
    const room = across ? widestTick(ticks) + 8 : 18;
    const places = ticks.map(({ value }) => length * shareOf(scale, value));
    return ticks.length > 0 && places.slice(1).every((place, i) => place - places[i] >= room);
  };
  const wanted = Math.min(9, Math.max(3.6, length / (across ? 80 : 42)));
  const miss = (ticks: Tick[]): number => Math.abs(Math.log(ticks.length / wanted));
  const fitting = [2, 3, 5, 8, 12].map((count) => someTicks(scale, count)).filter(fits);
  return fitting.sort((a, b) => miss(a) - miss(b)).at(0) ?? someTicks(scale, 1);
}
