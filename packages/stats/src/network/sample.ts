import { pick } from '@hm/core';
import { total } from '../numeric/moments.js';
import type { Examples } from './gradient.js';
import { view } from '../numeric/multiply.js';

/**
 * Systematic sampling: `count` rows in order, each about as often as its weight says. With equal
 * weights, as many draws as rows take each row once. `offset` lies between 0 and 1.
 */
export function drawRows(weights: Float64Array, count: number, offset = 0.5): Int32Array {
  const gap = total(weights) / count;
  const rows = new Int32Array(count);
  for (let k = 0, row = 0, reached = weights[0]; k < count; k++) {
    while (reached <= (k + offset) * gap && row + 1 < weights.length) reached += weights[++row];
    rows[k] = row;
  }
  return rows;
}

/** A copy of these rows, whose inputs go to `values`. */
export function takeRows(
  { x, y }: Examples,
  rows: Int32Array,
  values = new Float64Array(rows.length * x.columns),
): Examples {
  const { columns } = x;
  for (let i = 0; i < rows.length; i++) {
    values.set(x.values.subarray(rows[i] * columns, (rows[i] + 1) * columns), i * columns);
  }
  return { x: view(values, rows.length, columns), y: pick(y, rows) };
}
