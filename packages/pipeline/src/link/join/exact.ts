import { check, describeValue, HmError, readOptions } from '@hm/core';
import { valueAt, type Column } from '@hm/table';
import { keyCheck, keyColumns, shareKeys, type Key, type SharedKeys } from '../keys.js';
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
  const shared = shareKeys([leftKeys, rightKeys]);
  const [leftIds, rightIds] = shared.ids;
  const { order, starts } = partition(rightIds, shared.count);
  const matches = new Int32Array(left.rows);
  const copiesOf = (found: number): number =>
    found === 0 ? Number(how === 'left') : multiple === 'all' ? found : 1;
  let rows = 0;
  let most = 0;
  for (let row = 0; row < matches.length; row++) {
    const id = leftIds[row];
    matches[row] = id < 0 ? 0 : starts[id + 1] - starts[id];
    rows += copiesOf(matches[row]);
    most = Math.max(most, matches[row]);
  }

  const repeated = multiple === 'error' && most > 1 ? matches.findIndex((found) => found > 1) : -1;
  if (repeated >= 0) {
    throw new HmError(
      'ambiguous',
      `The key ${describeValue(keyText(leftKeys, repeated))} has ${matches[repeated]} rows in the right table, which would multiply the left row. Add a key column, combine them with aggregateByKey, or set multiple to "first", "last" or "all".`,
    );
  }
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
    const copies = copiesOf(matches[row]);
    for (let copy = 0; copy < copies; copy++, at++) {
      leftRows[at] = row;
      rightRows[at] = matches[row] > 0 ? order[starts[leftIds[row]] + skipped + copy] : -1;
    }
  }
  const isRowForRow = rows === left.rows && (most <= 1 || multiple !== 'all');
  const kept = isRowForRow ? left : left.take(leftRows);
  return new LinkedTable(
    [...kept.columns, ...rightColumns(left, right, rightKeys, rightRows, suffix)],
    () => reportOn(matches, shared, leftKeys),
  );
}

function reportOn(
  matches: Int32Array,
  { ids: [leftIds, rightIds], count }: SharedKeys,
  leftKeys: readonly Column[],
): ExactJoinReport {
  const unmatched = new Set<string>();
  const isUsed = new Uint8Array(count);
  let matched = 0;
  let multiplied = 0;
  let used = 0;
  for (let row = 0; row < matches.length; row++) {
    const found = matches[row];
    if (found === 0) {
      if (unmatched.size < 10) unmatched.add(keyText(leftKeys, row));
      continue;
    }
    matched++;
    if (found > 1) multiplied++;
    if (!isUsed[leftIds[row]]) used += found;
    isUsed[leftIds[row]] = 1;
  }
  return {
    rows: matches.length,
    matched,
    matchRate: matched / matches.length,
    multiplied,
    unused: rightIds.length - used,
    unmatchedKeys: [...unmatched],
  };
}
