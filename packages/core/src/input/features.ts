import {
  array,
  boolean,
  isList,
  number,
  object,
  optional,
  refuse,
  string,
  type Check,
} from '../check.js';
import { describeValue, HmError, isPromise } from '../error.js';
import { noSuchColumn, simplify, suggestName } from '../suggest.js';
import { codeReader, numberOf, numbersOf, placeOf, toFloat64, type CellReader } from './cells.js';
import { hasName, isNamed, keysOf, layoutOf, type Layout } from './layout.js';
import { declaredLevels, levelsOf } from './levels.js';
import type {
  CategoricalOptions,
  ColumnSchema,
  FeatureTable,
  InputRules,
  NumericColumn,
  Schema,
} from './types.js';

/** The rules for training a model that takes missing values and categories. */
export function trainingRules({ categorical = [] }: CategoricalOptions): InputRules {
  return { missing: true, categories: true, categorical };
}

/** Marks a {@link FeatureTable} that another thread has read, and that stands in for `x`. */
export const ALREADY_READ = 'hm-features';

const isRead = (x: unknown): x is FeatureTable =>
  (x as { format?: unknown } | null | undefined)?.format === ALREADY_READ;

function encode(
  cells: ArrayLike<unknown>,
  { name, levels }: ColumnSchema,
  allowMissing: boolean,
): NumericColumn {
  const place = placeOf(name, true);
  if (!levels) return numbersOf(cells, allowMissing, place);
  const read = codeReader(levels, allowMissing, place);
  const codes = new Float64Array(cells.length);
  for (let i = 0; i < codes.length; i++) codes[i] = read(cells[i], i);
  return codes;
}

/** The names of the columns to learn from, once the input and the rules are found to agree. */
export function trainingNames(layout: Layout, { categorical = [] }: InputRules): string[] {
  if (layout.rows === 0) throw new HmError('invalid-shape', 'x has no rows. Give at least one.');
  const names = layout.names();
  const unknown = categorical.find((name) => !names.includes(name));
  if (unknown === undefined) return names;
  throw noSuchColumn('The option categorical', unknown, names);
}

/** Reads one column of training input, and learns what it is. */
export function learnColumn(
  layout: Layout,
  name: string,
  position: number,
  { missing = false, categories = false, categorical }: InputRules,
): [ColumnSchema, NumericColumn] {
  const cells = layout.column(name, position) ?? [];
  const place = placeOf(name, true);
  const column: { -readonly [Key in keyof ColumnSchema]: ColumnSchema[Key] } = { name };
  if (categories) {
    const isDeclared = categorical?.includes(name) || layout.categorical?.includes(name);
    const levels = isDeclared
      ? declaredLevels(cells, place)
      : levelsOf(cells, place, !!categorical);
    if (levels) column.levels = Object.freeze(levels);
  }
  const values = encode(cells, column, missing);
  if (layout.isOptional && values.includes(NaN) && layout.isOptional(name)) column.optional = true;
  return [Object.freeze(column), values];
}

/** Turns training input of any form into checked columns, and learns its schema. */
export function readFeatures(x: unknown, rules: InputRules = {}): FeatureTable {
  if (isRead(x)) return x;
  const layout = layoutOf(x);
  const read = trainingNames(layout, rules).map((name, j) => learnColumn(layout, name, j, rules));
  const schema = Object.freeze(read.map(([column]) => column));
  return { rows: layout.rows, schema, columns: read.map(([, values]) => values) };
}

/** Refuses input that lacks a column, unless rows may leave it out and no key is its misspelling. */
function checkAbsent(column: ColumnSchema, given: readonly string[], schema: Schema): void {
  const { name } = column;
  const unused = given.filter((key) => !schema.some((known) => known.name === key));
  if (column.optional && !unused.some((key) => simplify(key) === simplify(name))) return;
  const hint = suggestName(name, unused.length > 0 ? unused : given);
  throw new HmError(
    'missing-column',
    `The model needs column ${describeValue(name)}, which the input lacks. ${hint} Pass null for a missing value.`,
  );
}

function checkWidth(width: number, schema: Schema): void {
  if (width !== schema.length) {
    throw new HmError(
      'invalid-shape',
      `The model takes ${schema.length} values a row, but the input has ${width}.`,
    );
  }
}

/** What the input calls a column. */
function nameIn(given: readonly string[], { name, underscored }: ColumnSchema): string {
  if (!underscored || given.includes(name)) return name;
  const spaced = given.filter((key) => key.replaceAll(' ', '_') === name);
  return spaced.length === 1 ? spaced[0] : name;
}

const withoutCode = (value: number, missing: number): number =>
  Math.fround(value) === Math.fround(missing) ? NaN : value;

/** The form of input for a fitted model, whose columns are then asked for by their position in it. */
export function layoutFor(x: unknown, schema: Schema, singly = false): Layout {
  // A schema is frozen, and the methods of a frozen array are several times as slow as a copy's.
  const columns = [...schema];
  const own = columns.map(({ name }) => name);
  const layout = layoutOf(x, own, singly);
  if (!layout.named) checkWidth(layout.names().length, schema);
  if (columns.every(({ name, underscored }, j) => !underscored || layout.column(name, j))) {
    return layout;
  }
  const given = layout.names();
  const names = columns.map((column) => nameIn(given, column));
  const spaced = layoutOf(x, names, singly);
  return { ...spaced, column: (_, position) => spaced.column(names[position], position) };
}

/** Reads the column at `position` of a fitted model's schema. */
export function matchColumn(
  layout: Layout,
  schema: Schema,
  position: number,
  rules: InputRules,
): NumericColumn {
  const column = schema[position];
  const cells = layout.column(column.name, position);
  if (!cells) {
    checkAbsent(column, layout.names(), schema);
    return new Float64Array(layout.rows).fill(NaN);
  }
  const values = encode(cells, column, rules.missing ?? false);
  const { missing } = column;
  if (missing === undefined) return values;
  return toFloat64(values).map((value) => withoutCode(value, missing));
}

/** Turns input into the columns of a fitted model: by name where it has names, else by position. */
export function matchFeatures(x: unknown, schema: Schema, rules: InputRules = {}): FeatureTable {
  if (isRead(x)) return x;
  const layout = layoutFor(x, schema);
  const columns = schema.map((_, position) => matchColumn(layout, schema, position, rules));
  return { rows: layout.rows, schema, columns };
}

/** Reads a single row into a buffer that the next call overwrites. */
export type RowReader = (row: unknown) => Float64Array;

/** {@link matchFeatures} for one row at a time, without allocating. */
export function rowReader(schema: Schema, rules: InputRules = {}): RowReader {
  const allowMissing = rules.missing ?? false;
  const values = new Float64Array(schema.length);
  const names = schema.map(({ name }) => name);
  const isNumeric = schema.map(({ levels, missing }) => !levels && missing === undefined);
  const readers = schema.map(({ name, levels, missing }): CellReader => {
    const place = placeOf(name, true);
    const read: CellReader = levels
      ? codeReader(levels, allowMissing, place)
      : (cell) => numberOf(cell, allowMissing, place);
    return missing === undefined ? read : (cell) => withoutCode(read(cell), missing);
  });
  /** The cell of a row that does not call column `j` what the last row did. */
  const findCell = (row: Record<string, unknown>, j: number): unknown => {
    const given = keysOf(row);
    names[j] = nameIn(given, schema[j]);
    if (hasName(row, names[j])) return row[names[j]];
    checkAbsent(schema[j], given, schema);
    return undefined;
  };
  const isPlain = (cell: unknown, j: number): cell is number =>
    typeof cell === 'number' && isNumeric[j] && Number.isFinite(cell);

  return (row) => {
    if (isList(row)) {
      checkWidth(row.length, schema);
      for (let j = 0; j < values.length; j++) {
        const cell = row[j];
        values[j] = isPlain(cell, j) ? cell : readers[j](cell);
      }
    } else if (isNamed(row) && !isPromise(row)) {
      for (let j = 0; j < values.length; j++) {
        const cell = row[names[j]];
        if (isPlain(cell, j)) values[j] = cell;
        else values[j] = readers[j](hasName(row, names[j]) ? cell : findCell(row, j));
      }
    } else {
      throw new HmError(
        'invalid-shape',
        `A row must be an array or an object, but this is ${describeValue(row)}.`,
      );
    }
    return values;
  };
}

/** Checks a schema in a saved file. */
export const schemaCheck: Check<Schema> = (value, path) => {
  const column = object<ColumnSchema>({
    name: string,
    levels: optional(array(string)),
    optional: optional(boolean),
    underscored: optional(boolean),
    missing: optional(number()),
  });
  const schema = array(column)(value, path);
  const seen = new Set<string>();
  schema.forEach((entry, j) => {
    if (seen.has(entry.name)) refuse(`${path}[${j}].name`, 'unique', entry.name);
    seen.add(entry.name);
    Object.freeze(Object.freeze(entry).levels);
  });
  return Object.freeze(schema);
};
