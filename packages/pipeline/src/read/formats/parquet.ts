import { parquetMetadataAsync, parquetRead, parquetSchema, type SchemaElement } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { checkLimit } from '../limits.js';
import { cellOf, type ByteFile, type RawCell, type Records } from './records.js';

function isInstant({ logical_type: logical, converted_type: converted }: SchemaElement): boolean {
  if (logical) return logical.type === 'TIMESTAMP' && logical.isAdjustedToUTC;
  return converted?.startsWith('TIMESTAMP') ?? false;
}

/** The rows of a Parquet file, one row group at a time. */
export async function* parquetRecords(bytes: ByteFile): AsyncGenerator<Records> {
  const file = {
    byteLength: bytes.size,
    slice: async (start: number, end = bytes.size) => (await bytes.read(start, end)).slice().buffer,
  };
  const metadata = await parquetMetadataAsync(file);
  const fields = parquetSchema(metadata).children.map(({ element }) => element);
  checkLimit('columns', fields.length, bytes.name);
  const names = fields.map(({ name }) => name);
  const instants = fields.map(isInstant);
  const convert = (value: unknown, j: number): RawCell => {
    if (instants[j] && value instanceof Date) return { epochMs: value.getTime() };
    return Number.isNaN(value) ? null : cellOf(value);
  };
  yield { rows: [], firstRow: 1, names };
  let rowStart = 0;
  for (const group of metadata.row_groups) {
    const rowEnd = rowStart + Number(group.num_rows);
    let rows: unknown[][] = [];
    const onComplete = (all: unknown[][]): void => {
      rows = all;
    };
    await parquetRead({ file, metadata, compressors, rowStart, rowEnd, onComplete });
    yield { rows: rows.map((row) => row.map(convert)), firstRow: rowStart + 1, names };
    rowStart = rowEnd;
  }
}
