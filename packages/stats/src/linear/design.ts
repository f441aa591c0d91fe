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
import { centered, ROUNDING } from '../encode/moments.js';
import { refuseTooLarge, refuseTooWide } from './limits.js';
import type { LinearState, LinearTerm } from './model.js';
import { narrow, type Narrowed } from './narrow.js';

/** The rows that have a target and a weight, ready for a linear fit. */
export interface Design {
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
  if (max - min <= ROUNDING * Math.abs(centre)) return { centre, spread: 0, min, max };
  const unit = 1 / (max - min);
  let squares = 0;
  for (let i = 0; i < values.length; i++) {
    const gap = (values[i] - centre) * unit;
    if (!Number.isNaN(gap)) squares += weights[i] * gap * gap;
  }
  return { centre, spread: Math.sqrt(squares / total) / unit, min, max };
}

export function readDesign(owner: string, x: Features, y: Target, rowWeights?: Target): Design {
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
  const keep = (values: Float64Array): Float64Array => {
    if (rows.length === table.rows) return values;
    const kept = new Float64Array(rows.length);
    for (let i = 0; i < kept.length; i++) kept[i] = values[rows[i]];
    return kept;
  };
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

/** Turns coefficients of the design's columns into the user's units. */
export function inUserUnits(
  { inputs, scales, offset, widen }: Design,
  beta: Float64Array,
): Pick<LinearState, 'inputs' | 'terms' | 'baseline'> {
  const slopes = widen(beta.subarray(1));
  const terms = scales.map((scale, j) => ({
    coefficient: scale.spread > 0 ? slopes[j] / scale.spread : 0,
    ...scale,
  }));
  return { inputs, terms, baseline: offset + beta[0] };
}
