import { check, schemaCheck, type Check, type NumericColumn, type Schema } from '@hm/core';
import { pointsOf, type Points } from './kernel.js';

/** How a process's inputs and target are brought to mean 0 and variance 1. */
export interface Scaling {
  readonly inputs: Schema;
  readonly centres: readonly number[];
  /** 0 for an input that does not vary. */
  readonly factors: readonly number[];
  readonly mean: number;
  readonly spread: number;
}

export const scalingCheck: Check<Scaling> = (value, path) => {
  const numbers = check.array(check.number());
  const scaling = check.object<Scaling>({
    inputs: schemaCheck,
    centres: numbers,
    factors: numbers,
    mean: check.number(),
    spread: check.number({ above: 0 }),
  })(value, path);
  const isWidth = check.oneOf(scaling.inputs.length);
  for (const key of ['centres', 'factors'] as const)
    isWidth(scaling[key].length, `the length of ${key}`);
  return scaling;
};

/** Rows as points. A missing input counts as its mean. */
export function toPoints(
  columns: readonly NumericColumn[],
  rows: number,
  { centres, factors }: Scaling,
  relevance: readonly number[],
): Points {
  const width = columns.length;
  const values = new Float64Array(rows * width);
  for (let j = 0; j < width; j++) {
    const factor = factors[j] * relevance[j];
    for (let i = 0; i < rows; i++)
      values[i * width + j] = (columns[j][i] - centres[j]) * factor || 0;
  }
  return pointsOf(values, rows);
}
