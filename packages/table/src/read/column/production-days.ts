import { DAY } from '../cells/serial.js';

const HOUR = DAY / 24;

/** The rows that follow one another under one date, by their times of day. */
export interface DateRun {
  date: number;
  first: number;
  last: number;
  /** How often the time of day goes up and down from one row to the next. */
  rises: number;
  falls: number;
}

/** More dates than this would add nothing to the evidence. */
const MAX_RUNS = 1000;

/** Adds the next row to the runs. */
export function addToRuns(runs: DateRun[], date: number, clock: number): void {
  const run = runs.at(-1);
  if (runs.length === MAX_RUNS || Number.isNaN(date + clock)) return;
  if (run?.date !== date) {
    runs.push({ date, first: clock, last: clock, rises: 0, falls: 0 });
    return;
  }
  if (clock > run.last) run.rises++;
  if (clock < run.last) run.falls++;
  run.last = clock;
}

/** The runs as they would be in a file with the oldest row first. */
function oldestFirst(runs: readonly DateRun[]): readonly DateRun[] {
  const trend =
    runs.slice(1).reduce((sum, { date }, i) => sum + Math.sign(date - runs[i].date), 0) ||
    runs.reduce((sum, { rises, falls }) => sum + rises - falls, 0);
  if (trend === 0) return [];
  if (trend > 0) return runs;
  return runs.map(({ date, first, last, rises, falls }) => ({
    date,
    first: last,
    last: first,
    rises: falls,
    falls: rises,
  }));
}

/** A day that starts this late is the night before its date, on which most of it falls. */
const EVENING = 18 * HOUR;

/**
 * When a production day starts, from its date's midnight, if the dates are such days: that is, if
 * one time of day as the start puts right most of the steps back that the rows take within a date.
 */
export function findDayStart(written: readonly DateRun[]): number | undefined {
  const runs = oldestFirst(written);
  const falls = runs.reduce((sum, run) => sum + run.falls, 0);
  if (falls === 0) return undefined;
  const starts = Array.from({ length: 95 }, (_, i) => ((i + 1) * HOUR) / 4);
  const mended = starts.map((start) =>
    runs.reduce((sum, { first, last }) => sum + Number(last < start) - Number(first < start), 0),
  );
  const most = Math.max(...mended);
  if (2 * most <= falls) return undefined;
  const best = starts.filter((_, i) => mended[i] === most);
  const start = best[Math.floor((best.length - 1) / 2)];
  return start < EVENING ? start : start - DAY;
}

/** A cast that spans the change of shift may be booked to either day. Casts take up to about this long. */
const OVERLAP = 2 * HOUR;

/**
 * The clock reading of a time of day under a production date.
 *
 * @param previous - That of the row before, which settles a time near the start of the day.
 */
export function onProductionDay(
  date: number,
  clock: number,
  dayStart: number,
  previous = NaN,
): number {
  const reading = date + clock - DAY * Math.floor((clock - dayStart) / DAY);
  const sinceStart = reading - date - dayStart;
  if (sinceStart > OVERLAP && sinceStart < DAY - OVERLAP) return reading;
  const other = sinceStart <= OVERLAP ? reading + DAY : reading - DAY;
  return other >= previous && other - previous <= 3 * OVERLAP ? other : reading;
}
