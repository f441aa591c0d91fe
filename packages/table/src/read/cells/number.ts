/* eslint-disable @typescript-eslint/no-unsafe-enum-assignment -- Char names only some character codes. */
import { EXACT_DIGITS, longNumber, POWERS } from './digits.js';
import { Kind } from './kinds.js';

const GROUP_MARKS = ".,' \u00a0\u202f’";

/** Character codes. The bundler writes an enum's values into the loops, and makes a `const` a variable. */
const enum Char {
  space = 32,
  plus = 43,
  comma = 44,
  minus = 45,
  point = 46,
  zero = 48,
  nine = 57,
}

/**
 * Reads a sign, digits, at most one mark and an exponent into `out[at]`, taking the mark as decimal.
 * Returns the cell's kind, or `Kind.word` for anything else.
 */
export function scanNumber(text: string, out: Float64Array, at: number): Kind {
  const length = text.length;
  if (length === 0) return Kind.blank;
  let start = 0;
  let first: Char = text.charCodeAt(0);
  while (first === Char.space && ++start < length) first = text.charCodeAt(start);
  if (first === Char.minus || first === Char.plus) start++;
  let mantissa = 0;
  let markAt = -1;
  let mark = Char.point;
  let end = start;
  for (; end < length; end++) {
    const code: Char = text.charCodeAt(end);
    if (code >= Char.zero && code <= Char.nine) mantissa = mantissa * 10 + (code - Char.zero);
    else if (markAt < 0 && (code === Char.point || code === Char.comma)) {
      markAt = end;
      mark = code;
    } else break;
  }
  const digits = end - start - (markAt < 0 ? 0 : 1);
  if (digits === 0) return Kind.word;
  const decimals = markAt < 0 ? 0 : end - markAt - 1;
  const isComma = mark === Char.comma;
  if (end === length && digits <= EXACT_DIGITS) {
    out[at] = (first === Char.minus ? -mantissa : mantissa) / POWERS[decimals];
  } else {
    if (end < length && text[end] !== 'e' && text[end] !== 'E') return Kind.word;
    const size = end === length ? longNumber(text, mantissa, decimals) : NaN;
    const value =
      (first === Char.minus ? -size : size) || Number(isComma ? text.replace(',', '.') : text);
    if (!Number.isFinite(value)) return Kind.word;
    out[at] = value;
    if (markAt < 0 && end < length) return /e\d{3}/i.test(text) ? Kind.padded : Kind.fraction;
  }
  if (markAt < 0) {
    const hasLeadingZero = first === Char.zero && digits > 1 && mantissa > 0;
    return hasLeadingZero || mantissa > Number.MAX_SAFE_INTEGER ? Kind.padded : Kind.whole;
  }
  if (decimals === 3 && digits > 3 && digits <= 6 && end === length && text[start] !== '0') {
    return isComma ? Kind.commaOrGroup : Kind.pointOrGroup;
  }
  return isComma ? Kind.comma : Kind.point;
}

/** Reads a number with thousands marks into `out[at]`. Returns its kind, or `Kind.word` for anything else. */
export function scanGrouped(text: string, out: Float64Array, at: number): Kind {
  const sign: Char = text.charCodeAt(0);
  const start = sign === Char.minus || sign === Char.plus ? 1 : 0;
  let mantissa = 0;
  /** The digits since the last mark. */
  let run = 0;
  let group = '';
  let decimal = '';
  for (let i = start; i < text.length; i++) {
    const digit = text.charCodeAt(i) - Char.zero;
    if (digit >= 0 && digit <= 9) {
      mantissa = mantissa * 10 + digit;
      run++;
      continue;
    }
    const mark = text[i];
    if (group === '') {
      if (run === 0 || run > 3 || text[start] === '0' || !GROUP_MARKS.includes(mark))
        return Kind.word;
      group = mark;
    } else if (decimal !== '') return Kind.word;
    else if (mark === group) {
      // India writes 12,34,567.
      if (run !== 3 && !(run === 2 && mark === ',')) return Kind.word;
    } else if (run === 3 && (mark === '.' || mark === ',')) decimal = mark;
    else return Kind.word;
    run = 0;
  }
  if (group === '' || (decimal === '' && run !== 3)) return Kind.word;
  const decimals = decimal === '' ? 0 : run;
  const size =
    mantissa < POWERS[EXACT_DIGITS]
      ? mantissa / POWERS[decimals]
      : Number(`${text.replace(/\D/g, '')}e-${decimals}`);
  if (!Number.isFinite(size)) return Kind.word;
  out[at] = sign === Char.minus ? -size : size;
  if (decimal !== '') return decimal === '.' ? Kind.point : Kind.comma;
  return group === '.' ? Kind.pointGroups : group === ',' ? Kind.commaGroups : Kind.whole;
}

/** The kind of a number that a format stores as one. */
export function numberKind(value: number): Kind {
  if (!Number.isFinite(value)) return Kind.fault;
  return Number.isInteger(value) ? Kind.whole : Kind.fraction;
}
