import { thinned } from '../thinned.js';

/** The standardised columns that a model works on, with NaN for missing. There may be none. */
export interface Points {
  readonly rows: number;
  readonly columns: readonly Float64Array[];
}

/** Scores points, with NaN for a row that has no values. */
export type Scorer = (points: Points) => Float64Array;

/** The indices of the rows that have every value, and of those that have only some. */
export function rowsByCompleteness({ rows, columns }: Points): {
  complete: Int32Array;
  partial: Int32Array;
} {
  const missing = new Int32Array(rows);
  for (const values of columns) {
    for (let i = 0; i < rows; i++) if (Number.isNaN(values[i])) missing[i]++;
  }
  const order = new Int32Array(rows);
  let front = 0;
  let back = rows;
  for (let i = 0; i < rows; i++) {
    if (missing[i] === columns.length) continue;
    order[missing[i] === 0 ? front++ : --back] = i;
  }
  return { complete: order.subarray(0, front), partial: order.subarray(back) };
}

/** At most `limit` of the rows. */
export function thinnedRows({ rows, columns }: Points, limit: number): Points {
  return { rows: Math.min(rows, limit), columns: columns.map((values) => thinned(values, limit)) };
}
