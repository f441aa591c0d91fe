import type { RowFor } from '@hm/core';
import { MarsModel } from '../model/model.js';
import { cellOf, referenceValues } from '../model/reference.js';
import type { ShareOptions } from '../model/shares.js';

/** Why one prediction differs from the baseline's. */
export interface Explanation<Name extends string = string> {
  readonly prediction: number;
  /** The sum of the terms at the baseline. With the shares, it adds up to their sum at the row. */
  readonly base: number;
  /** One for each input, the largest in size first. */
  readonly shares: { variable: Name; value: number | string | null; share: number }[];
}

/**
 * A model's `contributions` for one row, by name.
 *
 * @example
 * explainPrediction(mars, cast, { baseline: previousCast }).shares[0]; // what moved it most
 */
export function explainPrediction<Name extends string, Optional extends string>(
  model: MarsModel<Name, Optional>,
  row: RowFor<Name, Optional>,
  options: ShareOptions<Name, Optional> = {},
): Explanation<Name> {
  const { state } = MarsModel.open(model);
  const prediction = model.predictOne(row);
  const values = referenceValues(state, row);
  const all = model.contributions([row], options);
  const shares = model.inputs
    .map((variable, j) => ({ variable, value: cellOf(state, j, values[j]), share: all[j] }))
    .sort((a, b) => Math.abs(b.share) - Math.abs(a.share));
  return { prediction, base: all[shares.length], shares };
}
