import type { Sampling } from '../plan/plan.js';

/** A cell of a column, and when it was. */
export interface Point {
  readonly time: number;
  readonly cell: number;
}

/** How far the middle of three cells lies from the line through the others. NaN if one is blank. */
export function bendOf(before: Point, middle: Point, after: Point): number {
  const share = (middle.time - before.time) / (after.time - before.time);
  return Math.abs(middle.cell - before.cell - share * (after.cell - before.cell));
}

/**
 * Whether a cell is a sample that the lab took, and not a copy of the last or a point on the line to
 * the next. At the end of the rows, a cell that carries a line on cannot be told from the line.
 *
 * @param before - The two latest earlier cells that are filled, the latest first.
 */
export function isSample(
  sampling: Sampling,
  point: Point,
  before: readonly Point[],
  next?: Point,
): boolean {
  if (before.at(0)?.cell === point.cell) return false;
  if (sampling.kind === 'held') return true;
  const { gap, tolerance } = sampling;
  const isNear = (earlier: Point | undefined, later: Point | undefined): boolean =>
    earlier !== undefined && later !== undefined && later.time - earlier.time <= gap;
  if (!isNear(before.at(0), point)) return true;
  if (next && isNear(point, next) && !Number.isNaN(next.cell))
    return !(bendOf(before[0], point, next) <= tolerance);
  return !(isNear(before.at(1), before[0]) && bendOf(before[1], before[0], point) <= tolerance);
}
