import { array, isList, object, optional, refuse, string, type Check } from '../check.js';
import { describeValue, HmError } from '../error.js';
import { suggestName } from '../suggest.js';
import { codeReader, levelsOf, numberOf, numbersOf, placeOf, type CellReader } from './cells.js';
import { hasName, isNamed, layoutOf } from './layout.js';
import type { ColumnSchema, FeatureTable, InputRules, NumericColumn, Schema } from './types.js';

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

/** Turns training input of any form into checked columns, and learns its schema. */
export function readFeatures(x: unknown, rules: InputRules = {}): FeatureTable {
  const layout = layoutOf(x);
  if (layout.rows === 0) throw new HmError('invalid-shape', 'x has no rows. Give at least one.');
  const schema: ColumnSchema[] = [];
  const columns = layout.names().map((name, position) => {
    const cells = layout.column(name, position) ?? [];
    const levels = rules.categories ? levelsOf(cells, placeOf(name, true)) : undefined;
    schema.push(Object.freeze(levels ? { name, levels: Object.freeze(levels) } : { name }));
    return encode(cells, schema[position], rules.missing ?? false);
  });
  return { rows: layout.rows, schema: Object.freeze(schema), columns };
}

function missingColumn(name: string, given: readonly string[], schema: Schema): HmError {
  const unused = given.filter((key) => !schema.some((column) => column.name === key));
  const hint = suggestName(name, unused.length > 0 ? unused : given);
  return new HmError(
    'missing-column',
    `The model needs column ${describeValue(name)}, which the input lacks. ${hint}`,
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

/** Turns input into the columns of a fitted model: by name where it has names, else by position. */
export function matchFeatures(x: unknown, schema: Schema, rules: InputRules = {}): FeatureTable {
  const layout = layoutOf(
    x,
    schema.map(({ name }) => name),
  );
  if (!layout.named) checkWidth(layout.names().length, schema);
  const columns = schema.map((column, position) => {
    const cells = layout.column(column.name, position);
    if (!cells) throw missingColumn(column.name, layout.names(), schema);
    return encode(cells, column, rules.missing ?? false);
  });
  return { rows: layout.rows, schema, columns };
}

/** Reads a single row into a buffer that the next call overwrites. */
export type RowReader = (row: unknown) => Float64Array;

/** {@link matchFeatures} for one row at a time, without allocating. */
export function rowReader(schema: Schema, rules: InputRules = {}): RowReader {
  const allowMissing = rules.missing ?? false;
  const values = new Float64Array(schema.length);
  const names = schema.map(({ name }) => name);
  const isNumeric = schema.map(({ levels }) => !levels);
  const readers = schema.map(({ name, levels }): CellReader => {
    const place = placeOf(name, true);
    return levels
      ? codeReader(levels, allowMissing, place)
      : (cell) => numberOf(cell, allowMissing, place);
  });
  const isPlain = (cell: unknown, j: number): cell is number =>
    typeof cell === 'number' && isNumeric[j] && Number.isFinite(cell);

  return (row) => {
    if (isList(row)) {
      checkWidth(row.length, schema);
      for (let j = 0; j < values.length; j++) {
        const cell = row[j];
        values[j] = isPlain(cell, j) ? cell : readers[j](cell);
      }
    } else if (isNamed(row)) {
      for (let j = 0; j < values.length; j++) {
        const cell = row[names[j]];
        if (isPlain(cell, j)) values[j] = cell;
        else if (hasName(row, names[j])) values[j] = readers[j](cell);
        else throw missingColumn(names[j], Object.keys(row), schema);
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
  const column = object<ColumnSchema>({ name: string, levels: optional(array(string)) });
  const schema = array(column)(value, path);
  const seen = new Set<string>();
  schema.forEach((entry, j) => {
    if (seen.has(entry.name)) refuse(`${path}[${j}].name`, 'unique', entry.name);
    seen.add(entry.name);
    Object.freeze(Object.freeze(entry).levels);
  });
  return Object.freeze(schema);
};
