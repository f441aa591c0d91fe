import { describeValue, HmError } from '@hm/core';
import type { Column, Table } from '@hm/table';
import type { ColumnConfig, SourceConfig } from '../config/types.js';
import type { Duration } from '../link/clock.js';
import { arrivalAfter, datingColumns, earliestOf, ignoredIn } from './order.js';

/** The columns to which a user has given a part. */
export interface ColumnChoices {
  time?: string;
  key?: string[];
  ignore?: string[];
  vouch?: string[];
  control?: string[];
}

/** The target's column, if there is one and it has numbers to learn from. */
export function requireTarget(table: Table, name: string): Column {
  const column = table.column(name);
  const isEmpty = column.values.every(Number.isNaN);
  if (!isEmpty && !column.levels?.length && column.type !== 'time') return column;
  const fault = isEmpty ? 'has no values' : 'must hold numbers';
  throw new HmError(
    'invalid-value',
    `The target ${describeValue(column.name)} ${fault}. hm inspect shows how its file is read.`,
  );
}

/** The target's source, with what the user chose. */
export function sourceWith(
  source: SourceConfig,
  { time, key, ignore = [], vouch = [], control = [] }: ColumnChoices,
  table: Table,
): SourceConfig {
  const spelt = (name: string): string => table.column(name).name;
  const columns = new Map(Object.entries(source.columns ?? {}));
  const mark = (name: string, setting: ColumnConfig): void => {
    const column = table.column(name);
    const own = [...columns.keys()].find((each) => table.find(each) === column) ?? column.name;
    const given = columns.get(own);
    columns.set(own, { ...given, ...setting, ...(given?.control && { control: given.control }) });
  };
  for (const name of ignore) mark(name, { ignore: true });
  for (const name of vouch) mark(name, { vouched: true });
  for (const name of control) mark(name, { control: {} });
  return {
    ...source,
    ...(key && { key: key.length === 1 ? spelt(key[0]) : key.map(spelt) }),
    ...(time !== undefined && { time: spelt(time) }),
    ...(columns.size > 0 && { columns: Object.fromEntries(columns) }),
  };
}

/**
 * The time of the target's rows, unless it was named, the column that says when their results came
 * in, and a sentence on the choice. A delay or horizon without a unit counts rows, and then row
 * order stays the time.
 */
export function findTime(
  table: Table,
  source: SourceConfig,
  durations: readonly (Duration | undefined)[],
): { time?: string; availableAt?: string; remark?: string } {
  const ignored = ignoredIn(table, source);
  const columns = table.columns.filter((column) => !ignored.has(column));
  const { time: named } = source;
  const isNamed = named !== undefined;
  const column = isNamed ? table.column(named) : earliestOf(datingColumns(columns));
  if (column?.type !== 'time') return { time: column?.name };
  const time = column.name;
  if (!isNamed && durations.some((duration) => typeof duration === 'number' && duration > 0)) {
    return {
      remark: `A delay or horizon without a unit counts rows, so ${describeValue(time)} is not used as the time.`,
    };
  }
  const availableAt = arrivalAfter(column, columns)?.name;
  const chosen = `The target's time is ${describeValue(time)}`;
  if (availableAt === undefined) return { time, remark: isNamed ? undefined : `${chosen}.` };
  const other = isNamed ? '' : ' To forecast at another time, name it with --time.';
  return {
    time,
    availableAt,
    remark: `${chosen}, from which any delay counts, and a result is known no sooner than ${describeValue(availableAt)}.${other}`,
  };
}
