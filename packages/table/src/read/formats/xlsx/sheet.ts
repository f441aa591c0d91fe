import { checkLimit } from '../../limits.js';
import type { RawCell, RawRow } from '../records.js';
import type { Style } from './styles.js';
import { visit, type Attributes } from './xml.js';

/** What a formula reads as when the program that wrote it stored no result. */
export const UNCALCULATED = '#UNCALCULATED!';

/** A sheet from A1 to its last value. An empty row is a hole. */
export interface Sheet {
  rows: (RawRow | undefined)[];
  width: number;
  /** Merged ranges, such as `A2:A5`. */
  merges: string[];
  hasUncalculated: boolean;
}

/** The position, from 0, of the column in a reference such as `AB12`. */
function columnOf(reference: string): number {
  let column = 0;
  for (let i = 0; reference.charCodeAt(i) > 64; i++)
    column = column * 26 + (reference.charCodeAt(i) & 31);
  return column - 1;
}

/** Gathers the text of a value or a string, without its phonetic guide. */
class TextRuns {
  #text = '';
  #isOpen = false;
  #isPhonetic = false;

  toggle(name: string, isOpening: boolean): void {
    if (name === 'v' || name === 't') this.#isOpen = isOpening && !this.#isPhonetic;
    else if (name === 'rPh') this.#isPhonetic = isOpening;
  }

  readonly add = (text: string): void => {
    if (this.#isOpen) this.#text += text;
  };

  take(): string {
    const text = this.#text;
    this.#text = '';
    if (!text.includes('_x')) return text;
    return text.replace(/_x([\dA-F]{4})_/g, (_, code: string) =>
      String.fromCharCode(parseInt(code, 16)),
    );
  }
}

export function sharedStrings(part: Uint8Array | undefined): string[] {
  const strings: string[] = [];
  const runs = new TextRuns();
  visit(part, {
    open(name) {
      runs.toggle(name, true);
    },
    close(name) {
      if (name === 'si') strings.push(runs.take());
      else runs.toggle(name, false);
    },
    text: runs.add,
  });
  return strings;
}

export function readSheet(
  part: Uint8Array | undefined,
  strings: readonly string[],
  styles: readonly (Style | undefined)[],
  file: string,
): Sheet {
  const sheet: Sheet = { rows: [], width: 0, merges: [], hasUncalculated: false };
  const runs = new TextRuns();
  let [row, column] = [-1, -1];
  let cell: Attributes = {};
  let hasFormula = false;

  const valueOf = (text: string, { t: type = 'n', s: style }: Attributes): RawCell => {
    if (text === '') return hasFormula && type === 'n' ? UNCALCULATED : '';
    if (type === 's') return strings[Number(text)];
    if (type === 'b') return text === '1' || text === 'true' ? 'TRUE' : 'FALSE';
    const number = type === 'n' ? Number(text) : NaN;
    return Number.isFinite(number) ? (styles[Number(style ?? 0)]?.(number) ?? number) : text;
  };
  visit(part, {
    open(name, attributes) {
      if (name === 'c') {
        cell = attributes();
        column = cell.r ? columnOf(cell.r) : column + 1;
        hasFormula = false;
      } else if (name === 'row') [row, column] = [Number(attributes().r ?? row + 2) - 1, -1];
      else if (name === 'f') hasFormula = true;
      else if (name === 'mergeCell') sheet.merges.push(attributes().ref ?? '');
      else runs.toggle(name, true);
    },
    close(name) {
      if (name !== 'c') {
        runs.toggle(name, false);
        return;
      }
      const value = valueOf(runs.take(), cell);
      if (value === '') return;
      if (value === UNCALCULATED) sheet.hasUncalculated = true;
      sheet.width = Math.max(sheet.width, column + 1);
      checkLimit('sheetCells', (row + 1) * sheet.width, file);
      (sheet.rows[row] ??= [])[column] = value;
    },
    text: runs.add,
  });
  return sheet;
}

/** Gives each row of data the value of a cell that is merged down over it. A header has only text. */
export function fillMerges({ rows, merges }: Sheet): void {
  for (const range of merges) {
    const [first = 0, last = 0] = range.match(/\d+/g)?.map(Number) ?? [];
    const [top, column] = [rows[first - 1], columnOf(range)];
    if (!top?.some((cell) => typeof cell !== 'string')) continue;
    for (const row of rows.slice(first, last)) if (row) row[column] = top[column];
  }
}
