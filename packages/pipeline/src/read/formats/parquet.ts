import {
  parquetMetadataAsync,
  parquetRead,
  parquetSchema,
  type ColumnData,
  type Compressors,
  type FileMetaData,
  type SchemaElement,
} from 'hyparquet';
import { checkLimit } from '../limits.js';
import { cellOf, type ByteFile, type RawCell, type RawRow, type Records } from './records.js';

const BATCH_CELLS = 1 << 14;

function isInstant({ logical_type: logical, converted_type: converted }: SchemaElement): boolean {
  if (logical) return logical.type === 'TIMESTAMP' && logical.isAdjustedToUTC;
  return converted?.startsWith('TIMESTAMP') ?? false;
}

/** hyparquet reads Snappy itself. The other codecs load WebAssembly, which some pages forbid, so they wait until needed. */
async function codecsFor({ row_groups: groups }: FileMetaData): Promise<Compressors> {
  const used = groups.flatMap(({ columns }) => columns.map((column) => column.meta_data?.codec));
  if (used.every((codec) => codec === 'SNAPPY' || codec === 'UNCOMPRESSED')) return {};
  return (await import('hyparquet-compressors')).compressors;
}

function parquetCell(value: unknown, isZoned: boolean): RawCell {
  if (typeof value === 'number') return Number.isNaN(value) ? null : value;
  return isZoned && value instanceof Date ? { epochMs: value.getTime() } : cellOf(value);
}

/** Rows `from` up to `to`, out of the runs of cells that were decoded for each column. */
function rowsOf(
  columns: readonly ColumnData[][],
  zoned: readonly boolean[],
  from: number,
  to: number,
): RawRow[] {
  const rows = Array.from({ length: to - from }, () =>
    new Array<RawCell>(columns.length).fill(null),
  );
  columns.forEach((runs, j) => {
    for (const { columnData, rowStart, rowEnd } of runs) {
      for (let row = Math.max(from, rowStart); row < Math.min(to, rowEnd); row++) {
        rows[row - from][j] = parquetCell(columnData[row - rowStart], zoned[j]);
      }
    }
  });
  return rows;
}

/** The rows of a Parquet file, one row group at a time. */
export async function* parquetRecords(bytes: ByteFile): AsyncGenerator<Records> {
  const file = {
    byteLength: bytes.size,
    slice: async (start: number, end = bytes.size) => (await bytes.read(start, end)).buffer,
  };
  const metadata = await parquetMetadataAsync(file);
  const fields = parquetSchema(metadata).children.map(({ element }) => element);
  checkLimit('columns', fields.length, bytes.name);
  const names = fields.map(({ name }) => name);
  const zoned = fields.map(isInstant);
  const compressors = await codecsFor(metadata);
  const step = Math.ceil(BATCH_CELLS / Math.max(1, names.length));
  yield { rows: [], firstRow: 1, names };
  let rowStart = 0;
  for (const group of metadata.row_groups) {
    const rowEnd = rowStart + Number(group.num_rows);
    const runs = new Map(names.map((name): [string, ColumnData[]] => [name, []]));
    const onChunk = (run: ColumnData): void => void runs.get(run.columnName)?.push(run);
    await parquetRead({ file, metadata, compressors, rowStart, rowEnd, onChunk });
    const columns = [...runs.values()];
    for (let from = rowStart; from < rowEnd; from += step) {
      yield {
        rows: rowsOf(columns, zoned, from, Math.min(from + step, rowEnd)),
        firstRow: from + 1,
        names,
      };
    }
    rowStart = rowEnd;
  }
}
