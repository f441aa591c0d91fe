import { describeValue, HmError } from '@hm/core';
import { nameKey } from '../../table/column.js';
import {
  textOf,
  type RawCell,
  type RawColumn,
  type RawRow,
  type Records,
} from '../formats/records.js';
import { placeOf, type Notes } from '../notes.js';
import type { Header } from './block.js';
import { filledCount, isBlank, lookOf, type Look } from './sample.js';
import { RunningSums } from './sums.js';

/** Rows of data, each with its number in the file. */
export interface Body {
  readonly rows: RawRow[];
  numbers: number[];
  /** The same cells by column, where that is the quicker way to them. */
  columns?: readonly RawColumn[];
  /** Whether a row so far may be the total of rows that were passed over. */
  dependsOnEarlier?: boolean;
}

/** A format that stores columns has only rows of data, so its rows need not be made to be judged. */
export function columnarBody(records: Records): Body | undefined {
  const { columns, firstRow } = records;
  if (!columns?.length) return undefined;
  const numbers = new Array<number>(columns[0].length);
  for (let i = 0; i < numbers.length; i++) numbers[i] = firstRow + i;
  return {
    get rows() {
      return records.rows();
    },
    numbers,
    columns,
  };
}

const SHORTEST_DATE = '1/2/21'.length;
const SUMMARY = 'a total or other summary';
const TOTAL =
  /^((grand |sub-?)?totals?|sum|summe|gesamt|totale|totaal|suma|итого|всего|合计|合計)(?![\p{L}\d_])/iu;
const STATISTIC =
  /^(average|avg|mean|median|min(imum)?|max(imum)?|count|std\.? ?(dev)?|stdev|mittelwert|moyenne|promedio|média|среднее|平均)[\s.:]*$/iu;

/** Passes on the rows that hold data, and says why each other row was left out. */
export class BodyFilter {
  readonly #names: string[];
  readonly #known: Set<string>;
  readonly #time: number;
  readonly #sums: RunningSums;
  /** A cell that starts with a digit here shows a row to be data, at a glance. */
  readonly #probe: number;
  #hasPassedOver = false;
  #dependsOnEarlier = false;

  constructor(
    private readonly header: Header,
    private readonly looks: readonly Look[],
    private readonly notes: Notes,
  ) {
    this.#names = header.cells.map(nameKey);
    this.#known = new Set(this.#names);
    this.#sums = new RunningSums(looks);
    this.#time = looks.indexOf('time');
    const first = looks.findIndex((look) => look !== 'blank');
    this.#probe = this.#time < 0 ? Math.max(0, first) : this.#time;
  }

  filter(records: Records): Body {
    const { firstRow, names, delimiter } = records;
    const rows = records.rows();
    const body: Body = { rows: [], numbers: [] };
    const width = this.looks.length;
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i];
      const isPlain = row.length === width && this.#isPlain(row[this.#probe]);
      if (names ? row.length > 0 : isPlain || this.#isData(row, firstRow + i, delimiter)) {
        this.#sums.add(row);
        body.rows.push(row);
        body.numbers.push(firstRow + i);
      }
    }
    return { ...body, dependsOnEarlier: this.#dependsOnEarlier };
  }

  /** Says that some rows will not come here, since they are another section's. */
  passOver(): void {
    this.#hasPassedOver = true;
  }

  #isPlain(cell: RawCell): boolean {
    if (typeof cell !== 'string') return typeof cell === 'number' ? this.#time < 0 : cell != null;
    const initial = cell.charCodeAt(0);
    // A total may count its rows in the time column.
    return initial >= 48 && initial <= 57 && (this.#time < 0 || cell.length >= SHORTEST_DATE);
  }

  #isData(row: RawRow, number: number, delimiter: string | undefined): boolean {
    const first = row.findIndex((cell) => !isBlank(cell));
    if (first < 0) return false;
    let why = lookOf(row[first]) === 'word' ? this.#whyNotData(row, first, number) : undefined;
    if (this.#isBareTotal(row)) why = SUMMARY;
    if (why) {
      this.notes.add('skipped-row', `${why}; left out.`, number);
      return false;
    }
    const width = this.looks.length;
    if (row.length > width && filledCount(row.slice(width)) > 0) {
      throw new HmError(
        'invalid-shape',
        `${placeOf(this.notes.file, undefined, [number])}: there are ${row.length} cells, but the table has ${width} columns. Put quotes around any cell that holds ${describeValue(delimiter)}, or set header to the row of the column names.`,
        { remedy: { option: 'header' } },
      );
    }
    if (row.length < width && this.#names.slice(row.length).some((name) => name !== '')) {
      this.notes.add(
        'short-row',
        'fewer cells than the header; the last columns are blank there.',
        number,
      );
    }
    return true;
  }

  /** Nothing but numbers, where other rows have a time or a label, and they are the sums of those rows. */
  #isBareTotal(row: RawRow): boolean {
    const { looks } = this;
    if (looks[this.#probe] === 'number' || !isBlank(row[this.#probe])) return false;
    if (!row.every((cell, j) => looks[j] === 'number' || isBlank(cell))) return false;
    this.#dependsOnEarlier ||= this.#hasPassedOver && this.#sums.isKept;
    return this.#sums.match(row);
  }

  /** Judges a row whose first cell, at `first`, is a word. */
  #whyNotData(row: RawRow, first: number, number: number): string | undefined {
    const label = textOf(row[first]);
    const repeats = (cells: string[]): boolean =>
      cells[first] === label &&
      filledCount(cells) > 1 &&
      cells.every((cell, j) => cell === textOf(row[j]));
    if (this.header.rows.some(repeats)) return 'the header again';
    if (this.#known.has(nameKey(label)) && this.#isHeader(row, number)) return 'the header again';
    if (this.#time >= 0 && lookOf(row[this.#time]) === 'time') return undefined;
    const isMisplaced = this.#time >= 0 || this.looks[first] === 'number';
    // Among names, only a bare "Total" is a summary: Max may be the crew's lead.
    const isSummary = isMisplaced
      ? TOTAL.test(label) || STATISTIC.test(label)
      : /^[.:]?$/.test(label.replace(TOTAL, ''));
    if (isSummary && this.looks.includes('number')) return SUMMARY;
    return this.#isRemark(row, first, label) ? 'a remark' : undefined;
  }

  /** A comment, or a line such as "Exported by, Ann" or "(3 rows affected)". */
  #isRemark(row: RawRow, first: number, label: string): boolean {
    if (this.looks.length === 1) return false;
    if (label.startsWith('# ')) return true;
    if (this.looks[first] === 'word') return row.length === 1;
    const hasNumbers = row.some((cell) => lookOf(cell) === 'number');
    return (
      label.endsWith(':') ||
      filledCount(row) === 1 ||
      (first === this.#time && !hasNumbers && !/\d/.test(label))
    );
  }

  #isHeader(row: RawRow, number: number): boolean {
    const names = row.map((cell) => nameKey(textOf(cell)));
    if (this.#names.every((name, j) => name === (names.at(j) ?? ''))) return true;
    const known = names.filter((name) => name !== '' && this.#known.has(name)).length;
    if (known < 2 || known * 2 < filledCount(row) || row.some((cell) => lookOf(cell) === 'number'))
      return false;
    throw new HmError(
      'invalid-shape',
      `${placeOf(this.notes.file, undefined, [number])}: a second header has other columns, or another order. Save each table as its own file, and read them together.`,
    );
  }
}
