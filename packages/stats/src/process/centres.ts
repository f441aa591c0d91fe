import { pick } from '@hm/core';
import { addColumns } from '../numeric/algebra.js';
import type { ProcessData } from './data.js';
import { closenessOf, productOf, type Points } from './kernel.js';
import { toPoints } from './scaling.js';

/** Centres are drawn from this many times as many rows. */
const CANDIDATES = 4;

/** A point that the others explain but for this share adds nothing as a centre, and spoils the factor. */
const MIN_NOVELTY = 1e-3;

/** Its multiples spread evenly between 0 and 1, and stand in for random numbers. */
const GOLDEN = 0.6180339887498949;

/** The place at which some sizes add up to this share of their sum, or −1 if all are 0. */
function placeOf(sizes: Float64Array, share: number): number {
  let left = share * sizes.reduce((a, b) => a + b);
  return sizes.findIndex((size) => size > 0 && (left -= size) <= 0);
}

/**
 * Draws points by how much of each the earlier ones leave unexplained, so that rare states of a plant
 * get centres too: randomly pivoted Cholesky (Chen, Epperly, Tropp and Webber 2022).
 */
function pivotsOf(points: Points, most: number): number[] {
  const novelty = new Float64Array(points.count).fill(1);
  const factor: Float64Array[] = [];
  const pivots: number[] = [];
  while (pivots.length < most) {
    const pivot = placeOf(novelty, ((pivots.length + 1) * GOLDEN) % 1);
    if (pivot < 0) break;
    const column = new Float64Array(points.count);
    for (let i = 0; i < column.length; i++) {
      column[i] = closenessOf(points, i, points, pivot, productOf(points, i, points, pivot));
    }
    const explained = Float64Array.from(factor, (each) => each[pivot]);
    addColumns(column, factor, explained, -1);
    const root = Math.sqrt(novelty[pivot]);
    for (let i = 0; i < column.length; i++) {
      column[i] /= root;
      const left = novelty[i] - column[i] ** 2;
      novelty[i] = left > MIN_NOVELTY ? left : 0;
    }
    factor.push(column);
    pivots.push(pivot);
  }
  return pivots;
}

/** The inducing points of an online process, from evenly spaced rows. */
export function chooseCentres(
  { scaling, columns, target }: ProcessData,
  relevance: readonly number[],
  most: number,
): number[][] {
  const count = Math.min(CANDIDATES * most, target.length);
  const rows = new Int32Array(count).map(
    (_, k) => target.length - 1 - Math.floor((k * target.length) / count),
  );
  const chosen = columns.map((column) => pick(column, rows));
  const points = toPoints(chosen, count, scaling, relevance);
  const { values, width } = points;
  return pivotsOf(points, most).map((k) => [...values.subarray(k * width, (k + 1) * width)]);
}
