import type { FeatureTable } from '@hm/core';
import type { Domain, InputRange, ModelState } from './types.js';

/** A row unlike any in training. */
export interface OutsideRow<Name extends string = string> {
  /** Its index, from 0. */
  readonly row: number;
  /** The inputs that lie outside their range, or are missing or unseen where training had no gap. */
  readonly inputs: Name[];
}

export function rangesOf({ inputs, domains }: ModelState): InputRange[] {
  return inputs.map(({ name: variable, levels }, j) => {
    const { min, max, typical, hasMissing } = domains[j];
    return levels
      ? { variable, hasMissing, levels: [...levels], commonest: levels[typical] }
      : { variable, hasMissing, min, max, median: typical };
  });
}

export function rowsOutside(
  { schema, columns, rows }: FeatureTable,
  domains: readonly Domain[],
): OutsideRow[] {
  const found = new Array<OutsideRow | undefined>(rows);
  columns.forEach((values, j) => {
    const { min, max, hasMissing } = domains[j];
    for (let row = 0; row < rows; row++) {
      const value = values[row];
      if ((value >= min && value <= max) || (hasMissing && Number.isNaN(value))) continue;
      (found[row] ??= { row, inputs: [] }).inputs.push(schema[j].name);
    }
  });
  return found.filter((entry) => entry !== undefined);
}
