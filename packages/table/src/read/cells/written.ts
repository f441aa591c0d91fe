import { Kind } from './kinds.js';
import { scanGrouped, scanNumber } from './number.js';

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
const LONGEST = 64;
const scratch = new Float64Array(1);

/** Reads what the scanners do not: other minus signs, limits, `%` and degrees. */
export function writtenNumber(text: string): WrittenNumber | undefined {
  if (text.length > LONGEST) return undefined;
  const match = DRESSED.exec(text.normalize('NFKC').replace(/[−–]/g, '-').replace(/’/g, "'"));
  if (!match) return undefined;
  const [, side, open, sign, digits = '', trailing, close, unit] = match as (string | undefined)[];
  const minuses = [open, sign === '-', trailing].filter(Boolean).length;
  if (Boolean(open) !== Boolean(close) || minuses > 1) return undefined;
  let kind = scanNumber(digits, scratch, 0);
  if (kind === Kind.word) kind = scanGrouped(digits, scratch, 0);
  if (kind === Kind.word) return undefined;
  const number: WrittenNumber = { kind, value: minuses > 0 ? -scratch[0] : scratch[0] };
  if (side) number.censored = '<≤'.includes(side) ? '<' : '>';
  if (unit) number.unit = unit;
  return number;
}
