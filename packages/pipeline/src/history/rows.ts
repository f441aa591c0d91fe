import { describeValue, errorIn, pick } from '@hm/core';
import {
  readRows,
  type Column,
  type ExpectedColumn,
  type ExpectedRows,
  type Table,
} from '@hm/table/internal';
import { rowTimes, timesIn, type Clock } from '../link/clock.js';
import { asSpelt } from '../link/keys.js';
import { timeOrder } from '../link/order.js';
import { timingColumns } from '../link/plan.js';
import type { TableLike } from '../link/tables.js';
import type { Plan, SourcePlan } from '../plan/plan.js';

/** A key as one text, which is the same in every source. Undefined where a part of it is missing. */
export type KeyText = string | undefined;

/** Some rows of one source. */
export interface Rows {
  readonly table: Table;
  /** Each row's time, or its number where row order is time. Undefined in a source without either. */
  readonly times?: Float64Array;
  readonly keys?: readonly KeyText[];
  /** Each row's index as it was given, if they have been sorted. */
  readonly order?: Int32Array;
}

export const keyText = (parts: readonly (string | number)[]): string =>
  parts.map((part) => asSpelt(String(part).trim())).join('\u001f');

function keysIn(table: Table, names: readonly string[]): KeyText[] {
  const columns = names.map((name) => table.column(name));
  const isSame = (row: number): boolean =>
    columns.every(({ values }) => values[row] === values[row - 1]);
  const keys: KeyText[] = [];
  for (let row = 0; row < table.rows; row++) {
    if (isSame(row)) keys.push(keys[row - 1]);
    else if (columns.some(({ values }) => Number.isNaN(values[row]))) keys.push(undefined);
    else
      keys.push(keyText(columns.map(({ values, levels }) => levels?.[values[row]] ?? values[row])));
  }
  return keys;
}

/** A table's rows with their times and keys. `first` is the number of its first row. */
export function rowsOf(table: Table, { timing, key }: SourcePlan, clock: Clock, first = 0): Rows {
  const keys = key.length > 0 ? keysIn(table, key) : undefined;
  if (timing.time !== undefined) return { table, keys, times: timesIn(table, timing.time, clock) };
  const times = clock === 'row' ? rowTimes(table.rows).map((row) => first + row) : undefined;
  return { table, keys, times };
}

/** Rows of one time go by their keys, so that the order in which they came changes nothing. */
export const compareKeys = (a: KeyText = '', b: KeyText = ''): number =>
  a < b ? -1 : Number(a > b);

/** Rows in order of time and key. Those without a time are left out. */
export function inOrder(rows: Rows): Rows {
  const { table, times, keys } = rows;
  if (!times) return rows;
  let order = timeOrder(times);
  const sorted = order ? pick(times, order) : times;
  if (keys && sorted.some((time, i) => time === sorted[i + 1])) {
    order ??= Int32Array.from(times.keys());
    order.sort((a, b) => times[a] - times[b] || compareKeys(keys[a], keys[b]) || a - b);
  }
  if (!order) return rows;
  const taken = keys && Array.from(order, (row) => keys[row]);
  return { table: table.take(order), times: sorted, keys: taken, order };
}

/** Rows in order, without those that have a result and repeat an earlier one of their time in every cell. */
export function withoutRepeats(rows: Rows, target: string): Rows {
  const { table, times, keys, order } = rows;
  const results = table.column(target).values;
  const isRepeat = (row: number): boolean => {
    for (let other = row - 1; times && times[other] === times[row]; other--) {
      const isSame = ({ values }: Column): boolean => Object.is(values[other], values[row]);
      if (results[other] === results[row] && table.columns.every(isSame)) return true;
    }
    return false;
  };
  if (!times?.some((_, row) => isRepeat(row))) return rows;
  const kept = Int32Array.from(times.keys()).filter((row) => !isRepeat(row));
  return {
    table: table.take(kept),
    times: pick(times, kept),
    keys: keys && Array.from(kept, (row) => keys[row]),
    order: order ? kept.map((row) => order[row]) : kept,
  };
}

/** The columns that a plan reads of a source, with the types that they had in training. */
export function columnsOf(plan: Plan, source: SourcePlan): ExpectedColumn[] {
  const { target, clock } = plan;
  const tags = plan.tags.filter((tag) => tag.source === source.name);
  const isOwn = source.name === target.source;
  const waitsForTarget =
    isOwn || (source.key.length === 0 && tags.some((tag) => tag.timing.arrives));
  const typed = (type: ExpectedColumn['type'], names: readonly (string | undefined)[]) =>
    names.flatMap((name) => (name === undefined ? [] : { name, type }));
  const timeType = clock === 'time' ? 'time' : 'number';
  const columns = [
    ...typed(timeType, timingColumns(source.timing)),
    ...source.key.flatMap((name) =>
      typed(source.dateKeys?.includes(name) ? 'time' : 'text', [name]),
    ),
    ...typed('number', isOwn ? [target.column, target.weight] : []),
    ...typed(timeType, waitsForTarget ? [target.availableAt] : []),
    ...tags.flatMap(({ column, timing, isText }) => [
      ...typed(timeType, timingColumns(timing)),
      ...typed(isText ? 'text' : 'number', timing.between ? [] : [column]),
    ]),
  ];
  return [...new Map(columns.map((column) => [column.name, column])).values()];
}

/** How a source's files were read in training. */
export type ReadFormat = Omit<ExpectedRows, 'columns'>;

/** Reads what a caller gives for a source as its files were read in training. */
export class SourceReader {
  readonly expected: ExpectedRows;

  constructor(
    plan: Plan,
    readonly source: SourcePlan,
    format?: ReadFormat,
  ) {
    this.expected = { ...format, columns: columnsOf(plan, source) };
  }

  read(data: TableLike): Table {
    try {
      return readRows(data, this.expected);
    } catch (cause) {
      throw errorIn(`The source ${describeValue(this.source.name)}`, cause);
    }
  }
}
