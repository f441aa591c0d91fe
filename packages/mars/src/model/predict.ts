import { dot, toFloat64, type NumericColumn } from '@hm/core';
import { usable, valueAt, type Piece, type Product } from './factor.js';

/** Rows at a time, so that the values and sums in hand stay in the fastest cache. */
const BLOCK = 1024;

/** Whether a factor is a line or a sharp hinge, which need no branch. */
function isStraight({ kind, sloping }: Piece): boolean {
  return sloping === 0 && (kind === 'above' || kind === 'below' || kind === 'linear');
}

function usableValues(piece: Piece, values: Float64Array): Float64Array {
  const { min, max } = piece;
  // Where nothing is held, only a missing value needs work, and it would show in any sum.
  if (max === Infinity && dot(values, values) >= 0) return values;
  let i = 0;
  while (i < values.length && values[i] >= min && values[i] <= max) i++;
  if (i === values.length) return values;
  const copy = values.slice();
  for (; i < copy.length; i++) copy[i] = usable(piece, copy[i]);
  return copy;
}

/*
 * A straight factor is d + fold × |d| with d = slope × (x − knot). Halving and doubling are exact, so
 * this is a hinge or a line to the last bit, with no branch to mispredict.
 */
const slopeOf = ({ kind }: Piece): number =>
  kind === 'linear' ? 1 : kind === 'above' ? 0.5 : -0.5;
const foldOf = ({ kind }: Piece): number => (kind === 'linear' ? 0 : 1);

function straight(x: number, knot: number, slope: number, fold: number): number {
  const distance = slope * (x - knot);
  return distance + fold * Math.abs(distance);
}

function addOne(sums: Float64Array, { coefficient, pieces }: Product, x: Float64Array): void {
  const [knot, slope, fold] = [pieces[0].knot, slopeOf(pieces[0]), foldOf(pieces[0])];
  for (let i = 0; i < sums.length; i++) sums[i] += coefficient * straight(x[i], knot, slope, fold);
}

function addTwo(sums: Float64Array, term: Product, x: Float64Array, z: Float64Array): void {
  const { coefficient, pieces } = term;
  const [knot, slope, fold] = [pieces[0].knot, slopeOf(pieces[0]), foldOf(pieces[0])];
  const [zKnot, zSlope, zFold] = [pieces[1].knot, slopeOf(pieces[1]), foldOf(pieces[1])];
  for (let i = 0; i < sums.length; i++) {
    sums[i] +=
      coefficient * straight(x[i], knot, slope, fold) * straight(z[i], zKnot, zSlope, zFold);
  }
}

function multiplyStraight(products: Float64Array, values: Float64Array, piece: Piece): void {
  const [knot, slope, fold] = [piece.knot, slopeOf(piece), foldOf(piece)];
  for (let i = 0; i < values.length; i++) products[i] *= straight(values[i], knot, slope, fold);
}

function multiply(products: Float64Array, values: Float64Array, piece: Piece): void {
  for (let i = 0; i < values.length; i++) products[i] *= valueAt(piece, values[i]);
}

function addProducts(sums: Float64Array, products: Float64Array): void {
  for (let i = 0; i < sums.length; i++) sums[i] += products[i];
}

/** The sum of the terms in every row. The usual terms, of one hinge or two, take a single pass. */
export function predictColumns(
  terms: readonly Product[],
  columns: readonly NumericColumn[],
  rows: number,
): Float64Array {
  const all = new Float64Array(rows);
  let products: Float64Array | undefined;
  for (let from = 0; from < rows; from += BLOCK) {
    const to = Math.min(rows, from + BLOCK);
    const sums = all.subarray(from, to);
    const raw = ({ index }: Piece): Float64Array => toFloat64(columns[index].subarray(from, to));
    const known: (Float64Array | undefined)[] = [];
    const filled = (piece: Piece): Float64Array =>
      (known[piece.index] ??= usableValues(piece, raw(piece)));
    for (const term of terms) {
      const { coefficient, pieces } = term;
      const hinges = pieces.every(isStraight) ? pieces.length : 0;
      if (hinges === 1) addOne(sums, term, filled(pieces[0]));
      else if (hinges === 2) addTwo(sums, term, filled(pieces[0]), filled(pieces[1]));
      else {
        (products ??= new Float64Array(to - from)).fill(coefficient);
        for (const piece of pieces) {
          if (isStraight(piece)) multiplyStraight(products, filled(piece), piece);
          else multiply(products, raw(piece), piece);
        }
        addProducts(sums, products);
      }
    }
  }
  return all;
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
