import { describeValue, HmError, presentValues } from '@hm/core';
import type { Column, Table } from '@hm/table';
import type { SourceConfig } from '../config/types.js';

/** How often a column's values go up and down from one to the next. An identifier counts by its last digits. */
function stepsOf({ values, levels }: Column): { up: number; down: number } {
  const numbers = levels?.map((level) => Number(/\d+$/.exec(level.slice(-15))?.[0]));
  const present = presentValues(numbers ? values.map((code) => numbers[code] ?? NaN) : values);
  const steps = { up: 0, down: 0 };
  for (let i = 1; i < present.length; i++) {
    if (present[i] > present[i - 1]) steps.up++;
    else if (present[i] < present[i - 1]) steps.down++;
  }
  return steps;
}

function isLater(column: Column, other: Column): boolean {
  let lead = 0;
  column.values.forEach((time, row) => (lead += Math.sign(time - other.values[row]) || 0));
  return lead > 0;
}

/** The time columns that could date a table's rows: no column of a few dates, such as an export's, or of many blanks. */
export function datingColumns(columns: readonly Column[]): Column[] {
  const times = columns
    .filter(({ type }) => type === 'time')
    .map((column) => {
      const present = presentValues(column.values);
      return { column, filled: present.length, distinct: new Set(present).size };
    })
    .filter(({ distinct, filled, column }) => distinct > 1 && 2 * filled >= column.values.length);
  const most = Math.max(...times.map(({ distinct }) => distinct));
  return times.filter(({ distinct }) => distinct >= 0.8 * most).map(({ column }) => column);
}

/** Of a start and an end, the end: only by then is all of the row known. */
export function latestOf(times: readonly Column[]): Column | undefined {
  return times.reduce<Column | undefined>(
    (latest, column) => (!latest || isLater(column, latest) ? column : latest),
    undefined,
  );
}

/** Of a sampled and a reported time, the sampled: by the later, tags have seen past the sample. */
export function earliestOf(times: readonly Column[]): Column | undefined {
  return times.reduce<Column | undefined>(
    (earliest, column) => (!earliest || isLater(earliest, column) ? column : earliest),
    undefined,
  );
}

/** A lab may report a day's samples at once. A column of still fewer times stamps the export. */
const MAX_PER_REPORT = 30;

/** The latest time column that comes after the rows' own time. */
export function arrivalAfter(time: Column, columns: readonly Column[]): Column | undefined {
  const distinct = ({ values }: Column): number => new Set(presentValues(values)).size;
  const least = Math.max(2, distinct(time) / MAX_PER_REPORT);
  return latestOf(
    columns.filter(
      (column) =>
        column.type === 'time' &&
        2 * presentValues(column.values).length >= presentValues(time.values).length &&
        distinct(column) >= least &&
        isLater(column, time),
    ),
  );
}

/** The columns that a source's config says never to use. */
export function ignoredIn(
  table: Table,
  { columns = {} }: SourceConfig = {},
): Set<Column | undefined> {
  return new Set(
    Object.keys(columns)
      .filter((name) => columns[name].ignore)
      .map((name) => table.find(name)),
  );
}

/** Any other column must fall this often, and never rise, to be taken for a count of time. */
const MIN_FALLS = 20;

/** Why a table's rows cannot be taken to be in order of time, if a column shows that. */
function disorderOf(
  table: Table,
  source?: SourceConfig,
): { column: Column; sign: string } | undefined {
  const ignored = ignoredIn(table, source);
  const dating = datingColumns(table.columns);
  // Where one time column is in order, the others may overlap as they like.
  if (dating.some((column) => stepsOf(column).down === 0)) return undefined;
  for (const column of [...dating, ...table.columns]) {
    const { up, down } = stepsOf(column);
    const isTime = dating.includes(column);
    const isCounter =
      down >= MIN_FALLS &&
      up === 0 &&
      (column.type === 'time' ||
        column.levels !== undefined ||
        (!ignored.has(column) && down === table.rows - 1));
    if (isCounter || (isTime && down > up)) return { column, sign: 'the newest row comes first' };
    if (isTime && !ignored.has(column))
      return { column, sign: 'the rows are not in order of time' };
  }
  return undefined;
}

/**
 * Where row order is time, refuses a table whose own columns say otherwise.
 *
 * @param naming - Says how to make a column the time, where that can still be done.
 */
export function requireOldestFirst(
  table: Table,
  source: SourceConfig | undefined,
  naming?: (column: string) => string,
): void {
  const found = disorderOf(table, source);
  if (!found) return;
  const { column, sign } = found;
  const name = describeValue(column.name);
  const units = column.type === 'time' ? ', and give any delay or horizon a unit, such as 90m' : '';
  const other = naming && !column.levels ? ` Or ${naming(name)}${units}.` : '';
  throw new HmError(
    'ambiguous',
    `Row order stands for time here, but by ${name} ${sign}. Sort the rows, oldest first.${other}`,
  );
}
