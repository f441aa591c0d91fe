import { Kind } from './kinds.js';

/** Up to here the digits and their power of ten are exact doubles, so one division rounds correctly. */
const EXACT_DIGITS = 15;
const POWERS = Float64Array.from({ length: EXACT_DIGITS + 1 }, (_, n) => Number(`1e${n}`));
const [PLUS, COMMA, MINUS, POINT, ZERO] = Array.from('+,-.0', (mark) => mark.charCodeAt(0));

/**
 * Reads a sign, digits, at most one mark and an exponent into `out[at]`, taking the mark as decimal.
 * Returns the cell's kind, or `Kind.word` for anything else.
 */
export function scanNumber(text: string, out: Float64Array, at: number): Kind {
  const length = text.length;
  if (length === 0) return Kind.blank;
  const first = text.charCodeAt(0);
  const start = first === MINUS || first === PLUS ? 1 : 0;
  let mantissa = 0;
  let markAt = -1;
  let end = start;
  for (; end < length; end++) {
    const digit = text.charCodeAt(end) - 48;
    if (digit >= 0 && digit <= 9) mantissa = mantissa * 10 + digit;
    else if (markAt < 0 && (digit === POINT - 48 || digit === COMMA - 48)) markAt = end;
    else break;
  }
  const digits = end - start - (markAt < 0 ? 0 : 1);
  if (digits === 0) return Kind.word;
  const decimals = markAt < 0 ? 0 : end - markAt - 1;
  const isComma = markAt >= 0 && text.charCodeAt(markAt) === COMMA;
  if (end === length && digits <= EXACT_DIGITS) {
    out[at] = (first === MINUS ? -mantissa : mantissa) / POWERS[decimals];
  } else {
    if (end < length && (text.charCodeAt(end) | 32) !== 101) return Kind.word;
    const value = Number(isComma ? text.replace(',', '.') : text);
    if (!Number.isFinite(value)) return Kind.word;
    out[at] = value;
    if (markAt < 0 && end < length) return /e\d{3}/i.test(text) ? Kind.padded : Kind.fraction;
  }
  const hasLeadingZero = text.charCodeAt(start) === ZERO;
  if (markAt < 0) {
    return (first === ZERO && digits > 1 && mantissa > 0) || mantissa > Number.MAX_SAFE_INTEGER
      ? Kind.padded
      : Kind.whole;
  }
  if (decimals === 3 && digits > 3 && digits <= 6 && !hasLeadingZero && end === length) {
    return isComma ? Kind.commaOrGroup : Kind.pointOrGroup;
  }
  return isComma ? Kind.comma : Kind.point;
}

/** A number as people write it. */
export interface WrittenNumber {
  kind: Kind;
  value: number;
  /** The side of a detection limit. */
  censored?: '<' | '>';
  unit?: string;
}

const DRESSED =
  /^(?:([<>≤≥])=? ?)?(\()?([-+]?) ?([\d.,][\d.,' ]*?(?:e[-+]?\d+)?)(-?)(\)?) ?(%|°[CF]?)?$/i;
const GROUPED =
  /^([1-9]\d{0,2}(?:([.,' ])\d{3})(?:\2\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:([.,])(\d*))?$/;
const LONGEST = 64;
const scratch = new Float64Array(1);

function groupedNumber(digits: string): WrittenNumber | undefined {
  const match = GROUPED.exec(digits) as (string | undefined)[] | null;
  if (!match) return undefined;
  const [, whole = '', group = ',', mark, decimals = ''] = match;
  if (mark === group) return undefined;
  const value = Number(`${whole.replace(/\D/g, '')}.${decimals}`);
  if (mark) return { value, kind: mark === '.' ? Kind.point : Kind.comma };
  if (group === '.') return { value, kind: Kind.pointGroups };
  return { value, kind: group === ',' ? Kind.commaGroups : Kind.whole };
}

/** Reads what {@link scanNumber} does not: thousands marks, other minus signs, limits, `%` and degrees. */
export function writtenNumber(text: string): WrittenNumber | undefined {
  if (text.length > LONGEST) return undefined;
  const match = DRESSED.exec(text.normalize('NFKC').replace(/[−–]/g, '-').replace(/’/g, "'"));
  if (!match) return undefined;
  const [, side, open, sign, digits = '', trailing, close, unit] = match as (string | undefined)[];
  const minuses = [open, sign === '-', trailing].filter(Boolean).length;
  if (Boolean(open) !== Boolean(close) || minuses > 1) return undefined;
  const kind = scanNumber(digits, scratch, 0);
  const number = kind === Kind.word ? groupedNumber(digits) : { kind, value: scratch[0] };
  if (!number) return undefined;
  if (minuses > 0) number.value = -number.value;
  if (side) number.censored = '<≤'.includes(side) ? '<' : '>';
  if (unit) number.unit = unit;
  return number;
}
