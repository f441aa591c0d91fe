import { check, HmError, type OptionShape } from '@hm/core';

/** When forecasts begin, and when results become known. */
export interface ReplayOptions {
  /** The index of the first row to forecast. Earlier rows are history only. @defaultValue 0 */
  start?: number;
  /**
   * After how many rows a result is known: row t's result serves from row t + delay on, and never
   * for row t itself. One number, or one a row. @defaultValue 0
   */
  delay?: number | ArrayLike<number>;
}

export function replayChecks(): OptionShape<ReplayOptions> {
  const rows = check.integer({ min: 0 });
  return {
    start: rows,
    delay: (value, path) => (check.isList(value) ? check.array(rows) : rows)(value, path),
  };
}

/** What happens at each row of a replay, in this order. */
interface ReplaySteps {
  /** The result of an earlier row has become known. */
  arrive(row: number): void;
  /** Called from `start` on. */
  forecast(row: number): number;
  /** The row has passed. */
  record?(row: number): void;
}

/** Walks through the rows as time would, so that no forecast can see a result early. */
export function replay(
  rows: number,
  { start = 0, delay = 0 }: ReplayOptions,
  steps: ReplaySteps,
): Float64Array {
  if (start > rows) {
    throw new HmError('invalid-option', `start is ${start}, but there are only ${rows} rows.`);
  }
  if (typeof delay !== 'number' && delay.length !== rows) {
    throw new HmError(
      'invalid-shape',
      `delay has ${delay.length} values, but there are ${rows} rows.`,
    );
  }
  // For each row, a linked list of the earlier rows whose results arrive just before it.
  const firstDue = new Int32Array(rows).fill(-1);
  const nextDue = new Int32Array(rows);
  for (let row = rows - 1; row >= 0; row--) {
    const due = row + Math.max(1, typeof delay === 'number' ? delay : delay[row]);
    if (due >= rows) continue;
    nextDue[row] = firstDue[due];
    firstDue[due] = row;
  }
  const predicted = new Float64Array(rows).fill(NaN);
  for (let row = 0; row < rows; row++) {
    for (let due = firstDue[row]; due >= 0; due = nextDue[due]) steps.arrive(due);
    if (row >= start) predicted[row] = steps.forecast(row);
    steps.record?.(row);
  }
  return predicted;
}
