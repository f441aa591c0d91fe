import { dot, quantile } from '@hm/core';
import { orthonormalise } from '../numeric/algebra.js';
import { centered, squaresOf } from '../numeric/moments.js';

/** The share of each series' largest changes that is left out: a shutdown moves everything at once. */
const TRIMMED = 0.02;

/** The rows needed, times the step. With fewer, the regression on four earlier values overfits. */
const MIN_ROWS = 15;

/** A residual with less than this share of its series' length is rounding. */
const MIN_RESIDUAL = 1e-7;

/** The same row must leave unexplained at most this share of what the row before or after leaves. */
const MAX_RESIDUAL_RATIO = 0.8;

/** A column and the target over the rows where both have a value. */
interface Paired {
  rows: number[];
  x: Float64Array;
  y: Float64Array;
}

/** The values `shift` rows after these places. One past either end is NaN. */
function valuesAt(values: Float64Array, places: readonly number[], shift = 0): Float64Array {
  const picked = new Float64Array(places.length);
  for (let i = 0; i < picked.length; i++) picked[i] = values[places[i] + shift];
  return picked;
}

function pairUp(x: Float64Array, y: Float64Array): Paired {
  const rows: number[] = [];
  for (let i = 0; i < y.length; i++) if (!Number.isNaN(x[i] + y[i])) rows.push(i);
  return { rows, x: valuesAt(x, rows), y: valuesAt(y, rows) };
}

/** The pairs to use: not those after the largest changes, nor those after a gap unless most are. */
function ordinaryPlaces({ rows, x, y }: Paired, step: number): number[] {
  const all = rows.map((_, place) => place).slice(step + 1);
  const unbroken = all.filter((at) => rows[at] - rows[at - step - 1] === step + 1);
  const places = 2 * unbroken.length > all.length ? unbroken : all;
  const [isUsualX, isUsualY] = [x, y].map((values) => {
    const changes = new Float64Array(places.length);
    for (let i = 0; i < changes.length; i++) {
      changes[i] = Math.abs(values[places[i]] - values[places[i] - step]) || NaN;
    }
    const most = quantile(changes, 1 - TRIMMED);
    return (i: number): boolean => !(changes[i] > most);
  });
  return places.filter((_, i) => isUsualX(i) && isUsualY(i));
}

/** The column `shift` rows on, with the row's own value for a gap. Nothing, where most are gaps. */
function neighbour(column: Float64Array, rows: readonly number[], shift: number): Float64Array[] {
  const values = valuesAt(column, rows, shift);
  let gaps = 0;
  for (let i = 0; i < values.length; i++) {
    if (!Number.isNaN(values[i])) continue;
    values[i] = column[rows[i]];
    gaps++;
  }
  return 2 * gaps > values.length ? [] : [values];
}

/** Scales to length 1 about the mean. A constant becomes zeros. */
function unit(values: Float64Array): Float64Array {
  const { mean, squares } = squaresOf(values);
  return centered(values, mean, squares > 0 ? 1 / Math.sqrt(squares) : 0);
}

/** Each candidate's squared partial correlation with `target`, given the `controls`. */
function partialShares(
  target: Float64Array,
  candidates: Float64Array[],
  controls: Float64Array[],
): number[] {
  const basis: Float64Array[] = [];
  const residualOf = (values: Float64Array): Float64Array => {
    const residual = unit(values);
    return orthonormalise(residual, basis) < MIN_RESIDUAL ? residual.fill(0) : residual;
  };
  for (const control of controls) basis.push(residualOf(control));
  const innovation = residualOf(target);
  return candidates.map((values) => Math.min(1, dot(residualOf(values), innovation) ** 2));
}

/**
 * The target's innovation is what is left of it given both series `step` and `step + 1` values before.
 * This is the share of it that the column explains in the same row. It is 0 where the column does
 * as well a row earlier, as a driver does, or a row later, as the target's own past does.
 */
export function innovationExplained(
  column: Float64Array,
  target: Float64Array,
  step: number,
): number {
  const paired = pairUp(column, target);
  const places = ordinaryPlaces(paired, step);
  if (places.length < MIN_ROWS * step) return 0;
  const rows = places.map((at) => paired.rows[at]);
  const candidates = [
    valuesAt(column, rows),
    ...[-1, 1].flatMap((shift) => neighbour(column, rows, shift)),
  ];
  const earlier = [paired.y, paired.x].flatMap((values) =>
    [step, step + 1].map((back) => valuesAt(values, places, -back)),
  );
  const [sameRow, ...others] = partialShares(valuesAt(target, rows), candidates, earlier);
  return others.every((other) => 1 - sameRow < MAX_RESIDUAL_RATIO * (1 - other)) ? sameRow : 0;
}
