export {
  reasonAt,
  valueAt,
  type Column,
  type ColumnInfo,
  type ColumnType,
  type MissingReasons,
  type Value,
} from './column.js';
export { toSource, type Source } from './source.js';
export { Table, type TableOptions } from './table.js';
