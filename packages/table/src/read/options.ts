import { check, type Check, type OptionShape } from '@hm/core';
import type { ColumnType } from '../table/column.js';
import { typeCheck } from '../table/table.js';
import { lookup } from './lookup.js';

/** The order of day, month and year in dates such as `03/04/21`. */
export type DateOrder = 'dmy' | 'mdy' | 'ymd';
export type DecimalMark = '.' | ',';

/** How cells are written. Each can be set for all columns or for one. */
export interface CellOptions {
  /** Default: what the numbers themselves show. */
  decimal?: DecimalMark;
  /** Default: what the dates themselves show. */
  dateOrder?: DateOrder;
  /** The IANA zone, or an offset such as `UTC+2`, of times that carry none. Default: UTC. A zone in a column's header overrules the file's. */
  timeZone?: string;
  /** Which pass of the repeated autumn hour is meant where row order does not show it. Default: refuse. */
  repeatedHour?: 'first' | 'second';
  /** Sentinels such as -200, and your site's status words. A column's add to those of the file. */
  missing?: (number | string)[];
  /** What `<0.005` becomes: its `limit` (the default), `half` of it, or `missing`. `>5` is never halved. */
  censored?: 'limit' | 'half' | 'missing';
}

export interface ColumnOptions extends CellOptions {
  /** Default: inferred from the whole column. */
  type?: ColumnType;
  /** For a date column, the column with its time of day, or `false` for none. Default: a neighbour named like a time. */
  clock?: string | false;
}

/** The columns of a long file. Default: found from the shape of its rows. */
export interface LongOptions {
  /** Several, such as a field and a line, make up the tag's name together. */
  tag?: string | string[];
  time?: string;
  value?: string;
  quality?: string;
  /** The qualities that mean good. Default: `Good`, `OK`, `true`, and OPC's 192 to 219. */
  good?: (number | string)[];
  /** The columns that belong to a sample, such as its ID and heat. With any, each sample is a row. */
  keep?: string[];
}

/** The thresholds of type inference. */
export interface Thresholds {
  /** A column holds numbers, or times, if this share of its cells do, blanks and status words aside. Default: 0.8. */
  numberShare?: number;
  /** A category has at most this many distinct values a cell. Default: 0.6. */
  uniqueShare?: number;
  /** The most levels of a category of whole numbers. Default: 10. */
  maxLevels?: number;
  /** The most levels of a category of text. Default: 100. */
  maxTextLevels?: number;
}

/** How files are read. All of it is plain data, and a schema saves it. */
export interface ReadSettings extends CellOptions {
  /** The encoding of a text file, such as `windows-1252` or `utf-16le`. A byte order mark overrules it. Default: `utf-8`. */
  encoding?: string;
  /** Default: the one of comma, semicolon, tab, `|` and runs of spaces (`" "`) that fits the rows. */
  delimiter?: string;
  /** A workbook's sheet, by name or from 1. Default: the first visible one that holds a table. */
  sheet?: string | number;
  /** The row of the column names, from 1, or `false` for none. Default: found from the first rows. */
  header?: number | false;
  /** Default: found from the shape of the rows. */
  layout?: 'wide' | 'long' | 'side-by-side';
  /** Setting this implies the long layout. */
  long?: LongOptions;
  /** Overrides by column or tag name. */
  columns?: Record<string, ColumnOptions>;
  thresholds?: Thresholds;
}

/** The settings as a schema keeps them. */
export interface SavedSettings extends ReadSettings {
  /** The columns that a long file was found to have. A short later file may not show them. */
  foundLong?: LongOptions;
  /**
   * Set where the schema was made at version 1, whose files keep the meaning that they had: a
   * workbook's percentages are fractions, and hidden sheets, merged cells, zones in headers and
   * Parquet's own kinds of column are taken as stored.
   */
  rules?: 1;
}

export const decimalCheck = check.oneOf('.', ',');
export const dateOrderCheck = check.oneOf('dmy', 'mdy', 'ymd');

const isText = (value: unknown): value is string => typeof value === 'string' && value !== '';
const isPosition = (value: unknown): value is number =>
  Number.isInteger(value) && Number(value) > 0;

const valuesCheck = check.array(
  check.matching(
    'a number or text',
    (value): value is number | string => isText(value) || Number.isFinite(value),
  ),
);

const cellChecks: OptionShape<CellOptions> = {
  decimal: decimalCheck,
  dateOrder: dateOrderCheck,
  timeZone: check.string,
  repeatedHour: check.oneOf('first', 'second'),
  missing: valuesCheck,
  censored: check.oneOf('limit', 'half', 'missing'),
};

const columnCheck: Check<ColumnOptions> = check.partial<ColumnOptions>({
  ...cellChecks,
  type: typeCheck,
  clock: check.matching('a column name or false', (value) => isText(value) || value === false),
});

export const longCheck = check.partial<LongOptions>({
  tag: (value, path) =>
    Array.isArray(value) ? check.array(check.string)(value, path) : check.string(value, path),
  time: check.string,
  value: check.string,
  quality: check.string,
  good: valuesCheck,
  keep: check.array(check.string),
});

export const settingChecks: OptionShape<ReadSettings> = {
  ...cellChecks,
  encoding: check.string,
  delimiter: check.matching(
    'text without quotes or line ends',
    (value): value is string => isText(value) && !/["\r\n]/.test(value),
  ),
  sheet: check.matching('a name or a number from 1', (value) => isText(value) || isPosition(value)),
  header: check.matching('a row from 1, or false', (value) => isPosition(value) || value === false),
  layout: check.oneOf('wide', 'long', 'side-by-side'),
  long: longCheck,
  columns: check.record(columnCheck),
  thresholds: check.partial<Thresholds>({
    numberShare: check.number({ above: 0, max: 1 }),
    uniqueShare: check.number({ min: 0, max: 1 }),
    maxLevels: check.integer({ min: 0, max: 10_000 }),
    maxTextLevels: check.integer({ min: 0, max: 10_000 }),
  }),
};

export function thresholdsOf({ thresholds }: ReadSettings): Required<Thresholds> {
  return { numberShare: 0.8, uniqueShare: 0.6, maxLevels: 10, maxTextLevels: 100, ...thresholds };
}

/** Gives each column's options: its own, over the zone in its header, over those of the file. */
export function columnOptions(
  settings: ReadSettings,
): (column: { name: string; timeZone?: string }, siblings?: ReadonlySet<string>) => ColumnOptions {
  const { decimal, dateOrder, repeatedHour, censored, missing = [] } = settings;
  const find = lookup(Object.entries(settings.columns ?? {}));
  return ({ name, timeZone = settings.timeZone }, siblings) => {
    const shared = { decimal, dateOrder, timeZone, repeatedHour, censored, missing };
    const own = find(name, siblings);
    return own ? { ...shared, ...own, missing: [...missing, ...(own.missing ?? [])] } : shared;
  };
}
