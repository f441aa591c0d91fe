import { matchFeatures, type FeaturesFor } from '@hm/core';
import { slopeAt, valueAt } from '../model/factor.js';
import { meanOf, meanSlope } from '../model/link.js';
import { MarsModel } from '../model/model.js';
import { INPUT_RULES } from '../model/names.js';
import { predictColumns } from '../model/predict.js';

/**
 * The exact derivative of the prediction by each input: row by row, one value an input. At a sharp
 * knot it is the slope to the right. It is 0 for a category, a missing value and a held one.
 *
 * @example
 * const [perWind, perCoke] = gradient(mars, [{ wind: 4100, coke: 380 }]);
 */
export function gradient<Name extends string, Optional extends string>(
  model: MarsModel<Name, Optional>,
  x: FeaturesFor<Name, Optional>,
): Float64Array {
  const { state, products } = MarsModel.open(model);
  const { columns, rows } = matchFeatures(x, state.inputs, INPUT_RULES);
  const width = columns.length;
  const slopes = new Float64Array(rows * width);
  const parts = new Float64Array(rows);
  for (const { coefficient, pieces } of products) {
    for (const piece of pieces) {
      const own = columns[piece.index];
      for (let i = 0; i < rows; i++) parts[i] = coefficient * slopeAt(piece, own[i]);
      for (const other of pieces) {
        if (other === piece) continue;
        const values = columns[other.index];
        for (let i = 0; i < rows; i++) parts[i] *= valueAt(other, values[i]);
      }
      for (let i = 0, at = piece.index; i < rows; i++, at += width) slopes[at] += parts[i];
    }
  }
  if (state.family === 'gaussian') return slopes;
  predictColumns(products, columns, rows).forEach((sum, i) => {
    const chain = meanSlope(state.family, meanOf(state.family, sum));
    for (let j = 0; j < width; j++) slopes[i * width + j] *= chain;
  });
  return slopes;
}
