import { toFloat64, type NumericColumn } from '@hm/core';
import type { Factor, Term } from './types.js';

/** Rows at a time, so that the sums and products in hand stay in the fastest cache. */
const BLOCK = 1024;

/**
 * A factor is d + fold × |d| with d = slope × (x − knot). Halving and doubling are exact, so this is
 * a hinge or a line to the last bit, with no branch to mispredict.
 */
const SHAPES = {
  above: { slope: 0.5, fold: 1 },
  below: { slope: -0.5, fold: 1 },
  linear: { slope: 1, fold: 0 },
} as const;

function multiply(products: Float64Array, values: Float64Array, { kind, knot }: Factor): void {
  const { slope, fold } = SHAPES[kind];
  for (let i = 0; i < values.length; i++) {
    const distance = slope * (values[i] - knot);
    products[i] *= distance + fold * Math.abs(distance);
  }
}

/** The sum of the terms in every row. */
export function predictColumns(
  terms: readonly Term[],
  columns: readonly NumericColumn[],
  rows: number,
): Float64Array {
  const sums = new Float64Array(rows);
  const products = new Float64Array(Math.min(BLOCK, rows));
  for (let from = 0; from < rows; from += BLOCK) {
    const to = Math.min(rows, from + BLOCK);
    const block: (Float64Array | undefined)[] = [];
    for (const { coefficient, factors } of terms) {
      products.fill(coefficient);
      for (const factor of factors) {
        const values = (block[factor.index] ??= toFloat64(
          columns[factor.index].subarray(from, to),
        ));
        multiply(products, values, factor);
      }
      for (let i = from; i < to; i++) sums[i] += products[i - from];
    }
  }
  return sums;
}

/** The sum of the terms in one row: the same bits as {@link predictColumns} gives. */
export function predictRow(terms: readonly Term[], values: Float64Array): number {
  let sum = 0;
  for (let t = 0; t < terms.length; t++) {
    const { coefficient, factors } = terms[t];
    let product = coefficient;
    for (let f = 0; f < factors.length; f++) {
      const { index, kind, knot } = factors[f];
      const distance = kind === 'below' ? knot - values[index] : values[index] - knot;
      product *= kind === 'linear' ? distance : 0.5 * (distance + Math.abs(distance));
    }
    sum += product;
  }
  return sum;
}
