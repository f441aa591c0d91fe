import { describeValue, HmError } from '@hm/core';
import type { Column } from './column.js';
import { Dictionary } from './dictionary.js';

/** A column's cells and the row at which they start in a longer column. */
export interface Piece {
  readonly column: Column;
  readonly start: number;
}

const kindOf = ({ type, levels }: Column): string =>
  levels ? 'text' : type === 'time' ? 'times' : 'numbers';

const hasValues = ({ column }: Piece): boolean => column.values.some((v) => !Number.isNaN(v));

/** One column of `rows` cells from its pieces. Rows that no piece covers are blank. */
export function concatColumn(pieces: readonly Piece[], rows: number): Column {
  const { reasons, ...first } = (pieces.find(hasValues) ?? pieces[0]).column;
  const values = new Float64Array(rows).fill(NaN);
  const levels = new Dictionary();
  const labels = new Dictionary();
  let codes: Uint16Array | undefined;
  for (const piece of pieces) {
    const { column, start } = piece;
    if (kindOf(column) !== kindOf(first) && hasValues(piece)) {
      throw new HmError(
        'invalid-value',
        `Column ${describeValue(first.name)} holds ${kindOf(first)} in one table and ${kindOf(column)} in another. Give it one type.`,
      );
    }
    if (column.levels) {
      const recoded = column.levels.map((level) => levels.code(level));
      column.values.forEach((code, i) => {
        if (code >= 0) values[start + i] = recoded[code];
      });
    } else values.set(column.values, start);
    if (column.reasons) {
      const recoded = [0, ...column.reasons.labels.map((label) => labels.code(label) + 1)];
      codes ??= new Uint16Array(rows);
      codes.set(
        column.reasons.codes.map((code) => recoded[code]),
        start,
      );
    }
  }
  return {
    ...first,
    values,
    ...(first.levels && { levels: levels.levels }),
    ...(codes && { reasons: { codes, labels: labels.levels } }),
  };
}
