import { dot, quantile } from '@hm/core';
import { centered, momentsOf } from '../encode/moments.js';

/** The share of each series' largest changes that is left out: a shutdown moves everything at once. */
const TRIMMED = 0.02;

/** With fewer rows for each row of the step, four earlier values and chance explain too much. */
const LEAST_ROWS = 15;

/** What is left of a series below this share of its variance is rounding. */
const NOTHING_LEFT = 1e-14;

/** The same row must leave at most this much of what a row beside it leaves unexplained. */
const CLEARLY_LESS = 0.8;

/** A column and the target over the rows where both have a value. */
interface Paired {
  rows: number[];
  x: Float64Array;
  y: Float64Array;
}

function pick(values: Float64Array, places: readonly number[], shift = 0): Float64Array {
  const picked = new Float64Array(places.length);
  for (let i = 0; i < picked.length; i++) picked[i] = values[places[i] + shift];
  return picked;
}

function pairUp(x: Float64Array, y: Float64Array): Paired {
  const rows: number[] = [];
  for (let i = 0; i < y.length; i++) if (!Number.isNaN(x[i] + y[i])) rows.push(i);
  return { rows, x: pick(x, rows), y: pick(y, rows) };
}

/** The pairs to judge: those after an ordinary change, and with no gap behind them if most have none. */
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
function beside(column: Float64Array, rows: readonly number[], shift: number): Float64Array[] {
  const values = pick(column, rows, shift);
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
  const { mean, squares } = momentsOf(values);
  return centered(values, mean, squares > 0 ? 1 / Math.sqrt(squares) : 0);
}

/** Each rival's squared partial correlation with `target` given `known`, by modified Gram–Schmidt. */
function partialShares(
  target: Float64Array,
  rivals: Float64Array[],
  known: Float64Array[],
): number[] {
  const all = [...known, ...rivals, target].map(unit);
  all.slice(0, known.length).forEach((earlier, k) => {
    const squares = dot(earlier, earlier);
    if (squares < NOTHING_LEFT) return;
    for (const later of all.slice(k + 1)) {
      const slope = dot(later, earlier) / squares;
      for (let i = 0; i < later.length; i++) later[i] -= slope * earlier[i];
    }
  });
  const surprise = all[all.length - 1];
  return all.slice(known.length, -1).map((rest) => {
    const [own, left] = [dot(rest, rest), dot(surprise, surprise)];
    if (Math.min(own, left) < NOTHING_LEFT) return 0;
    return Math.min(1, dot(rest, surprise) ** 2 / (own * left));
  });
}

/**
 * The target's surprise is what is left of it given both series `step` and `step + 1` values before.
 * This is the share of it that the column explains in the same row. It is 0 where the column does
 * as well a row earlier, as a driver does, or a row later, as the target's own past does.
 */
export function surpriseExplained(
  column: Float64Array,
  target: Float64Array,
  step: number,
): number {
  const paired = pairUp(column, target);
  const places = ordinaryPlaces(paired, step);
  if (places.length < LEAST_ROWS * step) return 0;
  const rows = places.map((at) => paired.rows[at]);
  const rivals = [pick(column, rows), ...[-1, 1].flatMap((shift) => beside(column, rows, shift))];
  const earlier = [paired.y, paired.x].flatMap((values) =>
    [step, step + 1].map((back) => pick(values, places, -back)),
  );
  const [sameRow, ...others] = partialShares(pick(target, rows), rivals, earlier);
  return others.every((other) => 1 - sameRow < CLEARLY_LESS * (1 - other)) ? sameRow : 0;
}
