import { check, describeValue, HmError, readOptions } from '@hm/core';
import { infoOf, reasonAt, valueAt, type Column, type ColumnInfo } from '../../table/column.js';
import { columnsOfRows, Table } from '../../table/table.js';
import { dateText, withClock } from '../cells/date-and-clock.js';
import { cellOf } from '../formats/records.js';
import { lookup, lookupByName, type Lookup } from '../lookup.js';
import { columnOptions, settingChecks, type ReadSettings } from '../options.js';
import { HOLDS, loadSchema, type Holds } from '../schema.js';
import { JoinedTime, LoneCells } from './lone-cells.js';

/** What an application holds: row objects, an object of columns, or a table. */
export type Rows = readonly object[] | Readonly<Record<string, ArrayLike<unknown>>> | Table;

/** A column that {@link readRows} is to give. */
export interface ExpectedColumn extends ColumnInfo {
  /** Whether a category holds `numbers` or `text`. Default: as in the schema, or else text if a cell is. */
  readonly holds?: Holds;
}

/** The columns that rows should have, and how their source is written. Pass one object again and again: it is prepared once. */
export interface ExpectedRows {
  readonly columns: readonly ExpectedColumn[];
  /** The `schema` of the source's files, of any version, as an object or as JSON text. */
  readonly schema?: object | string;
  /** Options such as `timeZone`, `dateOrder`, `decimal` and `missing`, which go before the schema's. */
  readonly options?: ReadSettings;
}

interface Prepared {
  info: ColumnInfo;
  holds: Holds | undefined;
  /** The column that held its time of day in the files. */
  clock: string | undefined;
  cells: LoneCells;
}

const prepared = new WeakMap<object, { all: Prepared[]; find: Lookup<Prepared | undefined> }>();

function prepare({ columns, schema, options = {} }: ExpectedRows): Prepared[] {
  const saved = schema === undefined ? undefined : loadSchema(schema);
  const optionsOf = columnOptions({
    ...saved?.settings,
    ...readOptions('readRows', options, settingChecks),
  });
  const formatOf = lookupByName(saved?.columns ?? []);
  return columns.map((column) => {
    const format = formatOf(column.name);
    return {
      info: infoOf(column),
      holds: HOLDS[column.type] ?? column.holds ?? format?.holds,
      clock: format?.clock,
      cells: new LoneCells(column.name, optionsOf(format ?? column), format),
    };
  });
}

function cellsByName(rows: Rows): Map<string, ArrayLike<unknown> | Column> {
  if (rows instanceof Table) return new Map(rows.columns.map((column) => [column.name, column]));
  if (Array.isArray(rows)) return columnsOfRows(rows as object[]);
  const entries: [string, unknown][] = Object.entries((rows as Rows | null) ?? { rows });
  if (entries.every(([, cells]) => check.isList(cells)))
    return new Map(entries as [string, unknown[]][]);
  throw new HmError(
    'invalid-shape',
    `Give an array of rows, an object of columns or a Table, and not ${describeValue(rows)}. Put a single row in an array.`,
  );
}

const listOf = (cells: ArrayLike<unknown> | Column): ArrayLike<unknown> =>
  'length' in cells
    ? cells
    : Array.from(cells.values, (_, row) => valueAt(cells, row) ?? reasonAt(cells, row));

/** A date that has its own time of day is left as it is. */
function joinClocks(dates: ArrayLike<unknown>, clocks: ArrayLike<unknown>): unknown[] {
  return Array.from(dates, (date, row) => {
    const day = dateText(cellOf(date));
    return day.includes(':') ? date : new JoinedTime(withClock(day, cellOf(clocks[row])));
  });
}

function readColumn({ info, holds, cells }: Prepared, given: ArrayLike<unknown> | Column): Column {
  if ('length' in given) {
    const isText = !holds && Array.prototype.some.call(given, (cell) => typeof cell === 'string');
    // Node 20 takes ten times as long over a spread, which a live sensor would pay for each cell.
    return Object.assign(cells.read(given, holds ?? (isText ? 'text' : 'numbers')), info);
  }
  const own = given.levels ? 'text' : given.type === 'time' ? 'times' : 'numbers';
  if (own === (holds ?? own)) return { ...given, ...info };
  return { ...info, ...cells.read(listOf(given), holds ?? own) };
}

/**
 * Reads an application's rows as the same cells would be read in a file, each on its own. A cell may
 * be a number, text, a `Date`, a bigint, a boolean or `null`. The table has the expected columns
 * that the rows have, or all of them if there are no rows. A time that cannot be read is an error.
 *
 * @example
 * const expected = { columns: casts.columns, schema: casts.schema };
 * readRows([{ Tapped: '14.03.2024 06:00', Si: '0.41', Temp: 'Bad Input' }], expected);
 */
export function readRows(rows: Rows, expected: ExpectedRows | readonly ExpectedColumn[]): Table {
  let columns = prepared.get(expected);
  if (!columns) {
    const all = prepare('columns' in expected ? expected : { columns: expected });
    prepared.set(
      expected,
      (columns = { all, find: lookup(all.map((each) => [each.info.name, each])) }),
    );
  }
  const given = cellsByName(rows);
  const found = new Map<Prepared | undefined, ArrayLike<unknown> | Column>();
  for (const [name, cells] of given) found.set(columns.find(name, given), cells);
  for (const column of columns.all) {
    const [dates, clocks] = [found.get(column), column.clock && given.get(column.clock)];
    if (dates && clocks) found.set(column, joinClocks(listOf(dates), listOf(clocks)));
  }
  const isEmpty = [...given.values()].every(
    (cells) => ('length' in cells ? cells : cells.values).length === 0,
  );
  const present = isEmpty ? columns.all : columns.all.filter((column) => found.has(column));
  return new Table(present.map((column) => readColumn(column, found.get(column) ?? [])));
}
