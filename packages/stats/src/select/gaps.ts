import { momentsOf } from '../encode/moments.js';
import { Sketches } from './sketch.js';
import type { Varying } from './varying.js';
import { pairFit } from './vectors.js';

/** Complete rows alone will do where they are half of all rows, and this many a column. */
const ROWS_A_COLUMN = 5;

/** How many columns are asked for a missing value, and how alike they must look. */
const DONORS = 3;
const LEAST_LIKENESS = 0.5;

const withValues = ({ name }: Varying, values: Float64Array): Varying => ({
  name,
  values,
  ...momentsOf(values),
});

function completeRows(columns: readonly Varying[], rows: number): Varying[] | undefined {
  const lacking = new Uint8Array(rows);
  for (const { values, count } of columns) {
    if (count === rows) continue;
    for (let i = 0; i < rows; i++) if (Number.isNaN(values[i])) lacking[i] = 1;
  }
  const whole = Int32Array.from(lacking.keys()).filter((row) => !lacking[row]);
  if (whole.length < Math.max(rows / 2, ROWS_A_COLUMN * columns.length)) return undefined;
  const cut = columns.map((column) => {
    const values = new Float64Array(whole.length);
    for (let i = 0; i < whole.length; i++) values[i] = column.values[whole[i]];
    return withValues(column, values);
  });
  return cut.every(({ squares }) => squares > 0) ? cut : undefined;
}

function fillFromDonors(columns: readonly Varying[], rows: number): Varying[] {
  const sketches = new Sketches(columns, rows);
  return columns.map((column, j) => {
    if (column.count === rows) return column;
    const donors: { values: Float64Array; likeness: number }[] = [];
    columns.forEach(({ values }, k) => {
      const likeness = sketches.likeness(j, k);
      if (k !== j && likeness >= LEAST_LIKENESS) donors.push({ values, likeness });
    });
    const filled = column.values.slice();
    for (const { values } of donors.sort((a, b) => b.likeness - a.likeness).slice(0, DONORS)) {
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
