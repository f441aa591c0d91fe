// Not for users: what @hm/pipeline and @hm/cli need, and may change in any release. Its runtime entry
// imports from here, public names too, so this file must reach no file code.
export { hasValues, nameKey, takeColumn, type Column, type ColumnInfo } from './table/column.js';
export { Dictionary, recode } from './table/dictionary.js';
export { groupRows, type Groups } from './table/groups.js';
export { toSource, type Source } from './table/source.js';
export { Table } from './table/table.js';
export { Zone } from './read/cells/zone.js';
export { ReadTable } from './read/read-table.js';
export {
  readRows,
  type ExpectedColumn,
  type ExpectedRows,
  type Rows,
} from './read/rows/read-rows.js';
