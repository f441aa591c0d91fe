/** A point in time, as opposed to a `Date` cell, which is a reading of a clock in no stated zone. */
export interface Instant {
  readonly epochMs: number;
}

/** A cell as a format's library gives it. */
export type RawCell = string | number | Date | Instant | null | undefined;

export type RawRow = RawCell[];

/** Consecutive cells of a column. Among numbers alone, `NaN` is a blank. */
export type RawColumn = Float64Array | RawCell[];

/** Consecutive rows of a file. */
export interface Records {
  /** They may be made only when asked for. */
  rows: () => RawRow[];
  /** The same cells by column, where the format stores them so. */
  columns?: readonly RawColumn[];
  /** The number of the first, from 1. */
  firstRow: number;
  /** About how many rows the whole file has, where that can be told. */
  expectedRows?: number;
  /** The column names, where the format has its own. A later batch may add to them. */
  names?: readonly string[];
  /** The delimiter, where the format has one. */
  delimiter?: string;
}

/** A file that can be read more than once, and in any order. */
export interface ByteFile {
  readonly name: string;
  readonly size: number;
  /** Whether its name cannot open it again, as with a pipe. */
  readonly isInMemory?: boolean;
  /** Gives bytes that have their buffer to themselves. */
  read(start: number, end: number): Promise<Uint8Array<ArrayBuffer>>;
}

/** A file that is held in memory. */
export function memoryFile(name: string, bytes: Uint8Array): ByteFile {
  return {
    name,
    size: bytes.length,
    isInMemory: true,
    read: (start, end) => Promise.resolve(bytes.slice(start, end)),
  };
}

/** A cell's text, trimmed; empty for a blank. */
export function textOf(cell: RawCell): string {
  if (typeof cell === 'string') return cell.trim();
  if (cell == null) return '';
  if (typeof cell === 'number') return String(cell);
  if ('epochMs' in cell) return new Date(cell.epochMs).toISOString();
  return cell
    .toISOString()
    .replace('T', ' ')
    .replace(/( 00:00:00\.000|\.000)?Z$/, '');
}

/** Any value of a format that has types of its own, as a cell. */
export function cellOf(value: unknown): RawCell {
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? 'Invalid date' : value;
  if (typeof value === 'string' || typeof value === 'number' || value == null) return value;
  if (typeof value === 'bigint') {
    return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  }
  return JSON.stringify(value, (_, part: unknown) =>
    typeof part === 'bigint' ? String(part) : part,
  );
}
