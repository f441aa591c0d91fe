import { toDigits } from '@hm/core';
import type { Clock } from '@hm/pipeline';
import { format } from 'd3-format';
import { wallClock } from './zone.js';

const NONE = '–';

export const DAY = 864e5;

const grouped = /* @__PURE__ */ format(',.15~r');

/** A number to some significant digits. Whole digits are never rounded away. */
export function formatNumber(value: number, digits = 3): string {
  if (!Number.isFinite(value)) return NONE;
  const size = Math.abs(value);
  return size >= 1e12 || (size > 0 && size < 1e-5)
    ? format(`.${digits - 1}~e`)(value).replace('e+', 'e')
    : grouped(toDigits(value, digits));
}

/** "+0.3", "−2" */
export const formatSigned = (value: number): string => (value > 0 ? '+' : '') + formatNumber(value);

/** Only the whole is written as 100%. */
export function formatPercent(share: number): string {
  if (share > 0.99 && share < 1) return `${formatNumber(Math.min(99.9, 100 * share))}%`;
  return Number.isFinite(100 * share) ? `${formatNumber(100 * share, 2)}%` : NONE;
}

/** "1 event", "2,000 events" */
export const counted = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

/** What a UTC clock and calendar read. Seconds are given where there are any. */
export function dateParts(ms: number): Record<'day' | 'month' | 'year' | 'time', string> {
  const [, day = '', month = '', year = '', time = ''] =
    /0?(\d+) (\w+) (-?\d+) (\S+)/.exec(new Date(ms).toUTCString()) ?? [];
  return { day, month, year, time: time.replace(/:00$/, '') };
}

/** "4 Mar 2021", on one line. */
export function formatDate(ms: number, timeZone?: string): string {
  const { day, month, year } = dateParts(wallClock(timeZone)(ms));
  return day ? [day, month, year].join('\u00a0') : NONE;
}

/** A time as `onClock` gives it: "4 Mar 2021, 14:30", or "Row 12". */
export function formatMoment(moment: number, clock: Clock): string {
  const { day, month, year, time } = dateParts(moment);
  if (clock === 'time' && day) return `${day} ${month} ${year}, ${time}`;
  return `${clock === 'row' ? 'Row' : 'Time'} ${formatNumber(moment, 8)}`;
}

/** "4 Mar 2021 to 9 Mar 2021", or one date if both fall on it. */
export const formatDates = (first: number, last: number, timeZone?: string): string =>
  [...new Set([first, last].map((ms) => formatDate(ms, timeZone)))].join(' to ');

const PERIODS = /* @__PURE__ */ Object.entries({ day: DAY, hour: 36e5, minute: 6e4, second: 1e3 });

/** "1.5 hours" */
export function formatPeriod(ms: number, digits = 3): string {
  const [noun, size] = PERIODS.find(([, size]) => ms >= size) ?? ['millisecond', 1];
  return Number.isFinite(ms) ? counted(Number((ms / size).toPrecision(digits)), noun) : NONE;
}

/** At most `length` characters, so that no text can swell a page. */
export const clipped = (text: string, length = 120): string =>
  text.length > length ? `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…` : text;

/** "Si (%)". A name that ends in its unit is left as it is. */
export function withUnit(name: string, unit?: string): string {
  const hasUnit = !unit || [`(${unit})`, `[${unit}]`].some((end) => name.endsWith(end));
  return hasUnit ? name : `${name} (${unit})`;
}
