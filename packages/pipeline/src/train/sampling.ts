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
 * So do those of a coarse or a steady one, but that moves by its smallest step, and at any time.
 */
function isHeld(points: readonly Point[]): boolean {
  const changes = points.flatMap(({ cell }, i) => (i > 0 && cell !== points[i - 1].cell ? i : []));
  const holds = changes.slice(1).map((row, k) => row - changes[k]);
  if (holds.length < MIN_SAMPLES || holds.filter((rows) => rows === 1).length > holds.length / 5)
    return false;
  const steps = changes.map((row) => Math.abs(points[row].cell - points[row - 1].cell));
  const smallest = Math.min(...steps);
  const isCoarse = steps.filter((step) => step < 1.5 * smallest).length > steps.length / 2;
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
      rises: point.cell > before.cell,
    };
  });
  if (moving.length < 2 * MIN_SAMPLES) return undefined;
  const tolerance = 1.01 * resolutionOf(points);
  const corners = moving.filter(({ bend }) => bend > tolerance);
  if (corners.length < MIN_SAMPLES || corners.length > 0.6 * moving.length) return undefined;
  if (median(corners.map(({ bend }) => bend)) < 4 * tolerance) return undefined;
  // A last digit that flickers also stays within rounding of a line, but it keeps turning back.
  const turns = moving.filter(
    ({ bend, rises }, k) => bend <= tolerance && rises !== moving.at(k + 1)?.rises,
  );
  if (turns.length > (moving.length - corners.length) / 5) return undefined;
  const gapsOf = (each: readonly { time: number }[]): number[] =>
    each.slice(1).map(({ time }, i) => time - each[i].time);
  const spacings = gapsOf(corners);
  return {
    sampling: { kind: 'interpolated', gap: quantile(gapsOf(points), 0.95), tolerance },
    spacing: Math.max(...spacings.filter((spacing) => spacing <= 4 * median(spacings))),
  };
}

/** How a target's filled cells came to be, if not each as a sample of its own. */
export function samplingOf(points: readonly Point[]): Sampling | undefined {
  return (
    linesIn(points)?.sampling ??
    (isHeld(points.slice(0, 20 * MAX_ROWS)) ? { kind: 'held' } : undefined)
  );
}
