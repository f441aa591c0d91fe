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

/**
 * How files are read. All of it is plain data, and a schema saves it.
 *
 * What these leave open is inferred from all cells of all files. Blanks and status words do not
 * count.
 *
 * **Types.** A column holds times, or else numbers, if 80% of its cells do (`numberShare`), or all
 * but one. Numbers also win beside up to eight distinct words without digits, which are taken for
 * status words. Whole numbers are a category if they have 2 to 10 values (`maxLevels`) and at most
 * 0.6 a cell (`uniqueShare`). Text is a category if it repeats as much and has up to 100 values
 * (`maxTextLevels`), or is up to three short words.
 *
 * **Notation.** The decimal mark and the date order are those that the column's other cells prove,
 * or else the file's other columns, the schema or the other files. With no proof, `2.155` has a
 * decimal point unless the file has semicolons. `24-03-15` has its year last where other dates rule
 * out first, or follow each other far more closely so.
 *
 * **Times.** Numbers are times in a column named or typed as one, if they fall in 1990 to 2059 as
 * spreadsheet serials, Unix seconds down to nanoseconds, or `yyyymmdd[hhmmss]`. A date that is
 * written once a day holds for the rows below it. A closing midnight under the old date is 24:00. A
 * production day that starts at 18:00 or later starts on the evening before its date; the schema
 * keeps that start. An abbreviation in a header, such as `(CET)`, counts only without a `timeZone`.
 *
 * **Headers.** The names are the row with the most different words in the block above the data. A
 * repeated name takes the group name above it, or a number. Merged groups join the names below
 * where those are no header by themselves, as in `Feed Ash` and `Product Ash`.
 *
 * **Long files.** A column that tells apart rows of one tag and time, and recurs, is more of the
 * tag's name. One that varies with the sample is kept, and the file is then held whole. One that
 * varies with the tag is its unit or description. The quality is a column of good qualities, a
 * `Validity`, or a flag that changes only where the value is 0 or blank. A second measurement makes
 * the file wide, as do labels that are single characters or are named like a furnace, line, shift
 * or grade. A tag's second value at one time gets a second row.
 *
 * **Parquet.** A time of day joins its date, a period is its start, and an unnamed index of row
 * numbers is left out. INT96 times are instants, unless Impala wrote them, or pandas from a column
 * without a zone.
 */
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
