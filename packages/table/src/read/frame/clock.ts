import { describeValue } from '@hm/core';
import { noColumn } from '../../table/table.js';
import { clockText, dateText, withClock } from '../cells/date-and-clock.js';
import { isClockName, isTimeName } from '../cells/names.js';
import { TimeScanner } from '../cells/time.js';
import { textOf, type RawCell, type RawRow } from '../formats/records.js';
import { lookup } from '../lookup.js';
import type { Notes } from '../notes.js';
import { columnOptions, type SavedSettings } from '../options.js';
import type { Body } from './body.js';
import { isBlank } from './sample.js';

const SAMPLED = 20;
/** With two shifts a day, half the rows have a date. Where nearly all do, a blank one is unknown. */
const MAX_DATED = 0.7;

/** A date column, and the column with its time of day. */
class ClockPair {
  #cell: RawCell = '';
  /** The day of the row before, unless that row is another section's. */
  #day: string | undefined = '';

  constructor(
    readonly date: number,
    readonly clock: number,
    /** Whether a date is written once, for all the rows down to the next. */
    private readonly carriesDown: boolean,
  ) {}

  /** Writes each row's time of day into its date cell. */
  join(body: Body): void {
    const { date, clock } = this;
    for (const row of body.rows) {
      const isCarried = this.carriesDown && isBlank(row[date]) && !isBlank(row[clock]);
      if (isCarried) body.dependsOnEarlier ||= this.#day === undefined;
      else if (row[date] !== this.#cell || this.#day === undefined)
        this.#day = dateText((this.#cell = row[date]));
      row[date] = withClock(this.#day ?? '', row[clock]);
    }
  }

  passOver(): void {
    this.#day = undefined;
  }
}

/** Finds dates whose time of day stands in another column. */
export function findClocks(
  names: readonly string[],
  sample: readonly RawRow[],
  settings: SavedSettings,
  known: readonly string[],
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
    !(settings.rules && known.includes(names[clock])) &&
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
    const given = optionsOf({ name }, siblings).clock;
    if (given === false) return;
    const clock =
      given === undefined
        ? [date + 1, date - 1].find((j) => pairs.at(-1)?.clock !== j && isUsable(date, j))
        : positionOf(given);
    if (clock === undefined && given !== undefined) throw noColumn(given, names);
    if (clock === undefined) return;
    const count = (j: number): number => sample.filter((row) => !isBlank(row[j])).length;
    pairs.push(
      new ClockPair(date, clock, !settings.rules && count(date) < MAX_DATED * count(clock)),
    );
    notes.add(
      'interpreted',
      `${describeValue(name)} now includes the time of day from ${describeValue(names[clock])}.`,
    );
  });
  return pairs;
}
