import { check, HmError, readOptions } from '@hm/core';
import type { ColumnProfile, Table, TableProfile } from '@hm/pipeline';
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
import {
  bullets,
  figure,
  folded,
  note,
  page,
  table as tableOf,
  tiles,
  topic,
  type Section,
} from '../blocks.js';
import { columnCards, MAX_CARDS } from '../column-cards.js';
import { FULL } from '../style.js';
import { cardOf, isDrawable, oddities } from './columns.js';
import { correlationFigure } from './correlations.js';
import { periodsOf } from './periods.js';

/** The options of {@link renderInspection}. */
export interface InspectionOptions {
  /** The page's heading, such as the file's name. @defaultValue 'The data' */
  title?: string;
  /** What the reader did or saw: the `notes` of the table that `readTable` gives. @defaultValue none */
  notes?: readonly { message: string }[];
  /** The zone that times are shown in, such as `Europe/Berlin`. @defaultValue 'UTC' */
  timeZone?: string;
}

/** A longer list or table goes behind a click. */
const OPEN_SENTENCES = 8;
const OPEN_ROWS = 30;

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
  const missing = columns.reduce((sum, column) => sum + column.missing, 0);
  const gaps = columns
    .filter((column) => column.missing > 0)
    .map(({ name, missingShare }) => ({ name, value: missingShare }))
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
      {
        name: 'Missing',
        value: formatPercent(missing / (rows * columns.length)),
        remark: counted(missing, 'cell'),
      },
      !!clock && {
        name: 'Period',
        value: formatPeriod(clock.max - clock.min),
        remark: formatDates(clock.min, clock.max, timeZone),
      },
    ]),
    findings('Worth a look', 'Nothing has been removed.', [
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
        'Where most is missing',
        `${formatNumber(gaps.length)} of the ${counted(columns.length, 'column')} ${gaps.length === 1 ? 'has' : 'have'} gaps.`,
        shareChart(gaps.slice(0, 12), { name: 'Rows without a value', width: FULL }),
      ),
  ];
  return { id: 'overview', title: 'At a glance', body };
}

function figuresSection({ columns }: TableProfile, timeZone?: string): Section {
  const cell =
    (pick: (column: ColumnProfile) => number, ofTimes = (ms: number) => formatDate(ms, timeZone)) =>
    (column: ColumnProfile): string =>
      column.type === 'time' ? ofTimes(pick(column)) : formatNumber(pick(column), 4);
  const none = (): string => '–';
  const figures = (rows: ColumnProfile[]): Content =>
    tableOf(rows, [
      [
        'Column',
        ({ name, unit, description }) =>
          [withUnit(name, unit), description].filter(Boolean).join(': '),
      ],
      ['Type', ({ type }) => type],
      ['Missing', ({ missingShare }) => formatPercent(missingShare), 'figure'],
      ['Lowest', cell(({ min }) => min), 'figure'],
      ['Median', cell(({ percentiles }) => percentiles[50], none), 'figure'],
      ['Highest', cell(({ max }) => max), 'figure'],
      ['Mean', cell(({ mean }) => mean, none), 'figure'],
      ['Standard deviation', cell(({ sd }) => sd, none), 'figure'],
      ['A value every', ({ interval }) => formatPeriod(interval), 'figure'],
    ]);
  const rest = columns.slice(OPEN_ROWS);
  const body = [
    figures(columns.slice(0, OPEN_ROWS)),
    rest.length > 0 &&
      folded(`The figures of ${counted(rest.length, 'more column')}`, figures(rest)),
  ];
  return { id: 'figures', title: 'Each column in figures', body };
}

function chartsSection(profile: TableProfile, table: Table, timeZone?: string): Section {
  const clock = profile.columns.find(
    ({ name, type, min, max }) => name === profile.time && type === 'time' && min < max,
  );
  const periods = periodsOf(table.rows, clock && table.column(clock.name).values);
  const drawable = profile.columns.filter(isDrawable);
  const isCut = drawable.length > MAX_CARDS;
  const isOdd = (column: ColumnProfile): number => Number(isCut && oddities(column).length > 0);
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
    correlationFigure(
      drawable.filter(({ min, max }) => min < max),
      table,
    ),
  ];
  return { id: 'charts', title: 'Each column in charts', body };
}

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
    notes: check.array(fields({ message: check.string })),
  });
  return page(clipped(title), 'The data as it was read, before any cleaning.', [
    overviewSection(
      profile,
      notes.map(({ message }) => message),
      timeZone,
    ),
    figuresSection(profile, timeZone),
    chartsSection(profile, table, timeZone),
  ]);
}
