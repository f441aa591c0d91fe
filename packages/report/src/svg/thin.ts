import { quantile } from '@hm/core';
import { extentOf } from './scales.js';

export type Point = [x: number, y: number];

/** A line stops at a pause this many times a long step, if the pause is wide enough to see. */
const PAUSE = 3.5;
const LONG_STEP = 0.9;

/**
 * The rows in each of `count` equal slices of time, in order. An empty list marks a pause.
 * Rows without a time are left out.
 */
export function slicesOf(times: readonly number[], count: number): number[][] {
  const rows = [...times.keys()].filter((i) => !Number.isNaN(times[i]));
  rows.sort((a, b) => times[a] - times[b]);
  const [first, last] = extentOf(times);
  const steps = rows.slice(1).map((row, k) => times[row] - times[rows[k]]);
  const long = quantile(
    steps.filter((step) => step > 0),
    LONG_STEP,
  );
  const pause = Math.max(PAUSE * long, (last - first) / 100);
  const slices: number[][] = [];
  let current = NaN;
  rows.forEach((row, k) => {
    const slice = Math.floor((count * (times[row] - first)) / (last - first));
    if (steps[k - 1] > pause) slices.push([]);
    if (slice !== current || steps[k - 1] > pause) slices.push([row]);
    else slices[slices.length - 1].push(row);
    current = slice;
  });
  return slices;
}

/** The rows of the least and the greatest value, in order: two, one, or none without values. */
export function extremesOf(rows: Iterable<number>, values: readonly number[]): number[] {
  let [low, high] = [-1, -1];
  for (const row of rows) {
    if (Number.isNaN(values[row])) continue;
    if (low < 0 || values[row] < values[low]) low = row;
    if (high < 0 || values[row] > values[high]) high = row;
  }
  return low < 0 ? [] : [...new Set([Math.min(low, high), Math.max(low, high)])];
}

/** A line through each slice's extremes, so that no peak is lost. NaN breaks it. */
export function thinLine(
  slices: number[][],
  times: readonly number[],
  values: readonly number[],
): Point[] {
  return slices.flatMap((rows): Point[] => {
    const kept = extremesOf(rows, values).sort((a, b) => times[a] - times[b]);
    return kept.length > 0 ? kept.map((row) => [times[row], values[row]]) : [[NaN, NaN]];
  });
}

/** A band that holds all of each slice. */
export function thinBand(
  slices: number[][],
  times: readonly number[],
  lower: readonly number[],
  upper: readonly number[],
): { x: number; low: number; high: number }[] {
  return slices.map((rows) => ({
    x: rows.length > 0 ? times[rows[0]] : NaN,
    low: Math.min(...extremesOf(rows, lower).map((row) => lower[row])),
    high: Math.max(...extremesOf(rows, upper).map((row) => upper[row])),
  }));
}

/**
 * The rows to draw of a cloud of points: all, or about `limit`. Those are an even sample, which
 * shows where the cloud is dense, and one from each cell of a grid, which keeps its outliers.
 */
export function thinCloud(x: readonly number[], y: readonly number[], limit: number): number[] {
  const rows = [...x.keys()].filter((i) => !Number.isNaN(x[i] + y[i]));
  if (rows.length <= limit) return rows;
  const side = Math.floor(Math.sqrt(limit / 2));
  const [across, up] = [x, y].map((values) => {
    const [min, max] = extentOf(values);
    return (row: number) => Math.floor((side * (values[row] - min)) / (max - min));
  });
  const cells = new Map(rows.map((row) => [across(row) * (side + 1) + up(row), row]));
  const every = Math.ceil(rows.length / (limit - cells.size));
  const sample = rows.filter((_, k) => k % every === 0);
  return [
    ...new Set([...sample, ...cells.values(), ...extremesOf(rows, x), ...extremesOf(rows, y)]),
  ];
}
