import type { WrittenDate } from '../cells/date.js';
import type { Example } from './evidence.js';

/** What dates such as `21-07-01` show of where their year stands. */
export interface YearPlace {
  /** The steps from one date to the next that are far shorter with the year first, and with it last. */
  first: number;
  last: number;
  /** Dates that cannot have the year first. */
  impossible: number;
  /** The first cell whose day depends on it. */
  example?: Example;
  /** The dates at both ends, for the steps from one file to the next. */
  opening?: WrittenDate;
  closing?: WrittenDate;
}

/** Whether a date would be another day with its year first. */
export const dependsOnYearPlace = ({ dmy, mdy, ymd }: WrittenDate): boolean =>
  !Number.isNaN(ymd) && ymd !== dmy && ymd !== mdy;

/** Neighbouring rows are days apart far more often than years. */
function countStep(place: YearPlace, to: WrittenDate): void {
  const from = place.closing;
  place.opening ??= to;
  if (!from) return;
  const yearFirst = Math.abs(to.ymd - from.ymd);
  const dayFirst = Math.abs(to.dmy - from.dmy);
  const monthFirst = Math.abs(to.mdy - from.mdy);
  const yearLast = dayFirst < monthFirst || Number.isNaN(monthFirst) ? dayFirst : monthFirst;
  if (2 * yearFirst < yearLast) place.first++;
  if (2 * yearLast < yearFirst) place.last++;
}

/** Takes in the next row's date. */
export function addDate(place: YearPlace, date: WrittenDate): void {
  if (Number.isNaN(date.ymd)) place.impossible++;
  countStep(place, date);
  place.closing = date;
}

/** Takes in the dates of the next file or column. */
export function addDates(place: YearPlace, more: YearPlace): void {
  place.first += more.first;
  place.last += more.last;
  place.impossible += more.impossible;
  if (more.opening) countStep(place, more.opening);
  place.closing = more.closing ?? place.closing;
}

/** The place that the dates point to, if any. */
export function likelyYearPlace({
  first,
  last,
  impossible,
}: YearPlace): 'first' | 'last' | undefined {
  if (impossible > 0 || last > first) return 'last';
  return first > last ? 'first' : undefined;
}
