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
import { refuseTooLarge, refuseTooWide } from './limits.js';

/** The rows that have a target and a weight above 0. Only inputs may be missing. */
export interface UsableRows {
  inputs: Schema;
  columns: Float64Array[];
  target: Float64Array;
  weights: Float64Array;
  totalWeight: number;
  /** Where each stood among the rows given. */
  rows: Int32Array;
}

export function readUsableRows(
  owner: string,
  x: Features,
  y: Target,
  rowWeights?: Target,
): UsableRows {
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
  const target = keep(targets);
  refuseTooLarge(target);
  const columns = table.columns.map((column) => keep(toFloat64(column)));
  return { inputs: table.schema, columns, target, weights: keep(given), totalWeight, rows };
}
