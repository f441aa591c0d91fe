import type { RawCell } from '../formats/records.js';
import type { WrittenDate } from './date.js';
import { Kind } from './kinds.js';
import { numberKind, scanGrouped, scanNumber } from './number.js';
import { TimeScanner } from './time.js';
import { wordKind } from './words.js';
import { writtenNumber, type WrittenNumber } from './written.js';

const MAX_CACHED = 1000;
const EPOCH: WrittenDate = { kind: Kind.time, dmy: 0, mdy: 0, ymd: 0 };
/** Spaces, and the NULs, zero-width marks and byte-order marks that exports leave around a cell. */
const PADDING = /^[\s\0\u200b-\u200f]|[\s\0\u200b-\u200f]$/;

/** No number or date: one or two letters start no month or weekday, and a date has more digits. */
const LABEL = /^[a-z]{1,2}[ -@_]|^[a-z][a-z _-]*(\d{1,7}[a-z]*)?$/i;
const UNIT_END = /(%|°[CF]?)$/;

/** A cell's text without what surrounds it unseen. */
export function cleanText(text: string): string {
  // Exports write ="007" so that a spreadsheet keeps the zeros.
  if (text.startsWith('="') && text.endsWith('"')) return text.slice(2, -1).trim();
  return PADDING.test(text) ? text.replace(/[\0\u200b\u200e\u200f]/g, '').trim() : text;
}

/** Tells what cells look like, and keeps the parts of the last one. */
export class CellClassifier {
  /** The last number, with a lone mark taken as decimal. */
  readonly number = new Float64Array(1);
  /** What else the last number had, if it was not plain. */
  written: WrittenNumber | undefined;
  readonly time = new TimeScanner();
  readonly #words = new Map<string, Kind>();

  classify(cell: RawCell): Kind {
    this.written = undefined;
    if (typeof cell === 'string') {
      if (this.time.scanSameDay(cell)) return this.time.date.kind;
      const kind = scanNumber(cell, this.number, 0);
      return kind === Kind.word ? this.#classifyText(cell) : kind;
    }
    if (cell == null) return Kind.blank;
    if (typeof cell === 'number') {
      this.number[0] = cell;
      return numberKind(cell);
    }
    if (cell instanceof Date) this.time.set(EPOCH, cell.getTime(), NaN);
    else this.time.set(EPOCH, cell.epochMs, 0);
    return Kind.time;
  }

  #classifyText(cell: string): Kind {
    const grouped = scanGrouped(cell, this.number, 0);
    if (grouped !== Kind.word) return grouped;
    const known = this.#words.get(cell);
    if (known !== undefined) return known;
    const text = cleanText(cell);
    if (text !== cell) return this.classify(text);
    if (!LABEL.test(text)) {
      if (!UNIT_END.test(text) && this.time.scan(text)) return this.time.date.kind;
      this.written = writtenNumber(text);
    }
    if (this.written) {
      this.number[0] = this.written.value;
      return this.written.kind;
    }
    const kind = wordKind(text);
    if (this.#words.size < MAX_CACHED) this.#words.set(text, kind);
    return kind;
  }
}
