export const DAY = 86_400_000;

/** Days from Excel's day 0 to 1970. */
export const EXCEL_EPOCH = 25_569;
const FIRST = Date.UTC(1990, 0);
const LAST = Date.UTC(2060, 0);

/** Milliseconds of a day as written, or `NaN` if there is no such day. */
export function dayOf(year: number, month: number, day: number): number {
  const start = Date.UTC(year, month - 1, day);
  const exists = year >= 1000 && month >= 1 && month <= 12 && new Date(start).getUTCDate() === day;
  return exists ? start : NaN;
}

/** Undoes the rounding of a time that was stored as a fraction of a day. */
export function snapToSecond(ms: number, tolerance = 2): number {
  const second = Math.round(ms / 1000) * 1000;
  return Math.abs(ms - second) <= tolerance ? second : Math.round(ms);
}

/** A time of day or a duration, as a spreadsheet shows it: `06:00:00`, `991:30:00.250`. */
export function clockOf(ms: number): string {
  if (ms < 0) return `-${clockOf(-ms)}`;
  const hours = String(Math.floor(ms / 3_600_000)).padStart(2, '0');
  return hours + new Date(ms % DAY).toISOString().slice(13, -1).replace('.000', '');
}

/** A way to write a time as one number. */
export interface SerialForm {
  name: string;
  /** Whether it counts from a fixed instant, and so needs no zone. */
  isInstant: boolean;
  toMs(value: number): number;
}

const compactDay = (value: number): number =>
  dayOf(Math.floor(value / 1e4), Math.floor(value / 100) % 100, value % 100);

function compactTime(value: number): number {
  const [hour, minute, second] = [1e4, 100, 1].map((unit) => Math.floor(value / unit) % 100);
  if (hour > 24 || minute > 59 || second > 59) return NaN;
  return compactDay(Math.floor(value / 1e6)) + ((hour * 60 + minute) * 60 + second) * 1000;
}

/** Whether a number is whole in parts of 1/`scale`. */
const hasDecimals = (value: number, scale: number): boolean =>
  Math.round(value * scale) / scale === value;

/** Between 1990 and 2060 no number belongs to two of these. */
const FORMS: readonly SerialForm[] = [
  {
    name: 'spreadsheet serial dates',
    isInstant: false,
    toMs(days) {
      const ms = (days - EXCEL_EPOCH) * DAY;
      // Five decimals, which a spreadsheet often shows, are good to 0.43 s: they mean the whole minute.
      const minute = Math.round(ms / 60_000) * 60_000;
      if (hasDecimals(days, 1e5) && Math.abs(ms - minute) < 433) return minute;
      return snapToSecond(ms, hasDecimals(days, 1e7) ? 500 : 2);
    },
  },
  { name: 'Unix seconds', isInstant: true, toMs: (seconds) => Math.round(seconds * 1000) },
  { name: 'Unix milliseconds', isInstant: true, toMs: (ms) => ms },
  { name: 'Unix microseconds', isInstant: true, toMs: (micros) => Math.floor(micros / 1000) },
  // A double holds these to about 256 ns, so they are rounded to microseconds first.
  {
    name: 'Unix nanoseconds',
    isInstant: true,
    toMs: (nanos) => Math.floor(Math.round(nanos / 1000) / 1000),
  },
  { name: 'dates written as yyyymmdd', isInstant: false, toMs: compactDay },
  { name: 'times written as yyyymmddhhmmss', isInstant: false, toMs: compactTime },
];

/** The form in which a number is a time of our age, if there is one. */
export function serialForm(value: number): SerialForm | undefined {
  if (value < 30_000) return undefined;
  return FORMS.find((form) => {
    const ms = form.toMs(value);
    return ms >= FIRST && ms < LAST;
  });
}
