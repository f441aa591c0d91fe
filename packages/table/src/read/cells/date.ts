import { Kind } from './kinds.js';
import { dayOf } from './serial.js';

/** The start of a written day under each order, `NaN` where that order gives no date. */
export interface WrittenDate {
  kind: Kind;
  dmy: number;
  mdy: number;
  ymd: number;
}

const LOCALES = ['en', 'de', 'fr', 'es', 'pt', 'it', 'nl', 'sv', 'tr', 'ru'];
const monthsByLocale = new Map<string, Map<string, number>>();

function monthsOf(locale: string): Map<string, number> {
  const months = new Map<string, number>();
  for (const month of ['long', 'short'] as const) {
    const format = new Intl.DateTimeFormat(locale, { day: 'numeric', month, timeZone: 'UTC' });
    for (let number = 1; number <= 12; number++) {
      const parts = format.formatToParts(Date.UTC(2001, number - 1));
      const name = parts.find(({ type }) => type === 'month')?.value ?? '';
      months.set(name.toLowerCase().replace('.', ''), number);
    }
  }
  return locale === 'de' ? months.set('mrz', 3).set('mär', 3) : months;
}

function monthNumber(name: string): number {
  for (const locale of LOCALES) {
    const months = monthsByLocale.get(locale) ?? monthsOf(locale);
    monthsByLocale.set(locale, months);
    const number = months.get(name.toLowerCase());
    if (number) return number;
  }
  return NaN;
}

/** Two-digit years run from 1969 to 2068, as in POSIX. */
const yearOf = (digits: string): number =>
  Number(digits) + (digits.length > 2 ? 0 : Number(digits) < 69 ? 2000 : 1900);

function certain(day: number): WrittenDate | undefined {
  return Number.isNaN(day) ? undefined : { kind: Kind.time, dmy: day, mdy: day, ymd: day };
}

function numericDate(first: string, middle: string, last: string): WrittenDate | undefined {
  const dmy = dayOf(yearOf(last), Number(middle), Number(first));
  const mdy = dayOf(yearOf(last), Number(first), Number(middle));
  const isShort = first.length === 2 && last.length === 2;
  const ymd = isShort ? dayOf(yearOf(first), Number(middle), Number(last)) : NaN;
  let kind: Kind = dmy === mdy ? Kind.time : Kind.eitherFirst;
  if (Number.isNaN(dmy) && Number.isNaN(mdy)) return certain(ymd);
  if (Number.isNaN(mdy)) kind = Kind.dayFirst;
  if (Number.isNaN(dmy)) kind = Kind.monthFirst;
  return { kind, dmy, mdy, ymd: isShort ? ymd : dmy === mdy ? dmy : NaN };
}

const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /i;
const YEAR_FIRST = /^(\d{4})(?:[-/.年년] ?(\d\d?)[-/.月월] ?(\d\d?)[.日일]?|(\d\d)(\d\d))$/;
const NUMERIC = /^(\d\d?)([-/]|\. ?)(\d\d?)\2(\d\d|\d{4})$/;
const DAY_MONTH = /^(\d\d?|\d{4})(?:st|nd|rd|th|\.)?[-/ ]?(\p{L}{3,10})\.?,?[-/ ]?(\d\d|\d{4})$/u;
const MONTH_DAY = /^(\p{L}{3,10})\.?[-/ ](\d\d?)(?:st|nd|rd|th)?,?[-/ ](\d\d|\d{4})$/u;

/** Reads a date without a time of day. */
export function writtenDate(written: string): WrittenDate | undefined {
  const text = written.normalize('NFKC').replace(WEEKDAY, '');
  let match = YEAR_FIRST.exec(text);
  if (match) {
    const [year, month, day] = match.slice(1).filter(Boolean).map(Number);
    return certain(dayOf(year, month, day));
  }
  if ((match = NUMERIC.exec(text))) return numericDate(match[1], match[3], match[4]);
  if ((match = DAY_MONTH.exec(text))) {
    const [day, year] = match[1].length === 4 ? [match[3], match[1]] : [match[1], match[3]];
    return certain(dayOf(yearOf(year), monthNumber(match[2]), Number(day)));
  }
  if ((match = MONTH_DAY.exec(text))) {
    return certain(dayOf(yearOf(match[3]), monthNumber(match[1]), Number(match[2])));
  }
  return undefined;
}
