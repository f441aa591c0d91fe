export { readLimits } from './limits.js';
export type { ReadNote, ReadNoteCode } from './notes.js';
export type {
  CellOptions,
  ColumnOptions,
  DateOrder,
  DecimalMark,
  LongOptions,
  ReadSettings,
  SavedSettings,
  Thresholds,
} from './options.js';
export { parseSource, parseTable, type FileContents } from './parse.js';
export type { ReadTable } from './read-table.js';
export { readRows, type ExpectedColumn, type ExpectedRows, type Rows } from './rows/read-rows.js';
export { loadSchema, type ColumnFormat, type TableSchema } from './schema.js';
export type { ReadSource } from './stream.js';
export type { ReadOptions } from './survey.js';
