import { HmError, readVector } from '@hm/core';

/** Row-major margins before the first tree: the user's `baseMargin`, or else the intercepts. */
export function startingMargins(
  intercepts: readonly number[],
  rows: number,
  baseMargin: unknown,
  label = 'baseMargin',
): Float64Array {
  const outputs = intercepts.length;
  const margins = new Float64Array(rows * outputs);
  if (baseMargin === undefined) {
    intercepts.forEach((intercept, output) => {
      for (let at = output; at < margins.length; at += outputs) margins[at] = intercept;
    });
    return margins;
  }
  const given = readVector(baseMargin, label);
  if (given.length !== margins.length) {
    throw new HmError(
      'invalid-shape',
      `${label} has ${given.length} values, but needs ${margins.length}: ${outputs} for each of ${rows} rows.`,
    );
  }
  margins.set(given);
  return margins;
}
