import { isList } from '../check.js';
import { describeValue, HmError, isPromise } from '../error.js';
import { gather, gatherAlike } from './gather.js';
import { tableColumns } from './tables.js';
import type { MatrixLike } from './types.js';

/** Any form of input, seen as columns of unchecked cells. */
export interface Layout {
  readonly rows: number;
  /** Whether the columns have the user's names, or go by position. */
  readonly named: boolean;
  /** The columns that the input itself knows to be categories. */
  readonly categorical?: readonly string[];
  names(): string[];
  /** The cells of a column, or `undefined` if there is none. `position` is among the wanted names, or else all. */
  column(name: string, position: number): ArrayLike<unknown> | undefined;
  /** Whether some row leaves this column out. */
  isOptional?(name: string): boolean;
}

type Named = Record<string, unknown>;

/** Whether an object holds a column of this name. What every object inherits does not count. */
export function hasName(object: object, name: string): boolean {
  return Object.hasOwn(object, name) || (name in object && !(name in Object.prototype));
}

const cellOf = (row: Named, name: string): unknown => (hasName(row, name) ? row[name] : undefined);

/** The getters that a class gives an object. Built-in classes, which have a tag, give none. */
function gettersOf(object: object): string[] {
  const parent = Object.getPrototypeOf(object) as object | null;
  if (!parent || !Object.getPrototypeOf(parent) || Symbol.toStringTag in object) return [];
  const members = Object.entries(Object.getOwnPropertyDescriptors(parent));
  return [
    ...gettersOf(parent),
    ...members.filter(([, member]) => 'get' in member).map(([name]) => name),
  ];
}

/** The names of an object's cells: its keys and its getters, but not the `_field` behind a getter. */
export function keysOf(object: object, keys = Object.keys(object)): string[] {
  const getters = gettersOf(object);
  if (getters.length === 0) return keys;
  const fields = new Set(getters.map((name) => `_${name}`));
  return [...new Set([...keys.filter((key) => !fields.has(key)), ...getters])];
}

/** Whether a value can be a row of named cells. */
export function isNamed(value: unknown): value is Named {
  return typeof value === 'object' && value !== null && !isList(value);
}

function positional(rows: number, width: number, at: (j: number) => ArrayLike<unknown>): Layout {
  return {
    rows,
    named: false,
    names: () => Array.from({ length: width }, (_, j) => `x${j}`),
    column: (_, position) => at(position),
  };
}

function badRow(index: number, problem: string): HmError {
  return new HmError('invalid-shape', `Row index ${index} of x ${problem}.`);
}

function arrayRows(rows: readonly unknown[], width: number, singly: boolean): Layout {
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    if (!isList(row)) throw badRow(i, `is ${describeValue(row)}, but the first row is an array`);
    if (row.length !== width) {
      throw badRow(i, `has ${row.length} values, but the first row has ${width}`);
    }
  }
  let columns: ArrayLike<unknown>[] | undefined;
  const positions = Array.from({ length: width }, (_, j) => j);
  const lists = rows as ArrayLike<unknown>[];
  return positional(rows.length, width, (j) =>
    singly ? gather(lists, [j])[0] : (columns ??= gather(lists, positions))[j],
  );
}

/** The names that any of the rows has, in the order met. */
function namesIn(rows: readonly Named[]): string[] {
  const usual = Object.keys(rows[0] ?? {});
  const names = new Set(usual);
  for (const row of rows) {
    let position = 0;
    for (const name in row) if (name !== usual[position++]) names.add(name);
  }
  const all = keysOf(rows[0] ?? {}, [...names]);
  const parent = Object.getPrototypeOf(rows[0] ?? {}) as object | null;
  if (all.length > 0 || !parent || !Object.getPrototypeOf(parent)) return all;
  throw badRow(0, 'has no properties or getters to read. Make each row a plain object');
}

function objectRows(
  rows: readonly unknown[],
  wanted: readonly string[] | undefined,
  singly: boolean,
): Layout {
  const bad = rows.findIndex((row) => !isNamed(row));
  if (isPromise(rows[0])) throw badRow(0, `is ${describeValue(rows[0])}`);
  if (bad >= 0) {
    const advice = 'Rows are all arrays or all objects; a single input is { name: values }';
    throw badRow(bad, `is ${describeValue(rows[bad])}. ${advice}`);
  }
  const objects = rows as readonly Named[];
  const hasGetters = gettersOf(objects[0] ?? {}).length > 0;
  const alike = singly || hasGetters ? undefined : gatherAlike(objects, wanted);
  let all = alike?.size && !wanted ? [...alike.keys()] : undefined;
  const names = (): string[] => (all ??= namesIn(objects));
  let columns: ArrayLike<unknown>[] | undefined;
  return {
    rows: rows.length,
    named: true,
    names,
    column(name, position) {
      if (alike?.has(name)) return alike.get(name);
      if (rows.length > 0 && !objects.some((row) => hasName(row, name))) return undefined;
      if (name in Object.prototype) return objects.map((row) => cellOf(row, name));
      if (singly) return gather(objects, [name])[0];
      return (columns ??= gather(objects, wanted ?? names()))[position];
    },
    isOptional: (name) => objects.some((row) => cellOf(row, name) === undefined),
  };
}

function namedColumns(columns: Named, wanted: readonly string[] | undefined): Layout {
  const names = wanted ?? keysOf(columns);
  const found = new Array<ArrayLike<unknown> | undefined>(names.length);
  let rows: number | undefined;
  for (let position = 0; position < names.length; position++) {
    const name = names[position];
    if (wanted && !hasName(columns, name)) continue;
    const cells = columns[name];
    if (!isList(cells)) {
      throw new HmError(
        'invalid-shape',
        `Column ${describeValue(name)} is ${describeValue(cells)}, but must be an array. For a single row, pass [row].`,
      );
    }
    rows ??= cells.length;
    if (cells.length !== rows) {
      throw new HmError(
        'invalid-shape',
        `Column ${describeValue(name)} has ${cells.length} values, but ${describeValue(names[found.findIndex(Boolean)])} has ${rows}.`,
      );
    }
    found[position] = cells;
  }
  return {
    rows: rows ?? 0,
    named: true,
    names: () => keysOf(columns),
    column: (_, position) => found[position],
  };
}

function matrixColumns(matrix: MatrixLike): Layout {
  return positional(matrix.rows, matrix.columns, (j) => {
    const values = new Float64Array(matrix.rows);
    for (let i = 0; i < values.length; i++) values[i] = matrix.get(i, j);
    return values;
  });
}

/**
 * Finds the form of `x` and checks its shape. With `wanted`, other named columns are not looked at.
 *
 * @param singly - Whether each column is copied out of rows only when asked for. All at once is faster.
 */
export function layoutOf(x: unknown, wanted?: readonly string[], singly = false): Layout {
  if (Array.isArray(x)) {
    return isList(x[0]) ? arrayRows(x, x[0].length, singly) : objectRows(x, wanted, singly);
  }
  if (!isNamed(x) || isPromise(x)) {
    throw new HmError(
      'invalid-shape',
      `x must be an array of rows, an object of named columns, a table or a Matrix, but is ${isList(x) ? 'a typed array' : describeValue(x)}.`,
    );
  }
  const table = tableColumns(x);
  if (table) return { ...namedColumns(table.columns, wanted), categorical: table.categorical };
  const isMatrix = typeof x.get === 'function' && typeof x.columns === 'number';
  return isMatrix ? matrixColumns(x as unknown as MatrixLike) : namedColumns(x, wanted);
}
