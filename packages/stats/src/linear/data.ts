import type { Features, Schema, Target } from '@hm/core';
import { centered, scaleOf, type Scale } from '../numeric/moments.js';
import { readUsableRows } from '../numeric/usable-rows.js';
import type { LinearState } from './model.js';
import { narrow, type Narrowed } from './narrow.js';

/** The rows that have a target and a weight, ready for a linear fit. */
export interface RegressionData {
  inputs: Schema;
  /** Ones for the intercept, then each input at mean 0 and variance 1, with 0 for missing, narrowed. */
  columns: Float64Array[];
  widen: Narrowed['widen'];
  /** The target less `offset`. */
  target: Float64Array;
  offset: number;
  weights: Float64Array;
  totalWeight: number;
  scales: Scale[];
}

export function readRegressionData(
  owner: string,
  x: Features,
  y: Target,
  rowWeights?: Target,
): RegressionData {
  const usable = readUsableRows(owner, x, y, rowWeights);
  const { inputs, target, weights, totalWeight } = usable;
  const scaled: Float64Array[] = [];
  const scales = usable.columns.map((values) => {
    const scale = scaleOf(values, weights);
    scaled.push(centered(values, scale.centre, scale.spread && 1 / scale.spread));
    return scale;
  });
  const offset = scaleOf(target, weights).centre;
  const { columns, widen } = narrow(scaled, target.length);
  return {
    inputs,
    columns: [new Float64Array(target.length).fill(1), ...columns],
    widen,
    target: centered(target, offset, 1),
    offset,
    weights,
    totalWeight,
    scales,
  };
}

/** Turns coefficients of the standardised columns into the user's units. */
export function inUserUnits(
  { inputs, scales, offset, widen }: RegressionData,
  beta: Float64Array,
): Pick<LinearState, 'inputs' | 'terms' | 'baseline'> {
  const slopes = widen(beta.subarray(1));
  const terms = scales.map((scale, j) => ({
    coefficient: scale.spread > 0 ? slopes[j] / scale.spread : 0,
    ...scale,
  }));
  return { inputs, terms, baseline: offset + beta[0] };
}
