import type { Rows } from './rows.js';

/** A plant has a few furnaces or grades, and not dozens. */
const MAX_LEVELS = 12;

/** The columns that could say which unit or grade a row is of: a few words or whole numbers, in nearly every row. */
export function labelsIn({ table }: Rows): { name: string; values: Float64Array }[] {
  return table.columns.filter(({ type, values }) => {
    const levels = new Set<number>();
    let blanks = 0;
    for (const value of values) {
      if (Number.isNaN(value)) blanks++;
      else if (!Number.isInteger(value) || levels.add(value).size > MAX_LEVELS) return false;
    }
    return type !== 'time' && levels.size > 1 && blanks < values.length / 20;
  });
}
