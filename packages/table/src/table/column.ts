/** What a column holds. An identifier, such as a cast number, is `text`. */
export type ColumnType = 'number' | 'category' | 'time' | 'text';

/** A column without its cells. */
export interface ColumnInfo {
  /** The name as written, trimmed. */
  readonly name: string;
  readonly type: ColumnType;
  readonly unit?: string;
  /** What the file says of it beside its name, such as a tag's long name. */
  readonly description?: string;
}

/** A column's name, type, unit and description alone. */
export function infoOf({ name, type, unit, description }: ColumnInfo): ColumnInfo {
  return { name, type, ...(unit && { unit }), ...(description && { description }) };
}

/**
 * Why cells are missing. Row `i` has the reason `labels[codes[i] - 1]`, such as `Bad Input`.
 * Code 0 is no reason: the cell has a value, or is blank. A blank says nothing about a tag, so a
 * held value lasts through it; a reason ends the hold.
 */
export interface MissingReasons {
  readonly codes: Uint16Array;
  readonly labels: readonly string[];
}

/** One column, as plain data that can be sent to a worker. Tables share arrays: never write to one. */
export interface Column extends ColumnInfo {
  /** One number a row, `NaN` for missing: the value, epoch milliseconds, or a position in `levels`. */
  readonly values: Float64Array;
  /** The distinct strings of a text column or text category. A category of numbers has none. */
  readonly levels?: readonly string[];
  readonly reasons?: MissingReasons;
}

/** A cell as users see it. A missing cell is `null`. */
export type Value = number | string | Date | null;

/** What is compared when names are matched: case and stray spaces do not count, nor an offset that changes with the season. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .trim()
    .replace(/\s+/g, ' ')
    .toLowerCase()
    .replace(/(?<=gmt|utc) ?[-+][\d:]+/, '+');
}

/** The cell of a column at a row. */
export function valueAt({ type, values, levels }: Column, row: number): Value {
  const value = values[row];
  if (Number.isNaN(value)) return null;
  if (levels) return levels[value];
  return type === 'time' ? new Date(value) : value;
}

/** The reason why a cell is missing, if it has one. */
export function reasonAt({ reasons }: Column, row: number): string | undefined {
  return reasons?.codes[row] ? reasons.labels[reasons.codes[row] - 1] : undefined;
}

export const hasValues = ({ values }: Column): boolean =>
  values.some((value) => !Number.isNaN(value));

/** The cells at `rows`, in that order. A negative row gives a blank cell. */
export function takeColumn(column: Column, rows: ArrayLike<number>): Column {
  const from = column.values;
  const values = new Float64Array(rows.length);
  for (let i = 0; i < values.length; i++) values[i] = rows[i] < 0 ? NaN : from[rows[i]];
  if (!column.reasons) return { ...column, values };
  const fromCodes = column.reasons.codes;
  const codes = new Uint16Array(rows.length);
  for (let i = 0; i < codes.length; i++) codes[i] = rows[i] < 0 ? 0 : fromCodes[rows[i]];
  return { ...column, values, reasons: { codes, labels: column.reasons.labels } };
}

/** The cells from `start` up to `end`, without a copy. */
export function sliceColumn(column: Column, start: number, end?: number): Column {
  const { values, reasons } = column;
  return {
    ...column,
    values: values.subarray(start, end),
    ...(reasons && { reasons: { ...reasons, codes: reasons.codes.subarray(start, end) } }),
  };
}
