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

/** A cell is judged by this many earlier ones of its series. */
export const CELLS_BEFORE = 3;

/**
 * Whether a cell is a sample that the lab took, and not a copy of the last or a point on the line to
 * the next. A sample between two rows bends the line at both, and the second holds some of the next sample.
 *
 * @param before - The latest earlier cells of its series that are filled, the latest first.
 */
export function isSample(
  sampling: Sampling,
  point: Point,
  before: readonly Point[],
  next?: Point,
): boolean {
  if (before.at(0)?.cell === point.cell) return false;
  if (sampling.kind === 'held' || before.length === 0) return true;
  const { gap, tolerance } = sampling;
  const isStraight = (first?: Point, middle?: Point, last?: Point): boolean => {
    if (!first || !middle || !last) return false;
    const isUnbroken = middle.time - first.time <= gap && last.time - middle.time <= gap;
    return isUnbroken && bendOf(first, middle, last) <= tolerance;
  };
  const [one, two, three] = before;
  const isSecondBend =
    point.time - one.time <= gap && isStraight(three, two, one) && !isStraight(two, one, point);
  // Where the rows break off, a cell that carries a line on cannot be told from the line.
  const isCutOff = !(next && next.time - point.time <= gap) && isStraight(two, one, point);
  return !isStraight(one, point, next) && !isSecondBend && !isCutOff;
}

/** How much later than its delay a result is known: a bend shows only once the next cell is known too. */
export const waitOf = (sampling: Sampling | undefined): number =>
  sampling?.kind === 'interpolated' ? 1.001 * sampling.gap : 0;
