import { check, describeValue, HmError, readOptions } from '@hm/core';
import { valueAt, type Column } from '../../table/column.js';
import { keyCheck, keyColumns, shareKeys, type Key } from '../keys.js';
import { partition } from '../order.js';
import { LinkedTable } from '../report.js';
import { toTable, type TableLike } from '../tables.js';
import { rightColumns } from './columns.js';

export interface ExactJoinOptions {
  /** The key column, or several. */
  on: Key;
  /** The right table's names for them. Default: the same. */
  rightOn?: Key;
  /** `left` keeps a row without a match, with blanks; `inner` drops it. Default: `left`. */
  how?: 'left' | 'inner';
  /** What to do when a row matches several: refuse, take the first or last, or repeat it for all. Default: `error`. */
  multiple?: 'error' | 'first' | 'last' | 'all';
  /** Added to a right column's name that the left table has too. Default: `_right`. */
  suffix?: string;
}

export interface ExactJoinReport {
  /** The left table's rows, and how many of them matched. */
  rows: number;
  matched: number;
  matchRate: number;
  /** Left rows that matched more than one right row. */
  multiplied: number;
  /** Right rows whose key no left row has. */
  unused: number;
  /** Up to ten keys of left rows without a match. */
  unmatchedKeys: string[];
}

const MAX_ROWS = 50_000_000;

function keyText(keys: readonly Column[], row: number): string {
  return keys
    .map((column) => valueAt(column, row))
    .map((cell) => (cell instanceof Date ? cell.toISOString() : String(cell ?? '')))
    .join(', ');
}

/**
 * Adds to each left row the right row with the same key. Rows keep their order, and a missing key
 * matches nothing. It knows nothing of time: to link a source under the cut-off rule, use `link`.
 *
 * @example
 * const joined = exactJoin(ladles, casts, { on: ['Year', 'Cast'] });
 * joined.report.matchRate;
 */
export function exactJoin(
  leftData: TableLike,
  rightData: TableLike,
  options: ExactJoinOptions,
): LinkedTable<ExactJoinReport> {
  const given = readOptions<ExactJoinOptions>('exactJoin', options, {
    on: keyCheck,
    rightOn: keyCheck,
    how: check.oneOf('left', 'inner'),
    multiple: check.oneOf('error', 'first', 'last', 'all'),
    suffix: check.string,
  });
  const { on, rightOn = on, how = 'left', multiple = 'error', suffix } = given;
  if (on === undefined) throw new HmError('invalid-option', 'exactJoin needs the option "on".');
  const [left, right] = [toTable(leftData, 'left'), toTable(rightData, 'right')];
  const [leftKeys, rightKeys] = [keyColumns(left, on), keyColumns(right, rightOn)];
  const { ids, count } = shareKeys([leftKeys, rightKeys]);
  const { order, starts } = partition(ids[1], count);
  const matches = ids[0].map((id) => (id < 0 ? 0 : starts[id + 1] - starts[id]));

  const repeated = multiple === 'error' ? matches.findIndex((found) => found > 1) : -1;
  if (repeated >= 0) {
    throw new HmError(
      'ambiguous',
      `The key ${describeValue(keyText(leftKeys, repeated))} has ${matches[repeated]} rows in the right table, which would multiply the left row. Add a key column, combine them with aggregateByKey, or set multiple to "first", "last" or "all".`,
    );
  }
  const copies = matches.map((found) =>
    found === 0 ? Number(how === 'left') : multiple === 'all' ? found : 1,
  );
  const rows = copies.reduce((sum, n) => sum + n, 0);
  if (rows > Math.max(MAX_ROWS, left.rows)) {
    throw new HmError(
      'limit-exceeded',
      `The join would give ${rows} rows, and the limit is ${MAX_ROWS}. Add a key column.`,
    );
  }
  const leftRows = new Int32Array(rows);
  const rightRows = new Int32Array(rows);
  for (let row = 0, at = 0; row < left.rows; row++) {
    const skipped = multiple === 'last' ? matches[row] - 1 : 0;
    for (let copy = 0; copy < copies[row]; copy++, at++) {
      leftRows[at] = row;
      rightRows[at] = matches[row] > 0 ? order[starts[ids[0][row]] + skipped + copy] : -1;
    }
  }
  const kept = copies.every((n) => n === 1) ? left : left.take(leftRows);
  return new LinkedTable(
    [...kept.columns, ...rightColumns(left, right, rightKeys, rightRows, suffix)],
    () => reportOn(matches, ids, leftKeys),
  );
}

function reportOn(
  matches: Int32Array,
  [leftIds, rightIds]: readonly Int32Array[],
  leftKeys: readonly Column[],
): ExactJoinReport {
  const matched = matches.filter((found) => found > 0).length;
  const unmatched = new Set<string>();
  for (let row = 0; row < matches.length && unmatched.size < 10; row++) {
    if (matches[row] === 0) unmatched.add(keyText(leftKeys, row));
  }
  const used = new Set(leftIds);
  return {
    rows: matches.length,
    matched,
    matchRate: matched / matches.length,
    multiplied: matches.filter((found) => found > 1).length,
    unused: rightIds.filter((id) => id < 0 || !used.has(id)).length,
    unmatchedKeys: [...unmatched],
  };
}
