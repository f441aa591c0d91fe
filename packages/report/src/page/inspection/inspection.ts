import { check, HmError, readOptions } from '@hm/core';
import type { ColumnProfile, Table, TableProfile } from '@hm/pipeline';
import { sum } from 'd3-array';
import { shareChart } from '../../charts/bars.js';
import { fields } from '../../checks.js';
import {
  clipped,
  counted,
  formatNumber,
  formatPercent,
  formatPeriod,
  formatDate,
  formatDates,
  withUnit,
} from '../../text/format.js';
import type { Content } from '../../text/markup.js';
import { zoneCheck } from '../../text/zone.js';
import { bullets, folded, note, prose, tiles, topic } from '../blocks.js';
import { columnCards, MAX_CARDS } from '../column-cards.js';
import { figure, wide } from '../figures.js';
import { page, type Section } from '../page.js';
import { columnTable, named } from '../tables.js';
import { cardOf, codeFindings, isDrawable, oddities, suspectCount } from './columns.js';
import { correlationSection } from './correlations.js';
import { periodsOf } from './periods.js';

/** The options of {@link renderInspection}. */
export interface InspectionOptions {
  /** The page's heading, such as the file's name. @defaultValue 'The data' */
  title?: string;
  /** What the reader did or saw: the `notes` of the table that `readTable` gives. @defaultValue none */
  notes?: readonly { message: string; file?: string }[];
  /** The zone that times are shown in, such as `Europe/Berlin`. @defaultValue 'UTC' */
  timeZone?: string;
}

/** A longer list goes behind a click. */
const OPEN_SENTENCES = 8;

function findings(title: string, text: string, sentences: string[]): Content {
  const rest = sentences.slice(OPEN_SENTENCES);
  return (
    sentences.length > 0 && [
      topic(title, text),
      bullets(sentences.slice(0, OPEN_SENTENCES)),
      rest.length > 0 && folded(`${formatNumber(rest.length)} more`, bullets(rest, 100)),
    ]
  );
}

function overviewSection(profile: TableProfile, notes: string[], timeZone?: string): Section {
  const { rows, columns, duplicateRows, duplicateColumns } = profile;
  const clock = columns.find(
    ({ name, type, count }) => name === profile.time && type === 'time' && count > 0,
  );
  const share = (name: string, cells: number, remark: string) => ({
    name,
    value: formatPercent(cells / (rows * columns.length)),
    remark: `${counted(cells, 'cell')} ${remark}`,
  });
  const suspect = sum(columns, suspectCount);
  const gaps = columns
    .map((column) => ({ name: column.name, value: (column.missing + suspectCount(column)) / rows }))
    .filter(({ value }) => value > 0)
    .sort((a, b) => b.value - a.value);
  const body = [
    tiles([
      {
        name: 'Rows',
        value: formatNumber(rows),
        remark:
          duplicateRows > 0
            ? `with ${counted(duplicateRows, 'repeat')} of an earlier row`
            : undefined,
      },
      { name: 'Columns', value: formatNumber(columns.length) },
      share(
        'Missing',
        sum(columns, ({ missing }) => missing),
        'without a value',
      ),
      suspect > 0 && share('Suspect', suspect, 'with a likely code for “unknown”'),
      !!clock && {
        name: 'Period',
        value: formatPeriod(clock.max - clock.min),
        remark: formatDates(clock.min, clock.max, timeZone),
      },
    ]),
    findings('Worth a look', 'Nothing has been removed from the table.', [
      ...codeFindings(columns),
      ...columns.flatMap((column) =>
        oddities(column).map((text) => `${clipped(column.name)}: ${text}`),
      ),
      ...duplicateColumns.map(
        ({ name, sameAs }) => `${clipped(name)}: It is the same as ${clipped(sameAs)}.`,
      ),
    ]),
    findings('How the file was read', 'What the table alone does not show.', notes),
    gaps.length > 0 &&
      figure(
        `Where most is missing${suspect > 0 ? ' or suspect' : ''}`,
        `${formatNumber(gaps.length)} of the ${counted(columns.length, 'column')} ${gaps.length === 1 ? 'has' : 'have'} gaps.`,
        wide((width) =>
          shareChart(gaps.slice(0, 12), { name: 'Rows without a usable value', width }),
        ),
      ),
  ];
  return { id: 'overview', title: 'At a glance', link: 'Overview', body };
}

function figuresSection({ rows, columns }: TableProfile, timeZone?: string): Section {
  type Figures = NonNullable<ColumnProfile['withoutSentinels']>;
  const cell =
    (pick: (figures: Figures) => number, ofTimes = (ms: number) => formatDate(ms, timeZone)) =>
    (column: ColumnProfile): string => {
      const value = pick(column.withoutSentinels ?? column);
      return column.type === 'time' ? ofTimes(value) : formatNumber(value, 4);
    };
  const none = (): string => '';
  const body = [
    columns.some(suspectCount) && note('The figures leave out the suspect cells.'),
    columnTable(columns, [
      [
        'Column',
        ({ name, unit, type, description }) =>
          named(withUnit(name, unit), prose(type !== 'number' && `(${type})`, description)),
      ],
      ['Missing', ({ missingShare }) => formatPercent(missingShare), 'figure'],
      [
        'Suspect',
        (column) => (suspectCount(column) > 0 ? formatPercent(suspectCount(column) / rows) : ''),
        'figure',
      ],
      ['Lowest', cell(({ min }) => min), 'figure'],
      ['Median', cell(({ percentiles }) => percentiles[50], none), 'figure'],
      ['Highest', cell(({ max }) => max), 'figure'],
      ['Mean', cell(({ mean }) => mean, none), 'figure'],
      ['Standard deviation', cell(({ sd }) => sd, none), 'figure'],
      ['A value every', ({ interval }) => formatPeriod(interval), 'figure'],
    ]),
  ];
  return { id: 'figures', title: 'Each column in figures', link: 'Figures', body };
}

function chartsSection(profile: TableProfile, table: Table, timeZone?: string): Section {
  const clock = profile.columns.find(
    ({ name, type, min, max }) => name === profile.time && type === 'time' && min < max,
  );
  const periods = periodsOf(table.rows, clock && table.column(clock.name).values);
  const drawable = profile.columns.filter(isDrawable);
  const isCut = drawable.length > MAX_CARDS;
  const isOdd = (column: ColumnProfile): number =>
    Number(isCut && oddities(column).length + column.sentinels.length > 0);
  const cards = drawable
    .toSorted((a, b) => isOdd(b) - isOdd(a))
    .slice(0, MAX_CARDS)
    .map((column) => cardOf(table.column(column.name), column, periods));
  const body = [
    cards.length === 0
      ? note('No column holds numbers that vary, or categories.')
      : note(
          `The lowest, mean and highest value in each stretch of ${periods.length}, and how often each value came up. Suspected codes for “unknown” are marked, and left out of the lines and bars.${isCut ? ` These are ${MAX_CARDS} of ${counted(drawable.length, 'column')}, those worth a look first.` : ''}`,
        ),
    columnCards(cards, { clock: periods.clock, timeZone }),
  ];
  return { id: 'charts', title: 'Each column in charts', link: 'Charts', body };
}

/** A note without its file's folders, which are no business of whoever is sent the page. */
const withoutFolders = ({ message, file = '' }: { message: string; file?: string }): string =>
  message.replaceAll(file, () => file.replace(/^.*[/\\]/s, ''));

/**
 * A table as it was read, as one HTML page that needs no other file.
 *
 * @param profile - What `profileTable` gives for `table`.
 *
 * @example
 * renderInspection(profileTable(table), table, { title: 'casts.csv', notes: table.notes });
 */
export function renderInspection(
  profile: TableProfile,
  table: Table,
  options: InspectionOptions = {},
): string {
  if (typeof (table as Partial<Table> | undefined)?.column !== 'function') {
    throw new HmError('invalid-value', 'Pass what profileTable gave, and then the table itself.');
  }
  const {
    title = 'The data',
    notes = [],
    timeZone,
  } = readOptions<InspectionOptions>('renderInspection', options, {
    title: check.string,
    timeZone: zoneCheck,
    notes: check.array(fields({ message: check.string, file: check.optional(check.string) })),
  });
  const numeric = profile.columns.filter((column) => isDrawable(column) && column.min < column.max);
  return page({
    title: clipped(title),
    subtitle: 'The data as it was read, before any cleaning.',
    sections: [
      overviewSection(profile, notes.map(withoutFolders), timeZone),
      figuresSection(profile, timeZone),
      chartsSection(profile, table, timeZone),
      ...correlationSection(numeric, table),
    ],
  });
}
