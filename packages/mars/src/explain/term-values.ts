import { matchFeatures, type FeaturesFor } from '@hm/core';
import { MarsModel } from '../model/model.js';
import { INPUT_RULES } from '../model/names.js';
import { predictColumns } from '../model/predict.js';

/** The basis: for each of the model's terms, its value in each row without its coefficient. */
export function termValues<Name extends string, Optional extends string>(
  model: MarsModel<Name, Optional>,
  x: FeaturesFor<Name, Optional>,
): Float64Array[] {
  const { state, products } = MarsModel.open(model);
  const { columns, rows } = matchFeatures(x, state.inputs, INPUT_RULES);
  return products.map(({ pieces }) => predictColumns([{ coefficient: 1, pieces }], columns, rows));
}
