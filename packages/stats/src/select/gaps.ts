import { pick } from '@hm/core';
import { squaresOf } from '../numeric/moments.js';
import { pairFit } from '../numeric/pairs.js';
import { Sketches } from './sketch.js';
import type { Varying } from './varying.js';

/** Complete rows alone will do where they are half of all rows, and this many a column. */
const MIN_ROWS_PER_COLUMN = 5;

/** A gap is filled from up to this many other columns, each at least this correlated with its own. */
const DONORS = 3;
const MIN_SIMILARITY = 0.5;

const withValues = ({ name }: Varying, values: Float64Array): Varying => ({
  name,
  values,
  ...squaresOf(values),
});

function completeRows(columns: readonly Varying[], rows: number): Varying[] | undefined {
  const lacking = new Uint8Array(rows);
  for (const { values, count } of columns) {
    if (count === rows) continue;
    for (let i = 0; i < rows; i++) if (Number.isNaN(values[i])) lacking[i] = 1;
  }
  const whole = Int32Array.from(lacking.keys()).filter((row) => !lacking[row]);
  if (whole.length < Math.max(rows / 2, MIN_ROWS_PER_COLUMN * columns.length)) return undefined;
  const cut = columns.map((column) => withValues(column, pick(column.values, whole)));
  return cut.every(({ squares }) => squares > 0) ? cut : undefined;
}

function fillFromDonors(columns: readonly Varying[], rows: number): Varying[] {
  const sketches = new Sketches(columns, rows);
  return columns.map((column, j) => {
    if (column.count === rows) return column;
    const donors: { values: Float64Array; similarity: number }[] = [];
    columns.forEach(({ values }, k) => {
      const similarity = sketches.similarity(j, k);
      if (k !== j && similarity >= MIN_SIMILARITY) donors.push({ values, similarity });
    });
    const filled = column.values.slice();
    for (const { values } of donors.sort((a, b) => b.similarity - a.similarity).slice(0, DONORS)) {
      const { slope, intercept } = pairFit(column.values, values);
      for (let i = 0; i < rows; i++) {
        if (Number.isNaN(filled[i])) filled[i] = intercept + slope * values[i];
      }
    }
    return withValues(column, filled);
  });
}

/**
 * Columns ready for one joint correlation matrix. Gaps at the mean would hide collinearity (5% of
 * them hold a copy's VIF near 10), so this takes the complete rows where there are enough, and
 * otherwise fills each gap from the most similar column that has a value there.
 */
export function closeGaps(columns: readonly Varying[], rows: number): readonly Varying[] {
  if (columns.every(({ count }) => count === rows)) return columns;
  return completeRows(columns, rows) ?? fillFromDonors(columns, rows);
}
