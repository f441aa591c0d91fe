import { matchFeatures, readOptions, type NumericColumn } from '@hm/core';
import { inputsOf, valueAt, type Product } from './factor.js';
import { INPUT_RULES } from './names.js';
import { predictRow } from './predict.js';
import { referenceCheck, referenceValues, type Reference } from './reference.js';
import type { ModelState } from './types.js';

/** The options of a model's `contributions` and of {@link explainPrediction}. */
export interface ShareOptions<Name extends string = string, Optional extends string = never> {
  /** The row that predictions are compared with. @defaultValue 'median' */
  baseline?: Reference<Name, Optional>;
}

/**
 * Adds one term's Shapley values to `out`. For a product Π g, an input's value is its own change
 * times ∫₀¹ Π (base + t × change) dt over the other inputs, and that integrand is a polynomial in t.
 */
function addShares(
  out: Float64Array,
  { coefficient, pieces }: Product,
  columns: readonly NumericColumn[],
  baseline: Float64Array,
): void {
  const width = columns.length + 1;
  const rows = out.length / width;
  const parts = inputsOf(pieces).map((index) => {
    const own = pieces.filter((piece) => piece.index === index);
    const base = own.reduce((product, piece) => product * valueAt(piece, baseline[index]), 1);
    const values = columns[index];
    const changes = new Float64Array(rows).fill(1);
    for (const piece of own) for (let i = 0; i < rows; i++) changes[i] *= valueAt(piece, values[i]);
    for (let i = 0; i < rows; i++) changes[i] -= base;
    return { index, base, changes };
  });
  const powers = new Float64Array(parts.length);
  for (const part of parts) {
    const others = parts.filter((other) => other !== part);
    for (let i = 0; i < rows; i++) {
      powers[0] = coefficient * part.changes[i];
      for (let k = 0; k < others.length; k++) {
        const { base, changes } = others[k];
        powers[k + 1] = powers[k] * changes[i];
        for (let p = k; p > 0; p--) powers[p] = powers[p] * base + powers[p - 1] * changes[i];
        powers[0] *= base;
      }
      let integral = 0;
      for (let p = 0; p < powers.length; p++) integral += powers[p] / (p + 1);
      out[i * width + part.index] += integral;
    }
  }
}

/** What a model's `contributions` returns. */
export function sharesOf(
  state: ModelState,
  products: readonly Product[],
  x: unknown,
  options: unknown,
): Float64Array {
  const { baseline = 'median' } = readOptions<ShareOptions>('the shares', options, {
    baseline: referenceCheck(),
  });
  const reference = referenceValues(state, baseline);
  const { columns, rows } = matchFeatures(x, state.inputs, INPUT_RULES);
  const width = columns.length + 1;
  const out = new Float64Array(rows * width);
  for (const product of products) addShares(out, product, columns, reference);
  const base = predictRow(products, reference);
  for (let i = 1; i <= rows; i++) out[i * width - 1] = base;
  return out;
}
