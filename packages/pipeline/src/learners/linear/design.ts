import {
  HmError,
  readFeatures,
  readVector,
  readWeights,
  toFloat64,
  type Features,
  type Schema,
  type Target,
} from '@hm/core';
import { refuseTooLarge, refuseTooWide } from './algebra.js';
import type { LinearState, LinearTerm } from './model.js';

/** The rows that have a target and a weight, ready for a linear fit. */
export interface Design {
  inputs: Schema;
  /** Ones for the intercept, then each input at mean 0 and variance 1, with 0 for missing. */
  columns: Float64Array[];
  /** The target less `offset`. */
  target: Float64Array;
  offset: number;
  weights: Float64Array;
  totalWeight: number;
  scales: Scale[];
}

type Scale = Omit<LinearTerm, 'coefficient'>;

/** The weighted mean and deviation, and the range, of the values that are present. */
export function scaleOf(values: Float64Array, weights: Float64Array): Scale {
  let min = Infinity;
  let max = -Infinity;
  let total = 0;
  let sum = 0;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (Number.isNaN(value)) continue;
    if (value < min) min = value;
    if (value > max) max = value;
    total += weights[i];
    sum += weights[i] * value;
  }
  if (total === 0) return { centre: 0, spread: 0, min: 0, max: 0 };
  const centre = Math.min(max, Math.max(min, sum / total));
  // A column that differs only by rounding is constant: scaled up, it would be noise.
  if (max - min <= 1e-14 * Math.abs(centre)) return { centre, spread: 0, min, max };
  const unit = 1 / (max - min);
  let squares = 0;
  for (let i = 0; i < values.length; i++) {
    const gap = (values[i] - centre) * unit;
    if (!Number.isNaN(gap)) squares += weights[i] * gap * gap;
  }
  return { centre, spread: Math.sqrt(squares / total) / unit, min, max };
}

function standardised(values: Float64Array, { centre, spread }: Scale): Float64Array {
  const scaled = new Float64Array(values.length);
  if (spread === 0) return scaled;
  const unit = 1 / spread;
  for (let i = 0; i < values.length; i++) {
    if (!Number.isNaN(values[i])) scaled[i] = (values[i] - centre) * unit;
  }
  return scaled;
}

export function readDesign(owner: string, x: Features, y: Target, rowWeights?: Target): Design {
  const table = readFeatures(x, { missing: true });
  refuseTooWide(owner, table.columns.length);
  const targets = readVector(y, 'y', { rows: table.rows, missing: true });
  const given = readWeights(rowWeights, table.rows) ?? new Float64Array(table.rows).fill(1);
  const rows: number[] = [];
  for (let i = 0; i < table.rows; i++) if (given[i] > 0 && !Number.isNaN(targets[i])) rows.push(i);
  if (rows.length === 0) {
    throw new HmError('missing-value', `${owner} needs a row with a target and a weight above 0.`);
  }
  const keep = (values: Float64Array): Float64Array => {
    if (rows.length === table.rows) return values;
    const kept = new Float64Array(rows.length);
    for (let i = 0; i < kept.length; i++) kept[i] = values[rows[i]];
    return kept;
  };
  const weights = keep(given);
  const columns: Float64Array[] = [new Float64Array(rows.length).fill(1)];
  const scales = table.columns.map((column) => {
    const values = keep(toFloat64(column));
    const scale = scaleOf(values, weights);
    columns.push(standardised(values, scale));
    return scale;
  });
  const target = keep(targets);
  refuseTooLarge(target);
  const offset = scaleOf(target, weights).centre;
  return {
    inputs: table.schema,
    columns,
    target: target.map((value) => value - offset),
    offset,
    weights,
    totalWeight: weights.reduce((sum, weight) => sum + weight),
    scales,
  };
}

/** Turns coefficients of the design's columns into the user's units. */
export function inUserUnits(
  { inputs, scales, offset }: Design,
  beta: Float64Array,
): Pick<LinearState, 'inputs' | 'terms' | 'baseline'> {
  const terms = scales.map((scale, j) => ({
    coefficient: scale.spread > 0 ? beta[j + 1] / scale.spread : 0,
    ...scale,
  }));
  return { inputs, terms, baseline: offset + beta[0] };
}
