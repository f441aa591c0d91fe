import { quantile } from '@hm/core';
import { dot } from '../encode/dot.js';
import { centered, momentsOf } from '../encode/moments.js';

/** The share of each series' largest changes that is left out: a shutdown moves everything at once. */
const TRIMMED = 0.02;

/** With fewer rows, four earlier values and chance explain too much. */
const LEAST_ROWS = 15;

/** What is left of a series below this share of its variance is rounding. */
const NOTHING_LEFT = 1e-14;

/** The largest ordinary change over `step` rows. */
function ordinaryChange(values: Float64Array, step: number): number {
  const changes = values.subarray(step).map((value, i) => Math.abs(value - values[i]));
  return quantile(changes.filter(Boolean), 1 - TRIMMED);
}

/** Scales to length 1 about the mean. A constant becomes zeros. */
function unit(values: Float64Array): Float64Array {
  const { mean, squares } = momentsOf(values);
  return centered(values, mean, squares > 0 ? 1 / Math.sqrt(squares) : 0);
}

const inner = (a: Float64Array, b: Float64Array): number => dot(a, 0, b, 0, a.length);

/**
 * The target's surprise is what is left of it given both series `step` and `step + 1` rows before.
 * This is the share of that surprise which the column explains (a squared partial correlation),
 * in the target's own row and in the row before. Neither series holds NaN.
 */
export function surpriseExplained(
  x: Float64Array,
  y: Float64Array,
  step: number,
): { sameRow: number; rowBefore: number } {
  const [mostX, mostY] = [ordinaryChange(x, step), ordinaryChange(y, step)];
  const rows: number[] = [];
  for (let i = step + 1; i < y.length; i++) {
    if (Math.abs(x[i] - x[i - step]) <= mostX && Math.abs(y[i] - y[i - step]) <= mostY)
      rows.push(i);
  }
  if (rows.length < LEAST_ROWS * step) return { sameRow: 0, rowBefore: 0 };
  const back = (values: Float64Array, lag: number): Float64Array => {
    const picked = new Float64Array(rows.length);
    for (let i = 0; i < picked.length; i++) picked[i] = values[rows[i] - lag];
    return unit(picked);
  };
  const earlier = [y, x].flatMap((values) => [back(values, step), back(values, step + 1)]);
  const [surprise, sameRow, rowBefore] = [back(y, 0), back(x, 0), back(x, 1)];

  // Modified Gram–Schmidt: each earlier value is taken out of all that follow it.
  earlier.forEach((known, k) => {
    const squares = inner(known, known);
    if (squares < NOTHING_LEFT) return;
    for (const later of [...earlier.slice(k + 1), surprise, sameRow, rowBefore]) {
      const slope = inner(later, known) / squares;
      for (let i = 0; i < later.length; i++) later[i] -= slope * known[i];
    }
  });
  const shareOf = (rest: Float64Array): number => {
    const [own, target] = [inner(rest, rest), inner(surprise, surprise)];
    if (Math.min(own, target) < NOTHING_LEFT) return 0;
    return Math.min(1, inner(rest, surprise) ** 2 / (own * target));
  };
  return { sameRow: shareOf(sameRow), rowBefore: shareOf(rowBefore) };
}
