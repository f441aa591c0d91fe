import {
  parquetMetadataAsync,
  parquetRead,
  type ColumnData,
  type Compressors,
  type FileMetaData,
} from 'hyparquet';
import { checkLimit } from '../../limits.js';
import type { SavedSettings } from '../../options.js';
import {
  cellOf,
  type ByteFile,
  type RawCell,
  type RawColumn,
  type RawRow,
  type Records,
} from '../records.js';
import { fieldsOf, partitionsOf, type Field } from './fields.js';

const BATCH_CELLS = 1 << 18;
/** The first batch is turned into rows, to find the table's frame, so it is short. */
const FIRST_ROWS = 128;
/** A row group is decoded a few columns at a time, so that the library's arrays die young. */
const DECODED_CELLS = 1 << 16;
/** Each read goes through the whole schema, so a wide group gets no more than this. */
const MAX_READS = 64;

/** hyparquet reads Snappy itself. The other codecs load WebAssembly, which some pages forbid, so they wait until needed. */
async function codecsFor({ row_groups: groups }: FileMetaData): Promise<Compressors> {
  const used = groups.flatMap(({ columns }) => columns.map((column) => column.meta_data?.codec));
  if (used.every((codec) => codec === 'SNAPPY' || codec === 'UNCOMPRESSED')) return {};
  return (await import('hyparquet-compressors')).compressors;
}

/** Copies a run of cells from `at` on, and says whether all were numbers or blank. */
function copyNumbers(run: ColumnData['columnData'], numbers: Float64Array, at: number): boolean {
  if (run instanceof Float64Array || run instanceof Float32Array || run instanceof Int32Array) {
    numbers.set(run.subarray(0, numbers.length - at), at);
    return true;
  }
  for (let i = 0; i < run.length; i++) {
    const stored: unknown = run[i];
    const value = typeof stored === 'bigint' ? cellOf(stored) : stored;
    if (typeof value === 'number') numbers[at + i] = value;
    else if (value != null) return false;
  }
  return true;
}

/** One column of a row group, out of the runs that were decoded for it. */
function columnOf(
  runs: readonly ColumnData[],
  { convert }: Field,
  from: number,
  to: number,
): RawColumn {
  const numbers = new Float64Array(to - from).fill(NaN);
  if (!convert && runs.every((run) => copyNumbers(run.columnData, numbers, run.rowStart - from)))
    return numbers;
  const cells = new Array<RawCell>(to - from).fill(null);
  for (const { columnData, rowStart, rowEnd } of runs) {
    for (let row = rowStart; row < Math.min(to, rowEnd); row++) {
      const value: unknown = columnData[row - rowStart];
      if (value != null && !Number.isNaN(value)) cells[row - from] = (convert ?? cellOf)(value);
    }
  }
  return cells;
}

function recordsOf(columns: readonly RawColumn[], firstRow: number, names: string[]): Records {
  let rows: RawRow[] | undefined;
  const rowAt = (_: unknown, i: number): RawRow =>
    columns.map((cells) => (Number.isNaN(cells[i]) ? null : cells[i]));
  return {
    rows: () => (rows ??= Array.from({ length: columns.at(0)?.length ?? 0 }, rowAt)),
    columns,
    firstRow,
    names,
  };
}

/** The rows of a Parquet file, one row group at a time. */
export async function* parquetRecords(
  bytes: ByteFile,
  { rules }: SavedSettings,
): AsyncGenerator<Records> {
  const file = {
    byteLength: bytes.size,
    slice: async (start: number, end = bytes.size) => (await bytes.read(start, end)).buffer,
  };
  const metadata = await parquetMetadataAsync(file);
  const fields = fieldsOf(metadata, rules === 1);
  checkLimit('columns', fields.length, bytes.name);
  const partitions = partitionsOf(rules ? '' : bytes.name).filter(
    ([key]) => !fields.some(({ name }) => name === key),
  );
  const names = [...fields.map(({ name }) => name), ...partitions.map(([key]) => key)];
  const compressors = await codecsFor(metadata);
  const step = Math.ceil(BATCH_CELLS / Math.max(1, names.length));
  yield { rows: () => [], firstRow: 1, names, expectedRows: Number(metadata.num_rows) };
  let rowStart = 0;
  for (const group of metadata.row_groups) {
    const rowEnd = rowStart + Number(group.num_rows);
    const columns: RawColumn[] = [];
    const width = Math.ceil(
      Math.max(DECODED_CELLS / Math.max(1, rowEnd - rowStart), names.length / MAX_READS),
    );
    while (columns.length < fields.length) {
      const some = fields.slice(columns.length, columns.length + width);
      const runs = new Map(some.map(({ key }): [string, ColumnData[]] => [key, []]));
      const onChunk = (run: ColumnData): void => void runs.get(run.columnName)?.push(run);
      await parquetRead({
        file,
        metadata,
        compressors,
        rowStart,
        rowEnd,
        columns: [...runs.keys()],
        onChunk,
      });
      for (const field of some)
        columns.push(columnOf(runs.get(field.key) ?? [], field, rowStart, rowEnd));
    }
    for (const [, value] of partitions)
      columns.push(new Array<RawCell>(rowEnd - rowStart).fill(value));
    for (let from = 0, to: number; from < rowEnd - rowStart; from = to) {
      to = from + (rowStart + from === 0 ? FIRST_ROWS : step);
      const cells = columns.map((column) =>
        Array.isArray(column) ? column.slice(from, to) : column.subarray(from, to),
      );
      yield recordsOf(cells, rowStart + from + 1, names);
    }
    rowStart = rowEnd;
  }
}
