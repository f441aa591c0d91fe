import { IndexSorter } from '@hm/core';
import { takeColumn, type Column } from '../../table/column.js';
import { Table } from '../../table/table.js';
import { checkLimit } from '../limits.js';

/** Chunks that share a column beside the time are one series of rows. */
function seriesOf(chunks: readonly Table[], time: string): Table[] {
  const groups: Table[][] = [];
  const groupOf = new Map<string, number>();
  for (const chunk of chunks) {
    const names = chunk.names.filter((name) => name !== time);
    const [first = groups.push([]) - 1, ...others] = new Set(
      names.flatMap((name) => groupOf.get(name) ?? []),
    );
    const joined = [...others.flatMap((other) => groups[other].splice(0)), chunk];
    groups[first].push(...joined);
    for (const table of joined) for (const name of table.names) groupOf.set(name, first);
  }
  return groups.filter((group) => group.length > 0).map((group) => Table.concat(group));
}

/** The rows of a series by rising time, equal times in their order, and rows without a time last. */
function byTime(
  times: Float64Array,
  sorter: IndexSorter,
): { order: Int32Array; sorted: Float64Array } {
  const keys = times.map((time) => (Number.isNaN(time) ? Number.MAX_SAFE_INTEGER : time));
  const order = sorter.argsort(keys);
  return { order, sorted: keys.map((_, i) => keys[order[i]]) };
}

/** Two sorted lists as one, with each value as often as the list that has it more often. */
function union(a: Float64Array, b: Float64Array): Float64Array {
  const all = new Float64Array(a.length + b.length);
  let i = 0;
  let j = 0;
  let count = 0;
  while (i < a.length && j < b.length) {
    const least = Math.min(a[i], b[j]);
    all[count++] = least;
    if (a[i] === least) i++;
    if (b[j] === least) j++;
  }
  const rest = i < a.length ? a.subarray(i) : b.subarray(j);
  all.set(rest, count);
  return all.subarray(0, count + rest.length);
}

/**
 * One table from chunks that hold different tags. Where all hold the same, their order stays.
 * Otherwise rows are matched on time and sorted by it. No sample is lost: a tag's second sample at
 * one time gets a second row.
 */
export function mergeChunks(
  chunks: readonly Table[],
  time: string | undefined,
  where: string,
): Table {
  if (time === undefined || chunks.some((chunk) => !chunk.find(time))) return Table.concat(chunks);
  const series = seriesOf(chunks, time);
  if (series.length <= 1) return series.at(0) ?? new Table([]);
  const sorter = new IndexSorter();
  const sorted = series.map((table) => byTime(table.column(time).values, sorter));
  const width = series.reduce((sum, { columns }) => sum + columns.length - 1, 1);
  const all = sorted.reduce<Float64Array>((times, next) => {
    checkLimit('tableCells', times.length * width, where);
    return union(times, next.sorted);
  }, new Float64Array(0));
  const columns: Column[] = [];
  const rows = new Int32Array(all.length);
  series.forEach((table, k) => {
    const { order, sorted: own } = sorted[k];
    for (let row = 0, next = 0; row < all.length; row++) {
      rows[row] = next < own.length && own[next] === all[row] ? order[next++] : -1;
    }
    for (const column of table.columns)
      if (column.name !== time) columns.push(takeColumn(column, rows));
  });
  const values = all.map((key) => (key === Number.MAX_SAFE_INTEGER ? NaN : key));
  return new Table([{ name: time, type: 'time', values }, ...columns]);
}
