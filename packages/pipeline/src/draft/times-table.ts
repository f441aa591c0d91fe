import { HmError } from '@hm/core';
import { Table, type ReadOptions } from '@hm/table';
import { groupRows, ReadTable, type Column } from '@hm/table/internal';
import type { SensorConfig, SourceConfig } from '../config/types.js';
import type { Sources } from '../history/sources.js';
import { exactJoin } from '../link/join/exact.js';

/** What `--source` calls a source's table of times. */
export const timesName = (source: string): string => `${source}.times`;

/** Once joined, the times of `Lime` are the column `Lime (time)`. */
const SUFFIX = ' (time)';

/** The columns of `times` that date a column of `amounts`: they have its name, and it holds no times. */
export function datingOf(amounts: Table, times: Table): Column[] {
  return times.columns.filter(({ name, type }) => {
    const dated = amounts.find(name);
    return type === 'time' && dated !== undefined && dated.type !== 'time';
  });
}

/** How to read each of the two tables. A saved schema is that of their join. */
export function optionsApart(options: ReadOptions): Record<'amounts' | 'times', ReadOptions> {
  const { schema, columns, ...shared } = options;
  if (typeof schema !== 'object') return { amounts: options, times: shared };
  const isJoined = ({ name }: { name: string }): boolean => name.endsWith(SUFFIX);
  const times = schema.columns
    .filter(isJoined)
    .map((format) => ({ ...format, name: format.name.slice(0, -SUFFIX.length) }));
  const { columns: overrides, ...settings } = schema.settings;
  return {
    amounts: {
      ...options,
      schema: { ...schema, columns: schema.columns.filter((format) => !isJoined(format)) },
    },
    times: { ...shared, schema: { ...schema, settings, columns: times } },
  };
}

/** A key's rows pair off in their order, and only if both tables have as many. */
function pairingColumns(table: Table, key: readonly string[]): Column[] {
  const keys = key.map((name) => table.column(name));
  const { ids, count } = groupRows(
    keys.map(({ values }) => values),
    table.rows,
  );
  const sizes = new Float64Array(count);
  const places = Float64Array.from(ids, (id) => ++sizes[id]);
  return [
    ...keys.map((column, j) => ({ ...column, name: `key ${j}` })),
    { name: 'place', type: 'number', values: places },
    { name: 'rows', type: 'number', values: Float64Array.from(ids, (id) => sizes[id]) },
  ];
}

/** A table of amounts, with a column of times beside each amount that has them, and how many amounts lack one. */
export function joinTimes(
  amounts: ReadTable,
  times: ReadTable,
  key: SourceConfig['key'],
): { table: ReadTable; undated: number } {
  const dating = datingOf(amounts, times);
  if (key === undefined || dating.length === 0) {
    const fault = key === undefined ? 'needs a "key" too' : 'has no times under its column names';
    throw new HmError('invalid-option', `Its "timesFile" ${fault}.`);
  }
  const joinedName = (column: Column): string => amounts.column(column.name).name + SUFFIX;
  const [left, right] = [amounts, times].map((table) => pairingColumns(table, [key].flat()));
  const added = exactJoin(
    new Table(left),
    new Table([...right, ...dating.map((column) => ({ ...column, name: joinedName(column) }))]),
    { on: left.map((column) => column.name) },
  ).columns.slice(left.length);
  const undated = added.reduce((sum, { values }, j) => {
    const given = amounts.column(dating[j].name).values;
    return sum + given.filter((value, row) => Boolean(value) && Number.isNaN(values[row])).length;
  }, 0);
  const formats = dating.map((column) => ({
    ...times.schema.columns[times.columns.indexOf(column)],
    name: joinedName(column),
  }));
  const schema = { ...amounts.schema, columns: [...amounts.schema.columns, ...formats] };
  return { table: new ReadTable([...amounts.columns, ...added], schema, amounts.notes), undated };
}

/** A config in which each amount that was joined to its times counts from them. */
export function withOwnTimes(config: SensorConfig, data: Sources): SensorConfig {
  const sources = Object.entries(config.sources ?? {}).map(([name, source]) => {
    const table = data[name];
    if (source.timesFile === undefined || !(table instanceof Table)) return [name, source] as const;
    const columns = new Map(Object.entries(source.columns ?? {}));
    for (const column of table.columns) {
      const time = table.find(column.name + SUFFIX)?.name;
      const own = [...columns.keys()].find((each) => table.find(each) === column) ?? column.name;
      if (time !== undefined) columns.set(own, { time, ...columns.get(own) });
    }
    return [name, { ...source, columns: Object.fromEntries(columns) }] as const;
  });
  return { ...config, sources: Object.fromEntries(sources) };
}
