import { writtenDate, type WrittenDate } from './date.js';
import { withAmPm } from './day-periods.js';
import { Kind } from './kinds.js';
import { DAY } from './serial.js';

const HOUR = 3_600_000;
const LONGEST = 64;
const MAX_CACHED = 50_000;
const CLOCK_START = /(?<=[\d日일.])(?:[T_]|,?\s+(?:at |- )?)(?=\d\d?[:.]\d\d)/;
const SUFFIX = /^\s*(?:([ap])\.?m\.?)?\s*(?:([a-z]{1,4})?\s*(?:([-+])(\d\d?):?(\d\d)?)?)$/i;

/** Hours ahead of UTC. CST, IST and BST each name several zones, so they are not here. */
export const ABBREVIATIONS = new Map(
  Object.entries({
    Z: 0,
    UTC: 0,
    GMT: 0,
    WET: 0,
    WEST: 1,
    CET: 1,
    MEZ: 1,
    CEST: 2,
    MESZ: 2,
    EET: 2,
    EEST: 3,
    MSK: 3,
    JST: 9,
    KST: 9,
    AEST: 10,
    AEDT: 11,
    EDT: -4,
    EST: -5,
    CDT: -5,
    MDT: -6,
    MST: -7,
    PDT: -7,
    PST: -8,
  }),
);

/** The digit at a position, or `NaN`. */
function digitAt(text: string, at: number): number {
  const digit = at < text.length ? text.charCodeAt(at) - 48 : -1;
  return digit >= 0 && digit <= 9 ? digit : NaN;
}

/** What follows a clock's digits. */
interface Suffix {
  text: string;
  /** 0 for AM, 12 for PM. */
  half?: number;
  offset: number;
}

function suffixOf(text: string): Suffix | undefined {
  const match = SUFFIX.exec(text) as (string | undefined)[] | null;
  if (!match) return undefined;
  const [, half, zone, sign, hours = 0, minutes = 0] = match;
  const size = (Number(hours) * 60 + Number(minutes)) * 60_000;
  const named = zone ? ABBREVIATIONS.get(zone.toUpperCase()) : NaN;
  if (size > 14 * HOUR || named === undefined) return undefined;
  const offset = sign ? (sign === '-' ? -size : size) : named * HOUR;
  return { text, offset, ...(half && { half: half.toLowerCase() === 'p' ? 12 : 0 }) };
}

/** Reads times. Rows share their day with their neighbours, so each day is parsed once. */
export class TimeScanner {
  /** The parts of the last time that was read. */
  date: WrittenDate = { kind: Kind.time, dmy: NaN, mdy: NaN, ymd: NaN };
  clock = 0;
  /** Milliseconds ahead of UTC, or `NaN` if the text does not say. */
  offset = NaN;
  #prefix = '';
  #prefixDate = this.date;
  #suffix: Suffix = { text: '', offset: NaN };
  readonly #days = new Map<string, WrittenDate | undefined>();

  /** Whether `text` is a time on the day of the last one. Far quicker than {@link scan}. */
  scanSameDay(text: string): boolean {
    const prefix = this.#prefix;
    if (prefix === '' || !text.startsWith(prefix)) return false;
    this.date = this.#prefixDate;
    return this.scanClock(text, prefix.length);
  }

  /** Whether `text` is a date, with or without a time of day. */
  scan(text: string): boolean {
    if (text.length < 6 || text.length > LONGEST) return false;
    if (this.#scan(text)) return true;
    const translated = withAmPm(text);
    return translated !== text && this.#scan(translated);
  }

  #scan(text: string): boolean {
    const gap = CLOCK_START.exec(text);
    const day = gap ? text.slice(0, gap.index) : text;
    let date = this.#days.get(day);
    if (!date) {
      date = writtenDate(day);
      if (!date) return false;
      if (this.#days.size === MAX_CACHED) this.#days.clear();
      this.#days.set(day, date);
    }
    this.date = date;
    if (!gap) return this.set(date, 0, NaN);
    this.#prefix = text.slice(0, gap.index + gap[0].length);
    this.#prefixDate = date;
    return this.scanClock(text, this.#prefix.length);
  }

  set(date: WrittenDate, clock: number, offset: number): true {
    this.date = date;
    this.clock = clock;
    this.offset = offset;
    return true;
  }

  /** Whether the text from `at` on is a time of day: `6:15`, `18.00.00`, `24:00`, `6:15:00.5 PM +01:00`. */
  scanClock(text: string, at: number): boolean {
    let hour = digitAt(text, at++);
    if (digitAt(text, at) >= 0) hour = hour * 10 + digitAt(text, at++);
    const mark = text[at];
    if (mark !== ':' && mark !== '.') return false;
    const minute = digitAt(text, at + 1) * 10 + digitAt(text, at + 2);
    at += 3;
    let second = 0;
    let fraction = 0;
    if (at < text.length && text[at] === mark) {
      second = digitAt(text, at + 1) * 10 + digitAt(text, at + 2);
      at += 3;
      if (at < text.length && '.,:'.includes(text[at])) {
        for (let unit = 100; digitAt(text, ++at) >= 0; unit /= 10) {
          if (unit >= 1) fraction += unit * digitAt(text, at);
        }
      }
    }
    if (!(minute < 60 && second <= 60)) return false;
    if (text.length - at !== this.#suffix.text.length || !text.endsWith(this.#suffix.text)) {
      const suffix = suffixOf(text.slice(at));
      if (!suffix) return false;
      this.#suffix = suffix;
    }
    const { half, offset } = this.#suffix;
    if (half !== undefined && hour <= 12) hour = (hour % 12) + half;
    this.clock = hour * HOUR + (minute * 60 + second) * 1000 + fraction;
    this.offset = offset;
    return this.clock <= DAY;
  }
}
