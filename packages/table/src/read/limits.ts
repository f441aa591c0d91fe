import { HmError } from '@hm/core';

/** What the readers refuse. Each limit is far above real use. */
export const readLimits = {
  /** Characters in one row of a text file. */
  lineLength: 8_000_000,
  /** Columns of a file, or tags of a long one. */
  columns: 50_000,
  /** Bytes of a workbook or zip archive once unpacked. */
  workbookBytes: 500_000_000,
  /** Cells from A1 to the last row and column of a sheet. */
  sheetCells: 100_000_000,
  /** Cells of a table that is held in memory. A source has no such limit. */
  tableCells: 400_000_000,
} as const;

const WORDING: Record<keyof typeof readLimits, [unit: string, advice: string]> = {
  lineLength: ['characters in a row', 'Look for a quote that is never closed.'],
  columns: ['columns or tags', 'Check the delimiter and the layout, or split the export.'],
  workbookBytes: ['bytes in an unpacked workbook or zip archive', 'Save the table as plain CSV.'],
  sheetCells: ['cells in a sheet', 'Delete stray cells far from the table, or save it as CSV.'],
  tableCells: ['cells in a table', 'Open it with openSource and aggregate it as a stream.'],
};

/** Throws if `size` is past a limit. `where` names the file, and the row if there is one. */
export function checkLimit(limit: keyof typeof readLimits, size: number, where: string): void {
  if (size <= readLimits[limit]) return;
  const [unit, advice] = WORDING[limit];
  throw new HmError(
    'limit-exceeded',
    `${where}: the limit is ${readLimits[limit].toLocaleString('en-US')} ${unit}, and this has more. ${advice}`,
  );
}
