import { check, HmError, readOptions } from '@hm/core';
import { Table } from '@hm/table';
import { rowTimes } from './clock.js';
import { condense, condenseChecks, type CondenseOptions } from './condense.js';
import { keyCheck, keyColumns, keyNames, shareKeys, type Key } from './keys.js';
import { toTable, type TableLike } from './tables.js';

export interface ByKeyOptions extends CondenseOptions {
  /** The key column, or several. Rows that lack part of it are left out. */
  key: Key;
  /** A time column, which then holds each key's latest time. Rows without one are left out. Default: row order. */
  time?: string;
}

/** No header that was read can be this, because headers are trimmed. */
const ROW = ' row';

/** A row for each key, in the order in which keys first appear: the one with its latest time. */
function latestRows(table: Table, key: Key, times: Float64Array): number[] {
  const shared = shareKeys([keyColumns(table, key)]);
  const [ids] = shared.ids;
  const latest = new Int32Array(shared.count).fill(-1);
  const seen: number[] = [];
  for (let row = 0; row < ids.length; row++) {
    const id = ids[row];
    if (id < 0) continue;
    if (latest[id] < 0) seen.push(id);
    else if (Number.isNaN(times[row]) || times[latest[id]] > times[row]) continue;
    latest[id] = row;
  }
  return seen.map((id) => latest[id]);
}

/**
 * Makes one row of all the rows of a key, such as the ladles of a cast. It bears the latest of their
 * times, so the result obeys the cut-off rule when it is linked.
 *
 * @example
 * const casts = aggregateByKey(ladles, { key: 'Cast', time: 'Sampled' });
 */
export function aggregateByKey(data: TableLike, options: ByKeyOptions): Table {
  const { key, time, ...rest } = readOptions<ByKeyOptions>('aggregateByKey', options, {
    ...condenseChecks(),
    key: keyCheck,
    time: check.string,
  });
  if (key === undefined) {
    throw new HmError('invalid-option', 'aggregateByKey needs the option "key".');
  }
  let table = toTable(data, 'The table');
  if (time === undefined) {
    table = table.with([{ name: ROW, type: 'number', values: rowTimes(table.rows) }]);
  }
  const frame = table
    .select([...keyNames(key), time ?? ROW])
    .take(latestRows(table, key, table.column(time ?? ROW).values));
  const results = condense(
    frame,
    { data: table, header: table },
    { ...rest, key, time: time ?? ROW },
  );
  return new Table([...frame.columns.filter(({ name }) => name !== ROW), ...results]);
}
