import { HmError, toDigits } from '@hm/core';
import { pseudoHuberLoss } from '../objectives/losses.js';
import type { ObjectiveSpec } from '../objectives/objectives.js';
import { meanOf } from '../objectives/statistics.js';

/** Refuses a given slope so far below the residuals that no split could reach `minChildWeight`. */
export function checkHuberSlope(
  { name, parameters }: ObjectiveSpec,
  labels: Float64Array,
  margins: Float64Array,
  weights: Float64Array | undefined,
  minChildWeight: number,
): void {
  if (name !== 'reg:pseudohubererror' || parameters.length === 0) return;
  const [slope] = parameters;
  const rows = labels.length;
  const [gradients, hessians] = [new Float64Array(rows), new Float64Array(rows)];
  pseudoHuberLoss(slope)([{ labels, margins, gradients, hessians, spread: 0 }], 0, rows);
  const weight = weights?.reduce((sum, each) => sum + each) ?? rows;
  const hessian = weight * meanOf(rows, weights, (row) => hessians[row]);
  // With little weight in all, a split is out of reach whatever the slope.
  if (hessian >= 2 * minChildWeight || weight < 20 * minChildWeight) return;
  const residual = meanOf(rows, weights, (row) => Math.abs(labels[row] - margins[row]));
  throw new HmError(
    'invalid-option',
    `The residuals, about ${toDigits(residual, 2)}, are so far above the slope of ${slope} that the trees would learn nothing. Raise huberSlope, or leave it out.`,
    { remedy: { option: 'huberSlope' } },
  );
}
