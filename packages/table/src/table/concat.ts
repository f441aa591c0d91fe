import { describeValue, HmError } from '@hm/core';
import { hasValues, type Column } from './column.js';
import { Dictionary, recode } from './dictionary.js';

/** A column's cells and the row at which they start in a longer column. */
export interface Piece {
  readonly column: Column;
  readonly start: number;
}

const kindOf = ({ type, levels }: Column): string =>
  levels ? 'text' : type === 'time' ? 'times' : 'numbers';

/** One column of `rows` cells from its pieces, which come in order. Rows that no piece covers are blank. */
export function concatColumn(pieces: readonly Piece[], rows: number): Column {
  const { reasons, ...first } = (pieces.find(({ column }) => hasValues(column)) ?? pieces[0])
    .column;
  const values = new Float64Array(rows);
  let end = 0;
  const levels = new Dictionary();
  const labels = new Dictionary();
  let codes: Uint16Array | undefined;
  for (const { column, start } of pieces) {
    values.fill(NaN, end, start);
    end = start + column.values.length;
    if (kindOf(column) !== kindOf(first) && hasValues(column)) {
      throw new HmError(
        'invalid-value',
        `Column ${describeValue(first.name)} holds ${kindOf(first)} in one table and ${kindOf(column)} in another. Give it one type.`,
      );
    }
    if (column.levels) {
      const recoded = column.levels.map((level) => levels.code(level));
      recode(column.values, recoded, values.subarray(start));
    } else values.set(column.values, start);
    if (column.reasons) {
      const recoded = [0, ...column.reasons.labels.map((label) => labels.code(label) + 1)];
      codes ??= new Uint16Array(rows);
      const own = column.reasons.codes;
      for (let i = 0; i < own.length; i++) if (own[i] > 0) codes[start + i] = recoded[own[i]];
    }
  }
  values.fill(NaN, end);
  return {
    ...first,
    values,
    ...(first.levels && { levels: levels.levels }),
    ...(codes && { reasons: { codes, labels: labels.levels } }),
  };
}
