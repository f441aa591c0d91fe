import { nameKey } from '../../table/column.js';
import { textOf, type RawCell } from '../formats/records.js';
import type { CellOptions, DecimalMark } from '../options.js';
import { CellClassifier, cleanText } from './classify.js';
import { isNumber, Kind } from './kinds.js';

/** ASCII that starts and ends in a letter or digit needs no cleaning. */
const PLAIN = /^\w(?:[ -~]*\w)?$/;

/** What the cell last classified means under a column's options, in a file or in a program's rows. */
export class CellParser extends CellClassifier {
  readonly sentinels: Set<number> | undefined;
  readonly #ownWords: Set<string>;
  readonly #censored: CellOptions['censored'];

  constructor({ missing = [], censored }: CellOptions) {
    super();
    const sentinels = missing.map(Number).filter(Number.isFinite);
    // A historian may store its values, and so its sentinels, in single precision.
    if (sentinels.length > 0)
      this.sentinels = new Set([
        ...sentinels,
        ...sentinels.filter((value) => !Number.isInteger(value)).map(Math.fround),
      ]);
    this.#ownWords = new Set(missing.map((word) => nameKey(String(word))));
    this.#censored = censored;
  }

  /** The number under a decimal mark. `NaN` if it has several of that mark. */
  numberUnder(decimal: DecimalMark | undefined, kind: Kind): number {
    const value = this.number[0];
    if (!hasOpenMark(kind) || decimal === likelyDecimal(kind)) return value;
    return kind <= Kind.commaOrGroup ? Math.round(value * 1000) : NaN;
  }

  /** Whether the option `missing` lists the cell. */
  isListed(cell: RawCell, kind: Kind, number: number): boolean {
    if (this.#ownWords.size === 0) return false;
    if (isNumber(kind)) return this.sentinels?.has(number) ?? false;
    return this.#ownWords.has(nameKey(textOf(cell)));
  }

  /** What a number stands for, given that it may be a detection limit. `NaN` for missing. */
  uncensored(number: number): number {
    const side = this.written?.censored;
    if (side && this.#censored === 'missing') return NaN;
    return side === '<' && this.#censored === 'half' ? number / 2 : number;
  }
}

/** Whether a number's value depends on which mark is the decimal one. */
export const hasOpenMark = (kind: Kind): boolean =>
  kind >= Kind.pointOrGroup && kind <= Kind.commaGroups;

/** The decimal mark under which the scanners read such a number. */
export const likelyDecimal = (kind: Kind): DecimalMark =>
  kind === Kind.pointOrGroup || kind === Kind.commaGroups ? '.' : ',';

/** A cell as a level of a text column. Among identifiers that were all numbers, `12.0` is `12`. */
export function levelOf(cell: RawCell, kind: Kind, number: number, wereNumbers: boolean): string {
  if (wereNumbers && kind !== Kind.padded && Number.isInteger(number)) return String(number);
  if (typeof cell !== 'string') return textOf(cell);
  return PLAIN.test(cell) ? cell : cleanText(cell).normalize();
}
