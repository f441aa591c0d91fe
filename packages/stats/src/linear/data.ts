import {
  HmError,
  pick,
  readFeatures,
  readVector,
  readWeights,
  toFloat64,
  type Features,
  type Schema,
  type Target,
} from '@hm/core';
import { refuseTooLarge, refuseTooWide } from '../numeric/limits.js';
import { centered, scaleOf, type Scale } from '../numeric/moments.js';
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
  const table = readFeatures(x, { missing: true });
  refuseTooWide(owner, table.columns.length);
  const targets = readVector(y, 'y', { rows: table.rows, missing: true });
  const given = readWeights(rowWeights, table.rows) ?? new Float64Array(table.rows).fill(1);
  const usable = new Int32Array(table.rows);
  let count = 0;
  let totalWeight = 0;
  for (let i = 0; i < table.rows; i++) {
    if (given[i] === 0 || Number.isNaN(targets[i])) continue;
    usable[count++] = i;
    totalWeight += given[i];
  }
  const rows = usable.subarray(0, count);
  if (rows.length === 0) {
    throw new HmError('missing-value', `${owner} needs a row with a target and a weight above 0.`);
  }
  const keep = (values: Float64Array): Float64Array =>
    count === table.rows ? values : pick(values, rows);
  const weights = keep(given);
  const scaled: Float64Array[] = [];
  const scales = table.columns.map((column) => {
    const values = keep(toFloat64(column));
    const scale = scaleOf(values, weights);
    scaled.push(centered(values, scale.centre, scale.spread && 1 / scale.spread));
    return scale;
  });
  const target = keep(targets);
  refuseTooLarge(target);
  const offset = scaleOf(target, weights).centre;
  const { columns, widen } = narrow(scaled, rows.length);
  return {
    inputs: table.schema,
    columns: [new Float64Array(rows.length).fill(1), ...columns],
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
