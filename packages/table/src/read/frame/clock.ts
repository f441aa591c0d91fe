import { describeValue } from '@hm/core';
import { noColumn } from '../../table/table.js';
import { isClockName, isTimeName } from '../cells/names.js';
import { DAY, serialForm } from '../cells/serial.js';
import { TimeScanner } from '../cells/time.js';
import { textOf, type RawCell, type RawRow } from '../formats/records.js';
import { lookup } from '../lookup.js';
import type { Notes } from '../notes.js';
import { columnOptions, type ReadSettings } from '../options.js';
import { isBlank } from './sample.js';

/** The positions of a date column and of the column with its time of day. */
export interface ClockPair {
  date: number;
  clock: number;
}

const SAMPLED = 20;
const MIDNIGHT = /[T ]0?0:00(:00(\.0+)?)?$/;

/** A cell as the text of its day. A spreadsheet may have left a serial number, or added 00:00. */
function dateText(cell: RawCell): string {
  const text = textOf(cell);
  const serial = /^\d{5}$/.test(text) ? serialForm(Number(text)) : undefined;
  return serial ? textOf(new Date(serial.toMs(Number(text)))) : text.replace(MIDNIGHT, '');
}

/** A cell as the text of its time of day. A spreadsheet may have left a fraction of a day. */
function clockText(cell: RawCell): string {
  const text = textOf(cell);
  if (!/^0([.,]\d+)?$/.test(text)) return text;
  const seconds = Math.round((Number(text.replace(',', '.')) * DAY) / 1000);
  return new Date(Math.min(seconds * 1000, DAY - 1000)).toISOString().slice(11, 19);
}

/** Finds dates whose time of day stands in another column. */
export function findClocks(
  names: readonly string[],
  sample: readonly RawRow[],
  settings: ReadSettings,
  notes: Notes,
): ClockPair[] {
  const scanner = new TimeScanner();
  const mostly = (j: number, test: (cell: RawCell) => boolean): boolean => {
    const cells = sample
      .map((row) => row[j])
      .filter((cell) => !isBlank(cell))
      .slice(0, SAMPLED);
    return cells.filter(test).length > cells.length * 0.7;
  };
  const isDate = (cell: RawCell): boolean =>
    !dateText(cell).includes(':') && scanner.scan(dateText(cell)) && scanner.clock === 0;
  const isClock = (cell: RawCell): boolean =>
    /:|\..*\./.test(clockText(cell)) && scanner.scanClock(clockText(cell), 0);
  const isUsable = (date: number, clock: number): boolean =>
    isClockName(names[clock] ?? '') &&
    mostly(clock, isClock) &&
    mostly(date, isDate) &&
    // Bare numbers are a date and a time only under names that leave no doubt.
    (!mostly(clock, (cell) => !/:|\..*\./.test(textOf(cell))) || !names[clock].includes(' ')) &&
    (!mostly(date, (cell) => /^\d+$/.test(textOf(cell))) || isTimeName(names[date]));

  const optionsOf = columnOptions(settings);
  const positionOf = lookup(names.map((name, j) => [name, j]));
  const siblings = new Set(names);
  const pairs: ClockPair[] = [];
  names.forEach((name, date) => {
    const given = optionsOf(name, siblings).clock;
    if (given === false) return;
    const clock =
      given === undefined
        ? [date + 1, date - 1].find((j) => pairs.at(-1)?.clock !== j && isUsable(date, j))
        : positionOf(given);
    if (clock === undefined && given !== undefined) throw noColumn(given, names);
    if (clock === undefined) return;
    pairs.push({ date, clock });
    notes.add(
      'interpreted',
      `${describeValue(name)} now includes the time of day from ${describeValue(names[clock])}.`,
    );
  });
  return pairs;
}

/** Writes each row's time of day into its date cell. Half a time is left unreadable, not taken as midnight. */
export function joinClocks(rows: readonly RawRow[], pairs: readonly ClockPair[]): void {
  for (const { date, clock } of pairs) {
    let lastCell: RawCell = '';
    let day = '';
    for (const row of rows) {
      if (row[date] !== lastCell) day = dateText((lastCell = row[date]));
      const time = clockText(row[clock]);
      row[date] = day === '' && time === '' ? '' : `${day || '?'} ${time || '?'}`;
    }
  }
}
