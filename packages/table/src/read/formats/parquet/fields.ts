import { parquetSchema, type FileMetaData, type SchemaElement, type SchemaTree } from 'hyparquet';
import { clockOf, DAY } from '../../cells/serial.js';
import type { RawCell } from '../records.js';

/** A column of a Parquet file. */
export interface Field {
  name: string;
  /** The name under which the library reads it, which no other column has. */
  key: string;
  /** Makes a cell of a value, where the library leaves out some of its meaning. */
  convert?: (value: unknown) => RawCell;
}

const PER_MS: Partial<Record<string, number>> = { MILLIS: 1, MICROS: 1e3, NANOS: 1e6 };
/** The lengths of pandas' periods, which it counts from 1970. */
const PERIOD_MS: Partial<Record<string, number>> = {
  D: DAY,
  h: 36e5,
  H: 36e5,
  min: 6e4,
  T: 6e4,
  s: 1000,
  S: 1000,
};
const PERIOD_MONTHS: Partial<Record<string, number>> = {
  M: 1,
  'Q-DEC': 3,
  'Y-DEC': 12,
  'A-DEC': 12,
};

const asInstant = (date: unknown): RawCell => ({ epochMs: Number(date) });

/** What pandas says of each column that it wrote. */
function pandasColumns({
  key_value_metadata: extras,
}: FileMetaData): Map<string, Partial<Record<string, string>>> {
  const json = extras?.find(({ key }) => key === 'pandas')?.value ?? '{}';
  const { columns = [] } = JSON.parse(json) as { columns?: Record<string, string>[] };
  return new Map(columns.map((column) => [column.field_name, column]));
}

function isInstant({ logical_type: logical, converted_type: converted }: SchemaElement): boolean {
  if (logical) return logical.type === 'TIMESTAMP' && logical.isAdjustedToUTC;
  return converted?.startsWith('TIMESTAMP') ?? false;
}

function converterOf(
  element: SchemaElement,
  pandas: Partial<Record<string, string>> = {},
  writer = '',
): Field['convert'] {
  const { type, logical_type: logical, converted_type: converted } = element;
  // INT96 does not say: Spark and Hive store instants, Impala and a frame without a zone what the clock showed.
  if (type === 'INT96')
    return /impala/i.test(writer) || pandas.pandas_type === 'datetime' ? undefined : asInstant;
  const perMs =
    PER_MS[logical?.type === 'TIME' ? logical.unit : (converted?.replace('TIME_', '') ?? '')];
  if (perMs) return (time) => clockOf(Math.floor(Number(time) / perMs));
  const period = /^period\[(.*)\]$/.exec(pandas.numpy_type ?? '')?.[1] ?? '';
  const [ms, months] = [PERIOD_MS[period], PERIOD_MONTHS[period]];
  if (ms) return (count) => new Date(Number(count) * ms);
  return months ? (count) => new Date(Date.UTC(1970, Number(count) * months)) : undefined;
}

const leavesOf = ({ children }: SchemaTree): number =>
  children.reduce((sum, child) => sum + leavesOf(child), 0) || 1;

/** The columns of a file, as pandas reads them unless `asStored`. It renames those of one name in `metadata`. */
export function fieldsOf(metadata: FileMetaData, asStored: boolean): Field[] {
  const pandas = pandasColumns(metadata);
  const names = new Set<string>();
  let leaf = 0;
  return parquetSchema(metadata).children.flatMap((tree) => {
    const { element } = tree;
    const { name, type, logical_type: logical } = element;
    const [first, end] = [leaf, (leaf += leavesOf(tree))];
    if (names.has(name)) {
      element.name = `${name}\0${first}`;
      for (const { meta_data: chunk } of metadata.row_groups.flatMap(({ columns }) =>
        columns.slice(first, end),
      )) {
        if (chunk) chunk.path_in_schema[0] = element.name;
      }
    }
    names.add(name);
    const own = asStored ? undefined : converterOf(element, pandas.get(name), metadata.created_by);
    const convert = isInstant(element) ? asInstant : own;
    const isRowCounter =
      /^__index_level_\d+__$/.test(name) &&
      type === 'INT64' &&
      !convert &&
      logical?.type !== 'TIMESTAMP';
    return isRowCounter && !asStored ? [] : { name, key: element.name, convert };
  });
}

/** The columns that the folders of a partitioned table stand for: `line=L1/part-0.parquet`. */
export function partitionsOf(path: string): [name: string, value: string][] {
  const folders = path.split(/[/\\]/).slice(0, -1);
  return folders
    .slice(folders.findLastIndex((folder) => !/^[^=]+=/.test(folder)) + 1)
    .map((folder) => {
      const [[name, value]] = new URLSearchParams(folder.replace(/[+&]/g, encodeURIComponent));
      return [name, value === '__HIVE_DEFAULT_PARTITION__' ? '' : value];
    });
}
