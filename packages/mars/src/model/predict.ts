import { toFloat64, type NumericColumn } from '@hm/core';
import { usable, valueAt, type Piece, type Product } from './factor.js';

/** Rows at a time, so that the sums and products in hand stay in the fastest cache. */
const BLOCK = 1024;

/** Whether a factor is a line or a sharp hinge, which need no branch. */
function isStraight({ kind, sloping }: Piece): boolean {
  return sloping === 0 && (kind === 'above' || kind === 'below' || kind === 'linear');
}

function usableValues(piece: Piece, values: Float64Array): Float64Array {
  const { min, max } = piece;
  let i = 0;
  while (i < values.length && values[i] >= min && values[i] <= max) i++;
  if (i === values.length) return values;
  const copy = values.slice();
  for (; i < copy.length; i++) copy[i] = usable(piece, copy[i]);
  return copy;
}

/**
 * The factor is d + fold × |d| with d = slope × (x − knot). Halving and doubling are exact, so this is
 * a hinge or a line to the last bit, with no branch to mispredict.
 */
function multiplyStraight(products: Float64Array, values: Float64Array, piece: Piece): void {
  const { kind, knot } = piece;
  const slope = kind === 'linear' ? 1 : kind === 'above' ? 0.5 : -0.5;
  const fold = kind === 'linear' ? 0 : 1;
  for (let i = 0; i < values.length; i++) {
    const distance = slope * (values[i] - knot);
    products[i] *= distance + fold * Math.abs(distance);
  }
}

function multiply(products: Float64Array, values: Float64Array, piece: Piece): void {
  for (let i = 0; i < values.length; i++) products[i] *= valueAt(piece, values[i]);
}

/** The sum of the terms in every row. */
export function predictColumns(
  terms: readonly Product[],
  columns: readonly NumericColumn[],
  rows: number,
): Float64Array {
  const sums = new Float64Array(rows);
  const products = new Float64Array(Math.min(BLOCK, rows));
  for (let from = 0; from < rows; from += BLOCK) {
    const to = Math.min(rows, from + BLOCK);
    const raw = ({ index }: Piece): Float64Array => toFloat64(columns[index].subarray(from, to));
    const filled: (Float64Array | undefined)[] = [];
    for (const { coefficient, pieces } of terms) {
      products.fill(coefficient);
      for (const piece of pieces) {
        if (isStraight(piece)) {
          const values = (filled[piece.index] ??= usableValues(piece, raw(piece)));
          multiplyStraight(products, values, piece);
        } else {
          multiply(products, raw(piece), piece);
        }
      }
      for (let i = from; i < to; i++) sums[i] += products[i - from];
    }
  }
  return sums;
}

/** The sum of the terms in one row: the same bits as {@link predictColumns} gives. */
export function predictRow(terms: readonly Product[], values: Float64Array): number {
  let sum = 0;
  for (let t = 0; t < terms.length; t++) {
    const { coefficient, pieces } = terms[t];
    let product = coefficient;
    for (let f = 0; f < pieces.length; f++) product *= valueAt(pieces[f], values[pieces[f].index]);
    sum += product;
  }
  return sum;
}
