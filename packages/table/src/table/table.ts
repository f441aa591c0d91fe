import {
  check,
  describeValue,
  HmError,
  readOptions,
  suggestName,
  type Cell,
  type Columns,
  type ColumnSource,
} from '@hm/core';
import { columnOf } from './cells.js';
import {
  nameKey,
  sliceColumn,
  takeColumn,
  valueAt,
  type Column,
  type ColumnType,
  type Value,
} from './column.js';
import { concatColumn, type Piece } from './concat.js';

/** Options of {@link Table.fromColumns} and {@link Table.fromRows}. */
export interface TableOptions {
  /** Types by column name. By default numbers are `number`, strings `category` and dates `time`. */
  types?: Record<string, ColumnType>;
}

export const typeCheck = /* @__PURE__ */ check.oneOf('number', 'category', 'time', 'text');

/**
 * Named columns of one length. A table never changes; its methods return new ones that share its arrays.
 * Names are matched without regard to case or stray spaces. The fitters take a table as `x`.
 *
 * @example
 * const casts = Table.fromRows([{ cast: 'A1', si: 0.41 }, { cast: 'A2', si: null }]);
 * casts.column('SI').values; // Float64Array [0.41, NaN]
 */
export class Table implements ColumnSource {
  readonly rows: number;
  readonly columns: readonly Column[];
  readonly #byName = new Map<string, Column>();
  #byKey?: Map<string, Column[]>;

  constructor(columns: readonly Column[]) {
    this.columns = columns;
    this.rows = columns.at(0)?.values.length ?? 0;
    for (const column of columns) {
      if (column.values.length !== this.rows) {
        throw new HmError(
          'invalid-shape',
          `Column ${describeValue(column.name)} has ${column.values.length} rows, but ${describeValue(columns[0].name)} has ${this.rows}.`,
        );
      }
      if (this.#byName.has(column.name)) {
        throw new HmError(
          'invalid-shape',
          `Two columns are named ${describeValue(column.name)}. Rename one.`,
        );
      }
      this.#byName.set(column.name, column);
    }
  }

  /** A table from named arrays. A `Float64Array` is used as it is, without a copy. */
  static fromColumns(columns: Columns, options: TableOptions = {}): Table {
    const { types = {} } = readOptions<TableOptions>('Table', options, {
      types: check.record(typeCheck),
    });
    const names = Object.keys(columns);
    const typeByKey = new Map<string, ColumnType>();
    for (const [name, type] of Object.entries(types)) {
      if (!names.some((known) => nameKey(known) === nameKey(name))) throw noColumn(name, names);
      typeByKey.set(nameKey(name), type);
    }
    return new Table(
      names.map((name) => {
        if (check.isList(columns[name])) {
          return columnOf(name, columns[name], typeByKey.get(nameKey(name)));
        }
        throw new HmError('invalid-shape', `Column ${describeValue(name)} must be an array.`);
      }),
    );
  }

  /** A table from row objects. A property that a row lacks is missing there. */
  static fromRows(rows: readonly object[], options: TableOptions = {}): Table {
    return Table.fromColumns(Object.fromEntries(columnsOfRows(rows)), options);
  }

  /** The rows of several tables, one after another. A column that a table lacks is blank there. */
  static concat(tables: readonly Table[]): Table {
    if (tables.length === 1) return tables[0];
    const all = new Map<string, Piece[]>();
    const spellings = new Map<string, string>();
    let start = 0;
    for (const table of tables) {
      for (const column of table.columns) {
        let { name } = column;
        if (!all.has(name)) {
          const earlier = spellings.get(nameKey(name));
          if (earlier !== undefined && !table.#byName.has(earlier)) name = earlier;
          else spellings.set(nameKey(name), name);
        }
        const pieces = all.get(name) ?? [];
        pieces.push({ column, start });
        all.set(name, pieces);
      }
      start += table.rows;
    }
    return new Table([...all].map(([name, pieces]) => ({ ...concatColumn(pieces, start), name })));
  }

  get names(): string[] {
    return this.columns.map(({ name }) => name);
  }

  /** The column of this name, if there is one. */
  find(name: string): Column | undefined {
    const exact = this.#byName.get(name);
    if (exact) return exact;
    if (!this.#byKey) {
      this.#byKey = new Map();
      for (const column of this.columns) {
        const key = nameKey(column.name);
        this.#byKey.set(key, [...(this.#byKey.get(key) ?? []), column]);
      }
    }
    const matches = this.#byKey.get(nameKey(name)) ?? [];
    if (matches.length <= 1) return matches.at(0);
    throw new HmError(
      'ambiguous',
      `${describeValue(name)} could be ${matches.map((match) => describeValue(match.name)).join(' or ')}. Write the name exactly.`,
    );
  }

  /** The column of this name, or an error that suggests the nearest. */
  column(name: string): Column {
    const column = this.find(name);
    if (!column) throw noColumn(name, this.names);
    return column;
  }

  /** These columns, in this order. */
  select(names: readonly string[]): Table {
    return new Table(names.map((name) => this.column(name)));
  }

  /** All columns but these. */
  drop(names: readonly string[]): Table {
    const dropped = new Set(names.map((name) => this.column(name)));
    return new Table(this.columns.filter((column) => !dropped.has(column)));
  }

  /** This table with more columns. One with exactly the name of an existing column replaces it. */
  with(columns: readonly Column[]): Table {
    const all = new Map(this.#byName);
    for (const column of columns) all.set(column.name, column);
    return new Table([...all.values()]);
  }

  /** The rows at these indices, in this order. A negative index gives a blank row. */
  take(rows: ArrayLike<number>): Table {
    return new Table(this.columns.map((column) => takeColumn(column, rows)));
  }

  /** The rows from `start` up to `end`. Negative positions count from the end. */
  slice(start: number, end?: number): Table {
    return new Table(this.columns.map((column) => sliceColumn(column, start, end)));
  }

  /** Named arrays: numbers and times (epoch milliseconds) as `Float64Array`, text as strings or `null`. */
  toColumns(): Record<string, Float64Array | (string | null)[]> {
    return Object.fromEntries(
      this.columns.map(({ name, values, levels }) => [
        name,
        levels ? textOf(values, levels) : values,
      ]),
    );
  }

  /** Row objects, with times as `Date` and missing cells as `null`. */
  toRows(): Record<string, Value>[] {
    const { columns } = this;
    // Copies of one object share its layout, and keep a column named __proto__ as their own.
    const blank = Object.fromEntries(columns.map(({ name }): [string, Value] => [name, null]));
    const names = Object.keys(blank);
    const ordered = names.map((name) => this.column(name));
    return Array.from({ length: this.rows }, (_, row) => {
      const cells = { ...blank };
      for (let j = 0; j < names.length; j++) cells[names[j]] = valueAt(ordered[j], row);
      return cells;
    });
  }
}

/** The cells of row objects, by property. */
export function columnsOfRows(rows: readonly object[]): Map<string, Cell[]> {
  const columns = new Map<string, Cell[]>();
  // Rows mostly have the keys of the row before, in the same order.
  const lastNames: string[] = [];
  const lastCells: Cell[][] = [];
  rows.forEach((row: unknown, i) => {
    if (typeof row !== 'object' || row === null) {
      throw new HmError(
        'invalid-shape',
        `Row index ${i} is ${describeValue(row)}, but must be an object.`,
      );
    }
    const names = Object.keys(row);
    const values = Object.values(row) as Cell[];
    for (let j = 0; j < names.length; j++) {
      if (names[j] !== lastNames[j]) {
        if (!columns.has(names[j])) columns.set(names[j], new Array<Cell>(rows.length));
        [lastNames[j], lastCells[j]] = [names[j], columns.get(names[j]) as Cell[]];
      }
      lastCells[j][i] = values[j];
    }
  });
  return columns;
}

function textOf(codes: Float64Array, levels: readonly string[]): (string | null)[] {
  const cells = new Array<string | null>(codes.length);
  for (let i = 0; i < cells.length; i++) cells[i] = codes[i] >= 0 ? levels[codes[i]] : null;
  return cells;
}

/** The error for a name that matches no column. */
export function noColumn(name: string, names: readonly string[]): HmError {
  return new HmError(
    'missing-column',
    `There is no column ${describeValue(name)}. ${suggestName(name, names)}`,
  );
}
