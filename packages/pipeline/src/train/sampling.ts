import { median, quantile } from '@hm/core';
import { bendOf, type Point } from '../history/sampling.js';
import type { Sampling } from '../plan/plan.js';

const SINGLE_PRECISION = 2e-7;

/** The unit of the last digit that these values were written with, or about their rounding in single precision. */
function resolutionOf(points: readonly Point[]): number {
  // A few junk cells must not set the scale.
  const size =
    2 *
    quantile(
      points.map(({ cell }) => Math.abs(cell)),
      0.75,
    );
  const isMultiple = (cell: number, unit: number): boolean =>
    Math.abs(cell - unit * Math.round(cell / unit)) <=
    SINGLE_PRECISION * Math.max(size, Math.abs(cell));
  for (
    let unit = 10 ** Math.floor(Math.log10(size));
    unit > 10 * SINGLE_PRECISION * size;
    unit /= 10
  ) {
    if (points.every(({ cell }) => isMultiple(cell, unit))) return unit;
  }
  return SINGLE_PRECISION * size;
}

/** Only the first rows are looked at: this many are enough, and bound the time. */
const MAX_ROWS = 5000;

/** Fewer samples than this do not show a pattern. */
const MIN_SAMPLES = 10;

/**
 * Whether a column repeats each sample until the next. Most of its values then last for several rows.
 * So do those of a coarse or a steady one, but that moves by a few of its last digit, and at any time.
 */
function isHeld(points: readonly Point[]): boolean {
  const changes = points.flatMap(({ cell }, i) => (i > 0 && cell !== points[i - 1].cell ? i : []));
  const holds = changes.slice(1).map((row, k) => row - changes[k]);
  if (holds.length < MIN_SAMPLES) return false;
  const steps = changes.map((row) => Math.abs(points[row].cell - points[row - 1].cell));
  const digits = median(steps) / Math.min(...steps);
  // The finer the values, the less a repeat can be chance.
  if (holds.filter((rows) => rows === 1).length > holds.length * (digits > 10 ? 0.5 : 0.2))
    return false;
  const isCoarse = digits < 3.5;
  const period = Math.min(...holds.toSorted((a, b) => a - b).slice(holds.length / 10));
  return (
    !isCoarse ||
    (period > 2 && holds.filter((rows) => rows % period === 0).length > 0.8 * holds.length)
  );
}

/**
 * If a column runs in straight lines from sample to sample: its rule, and the longest usual time between
 * samples. A smooth column has straight stretches too, but its bends are hardly more than rounding.
 */
export function linesIn(
  given: readonly Point[],
): { sampling: Sampling; spacing: number } | undefined {
  const points = given.slice(0, MAX_ROWS);
  const moving = points.flatMap((point, i) => {
    const isInner = i > 0 && i + 1 < points.length && point.cell !== points[i - 1].cell;
    if (!isInner) return [];
    const [before, after] = [points[i - 1], points[i + 1]];
    if (before.time === point.time || point.time === after.time) return [];
    return {
      time: point.time,
      bend: bendOf(before, point, after),
      step: point.cell - before.cell,
      row: i,
    };
  });
  // A set point that ramps and then holds is mostly flat.
  if (moving.length < Math.max(2 * MIN_SAMPLES, (2 / 3) * points.length)) return undefined;
  const tolerance = 1.01 * resolutionOf(points);
  const corners = moving.filter(({ bend }) => bend > tolerance);
  if (corners.length < MIN_SAMPLES || corners.length > 0.6 * moving.length) return undefined;
  if (median(corners.map(({ bend }) => bend)) < 4 * tolerance) return undefined;
  const straight = moving.flatMap(({ bend, step }, k) =>
    bend <= tolerance ? { step, turns: step * (moving.at(k + 1)?.step ?? 0) < 0 } : [],
  );
  // A last digit that flickers also stays near a line, but keeps turning back. A counter has only one slope.
  const usual = median(straight.map(({ step }) => step));
  const shareOf = (test: (each: (typeof straight)[number]) => boolean): number =>
    straight.filter(test).length / straight.length;
  if (
    shareOf(({ turns }) => turns) > 0.2 ||
    shareOf(({ step }) => Math.abs(step - usual) <= tolerance) > 0.6
  )
    return undefined;
  const gapsOf = (each: readonly { time: number }[]): number[] =>
    each.slice(1).map(({ time }, i) => time - each[i].time);
  // A sample between two rows bends the line at both.
  const samples = corners.filter(({ row }, k) => k === 0 || corners[k - 1].row < row - 1);
  const spacings = gapsOf(samples);
  if (spacings.length === 0) return undefined;
  const gap = quantile(gapsOf(points), 0.95);
  const longest = Math.max(...spacings.filter((spacing) => spacing <= 4 * median(spacings)));
  return {
    sampling: { kind: 'interpolated', gap, tolerance },
    spacing: longest + (samples.length < corners.length ? gap : 0),
  };
}

/** How a target's filled cells came to be, if not each as a sample of its own: throughout, or of late. */
export function samplingOf(points: readonly Point[]): Sampling | undefined {
  for (const part of [points, points.slice((2 * points.length) / 3)]) {
    const sampling =
      linesIn(part)?.sampling ??
      (isHeld(part.slice(0, 20 * MAX_ROWS)) && { kind: 'held' as const });
    if (sampling) return sampling;
  }
  return undefined;
}
