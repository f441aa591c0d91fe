import { describeValue, HmError, isDate, isMissing } from '@hm/core';
import type { Column, ColumnType } from './column.js';
import { Dictionary } from './dictionary.js';

function typeOf(cells: ArrayLike<unknown>, first: unknown): ColumnType {
  if (ArrayBuffer.isView(cells)) return 'number';
  return typeof first === 'string' ? 'category' : isDate(first) ? 'time' : 'number';
}

/** A column from a program's own values. Text is never parsed here: that is the readers' work. */
export function columnOf(name: string, cells: ArrayLike<unknown>, wanted?: ColumnType): Column {
  const first: unknown = Array.prototype.find.call(cells, (cell) => !isMissing(cell));
  const type = wanted ?? typeOf(cells, first);
  const isCoded = type === 'text' || (type === 'category' && typeof first === 'string');
  const refuse = (row: number, expected: string): never => {
    throw new HmError(
      'invalid-value',
      `Column ${describeValue(name)}, row index ${row}, is ${describeValue(cells[row])}, but must be ${expected}. To parse text, use parseTable.`,
    );
  };
  const dictionary = new Dictionary();
  const isReady = cells instanceof Float64Array && !isCoded;
  const values = isReady ? cells : new Float64Array(cells.length);
  for (let i = 0; i < values.length; i++) {
    const cell = cells[i];
    let value = NaN;
    if (isMissing(cell)) value = NaN;
    else if (isCoded) {
      const isText = typeof cell === 'string' || (type === 'text' && typeof cell === 'number');
      value = isText ? dictionary.code(String(cell)) : refuse(i, 'text');
    } else if (typeof cell === 'number' && Number.isFinite(cell)) value = cell;
    else if (type === 'time' ? isDate(cell) : typeof cell === 'boolean') value = Number(cell);
    else refuse(i, type === 'time' ? 'a Date or epoch milliseconds' : 'a finite number');
    if (!isReady) values[i] = value;
  }
  return isCoded ? { name, type, values, levels: dictionary.levels } : { name, type, values };
}
