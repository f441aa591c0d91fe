import { clockOf, DAY, EXCEL_EPOCH, snapToSecond } from '../../cells/serial.js';
import { cellOf, type RawCell } from '../records.js';
import { elementsOf } from './xml.js';

/** Turns a stored number into the cell that its format shows. */
export type Style = (value: number) => RawCell;

/** The 1904 system starts this many days later. */
const DAYS_TO_1904 = 1462;
/** A date format on fewer days than this shows a time of day or a duration. */
const MAX_DURATION = 1000 / 24;

/** As much of a built-in format as matters here (ECMA-376, part 1, 18.8.30). */
function builtIn(id: number): string {
  if (id === 9 || id === 10) return '0%';
  if (id === 46) return '[h]';
  if (id === 47) return 'ss.0';
  return [
    [14, 22],
    [27, 36],
    [45, 45],
    [50, 58],
    [71, 81],
  ].some(([from, to]) => id >= from && id <= to)
    ? 'd'
    : '';
}

function styleOf(code: string, is1904: boolean, isVersion1: boolean): Style | undefined {
  // Quoted and escaped text, padding, colours and locales are no part of the value.
  const format = code.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]/gi, '').split(';')[0];
  // Version 1 of the schema took a date whose fields touch, as in yyyymmdd, for a number.
  if (isVersion1 && /([a-z])(?!\1)[a-z]/i.test(code.replace(/\[.*?\]|am\/pm|"/gi, '')))
    return undefined;
  if (/[ymdhs]/i.test(format.replace(/general|standard/i, ''))) {
    const tolerance = /s\.0/i.test(format) ? 0 : undefined;
    const epoch = (EXCEL_EPOCH - (is1904 ? DAYS_TO_1904 : 0)) * DAY;
    return (days) => {
      const ms = snapToSecond(days * DAY, tolerance);
      return format.includes('[') || days < MAX_DURATION
        ? clockOf(ms)
        : cellOf(new Date(ms - epoch));
    };
  }
  if (isVersion1) return undefined;
  // A spreadsheet works to 15 digits, and 100 × 0.0041 is not 0.41 in the 17th.
  if (format.includes('%')) return (share) => Number((100 * share).toPrecision(15));
  if (!/^00+$/.test(format)) return undefined;
  return (id) => (Number.isInteger(id) && id >= 0 ? String(id).padStart(format.length, '0') : id);
}

/** Each cell style of a workbook, where it changes what a number means. */
export function stylesOf(
  part: Uint8Array | undefined,
  is1904: boolean,
  isVersion1: boolean,
): (Style | undefined)[] {
  const codes = new Map(
    elementsOf(part, 'numFmt', 'numFmts').map((own) => [own.numFmtId, own.formatCode]),
  );
  return elementsOf(part, 'xf', 'cellXfs').map(({ numFmtId }) =>
    styleOf(codes.get(numFmtId) ?? builtIn(Number(numFmtId)), is1904, isVersion1),
  );
}
