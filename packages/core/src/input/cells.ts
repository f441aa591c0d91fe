import { isList } from '../check.js';
import { dot } from '../dot.js';
import { describeValue, HmError } from '../error.js';
import { numberInText } from './text.js';
import type { NumericColumn } from './types.js';

/** Names a cell for a message. `row` is absent where the input is a single row. */
export type Place = (row?: number) => string;

/** The place of the cells of a column, or of a vector such as `y`. */
export function placeOf(label: string, isColumn = false): Place {
  return (row) =>
    (isColumn ? `Column ${describeValue(label)}` : label) +
    (row === undefined ? '' : `, row index ${row},`);
}

export function isMissing(cell: unknown): boolean {
  return cell == null || Number.isNaN(cell);
}

/** Unlike `instanceof`, this knows a date from another realm, as under Jest. */
export function isDate(cell: unknown): cell is Date {
  return Object.prototype.toString.call(cell) === '[object Date]';
}

function missingValue(where: string): HmError {
  return new HmError('missing-value', `${where} is missing. Fill it in or leave that row out.`);
}

/** The number that a cell stands for: `NaN` if it is missing, `undefined` if it has no one meaning. */
function meaningOf(cell: unknown): number | undefined {
  if (cell == null) return NaN;
  if (typeof cell === 'number' || typeof cell === 'boolean') return Number(cell);
  if (typeof cell === 'string') return numberInText(cell);
  if (typeof cell === 'bigint') return isExact(cell) ? Number(cell) : undefined;
  if (isDate(cell)) return Number(cell);
  // The decimals and times of database drivers print as text that has one meaning.
  const prints = !isList(cell) && typeof cell.toString === 'function';
  return prints ? numberInText((cell as { toString(): string }).toString()) : undefined;
}

function isExact(whole: bigint): boolean {
  const value = Number(whole);
  return Number.isFinite(value) && BigInt(value) === whole;
}

/** One cell as a finite number, or as `NaN` where it is missing and that is allowed. */
export function numberOf(cell: unknown, allowMissing: boolean, place: Place, row?: number): number {
  const value = meaningOf(cell);
  if (value === undefined) {
    const problem =
      /^(bigint|string)$/.test(typeof cell) && /^[+-]?\d+$/.test(String(cell))
        ? 'which a number cannot hold exactly. Subtract an offset, or leave it out'
        : 'but must be a number. Convert it to one, or to null if it is missing';
    throw new HmError('invalid-value', `${place(row)} is ${describeValue(cell)}, ${problem}.`);
  }
  if (Number.isFinite(value)) return value;
  if (!Number.isNaN(value)) {
    throw new HmError('invalid-value', `${place(row)} is ${value}, but must be finite.`);
  }
  if (!allowMissing) throw missingValue(place(row));
  return NaN;
}

/** Whether a column has only finite values, or else `NaN` where that is allowed. */
function isUsable(values: Float64Array | Float32Array, allowMissing: boolean): boolean {
  // A finite sum of squares settles most columns, with no branch for each cell.
  if (values instanceof Float64Array && dot(values, values) < Infinity) return true;
  for (let i = 0; i < values.length; i++) {
    const size = Math.abs(values[i]);
    if (allowMissing ? size === Infinity : !(size < Infinity)) return false;
  }
  return true;
}

/** Cells as checked numbers. A typed array comes back as it is, without a copy. */
export function numbersOf(
  cells: ArrayLike<unknown>,
  allowMissing: boolean,
  place: Place,
): NumericColumn {
  if (cells instanceof Float64Array || cells instanceof Float32Array) {
    if (isUsable(cells, allowMissing)) return cells;
  } else if (ArrayBuffer.isView(cells) && /^(Int|Uint)/.test(cells.constructor.name)) {
    return cells as NumericColumn;
  }
  const values = new Float64Array(cells.length);
  for (let i = 0; i < values.length; i++) {
    const cell = cells[i];
    values[i] =
      typeof cell === 'number' && Number.isFinite(cell)
        ? cell
        : numberOf(cell, allowMissing, place, i);
  }
  return values;
}

/** A cell of a category as its level, or `undefined` if it is missing. A number stands for its text. */
export function levelOf(cell: unknown, place: Place, row?: number): string | undefined {
  if (typeof cell === 'string' || typeof cell === 'bigint') return String(cell);
  const value = numberOf(cell, true, place, row);
  return Number.isNaN(value) ? undefined : String(value);
}

/** Reads one cell of a column. */
export type CellReader = (cell: unknown, row?: number) => number;

/** Whole numbers below this, the usual numeric levels, are looked up without being made text. */
const SMALL_WHOLES = 32;

/** Reads cells as codes of `levels`. A number matches its text; an unseen level is `NaN`. */
export function codeReader(
  levels: readonly string[],
  allowMissing: boolean,
  place: Place,
): CellReader {
  const codes = new Map(levels.map((level, code) => [level, code]));
  const wholeCodes = Float64Array.from(
    { length: levels.some((level) => /^\d/.test(level)) ? SMALL_WHOLES : 0 },
    (_, n) => codes.get(String(n)) ?? NaN,
  );
  return (cell, row) => {
    if (typeof cell === 'string') return codes.get(cell) ?? NaN;
    if (typeof cell === 'number' && (cell | 0) === cell && cell >= 0 && cell < wholeCodes.length)
      return wholeCodes[cell | 0];
    const level = levelOf(cell, place, row);
    if (level === undefined && !allowMissing) throw missingValue(place(row));
    return level === undefined ? NaN : (codes.get(level) ?? NaN);
  };
}

/** A column as a `Float64Array`: itself if it is one, else a copy. */
export function toFloat64(column: NumericColumn): Float64Array {
  return column instanceof Float64Array ? column : new Float64Array(column);
}
