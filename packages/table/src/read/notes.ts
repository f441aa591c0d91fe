import { describeValue, type Remedy } from '@hm/core';

/** What a note is about. Codes are stable; messages are for people. */
export type ReadNoteCode =
  /** A status word or a declared sentinel: the cell is missing, with that reason. */
  | 'status'
  /** A cell that does not fit its column: it is missing, with its text as the reason. */
  | 'rejected'
  /** A lab value such as `<0.005`. */
  | 'censored'
  /** A title, unit, total or repeated header row, or a row that an earlier file had. */
  | 'skipped-row'
  /** A row with fewer cells than the header. */
  | 'short-row'
  /** How the file was understood: its layout, its sheet, a renamed column, serial dates. */
  | 'interpreted'
  /** Something that was read as written but deserves a look. */
  | 'doubtful';

/** Something that a reader did or saw, which the table alone does not show. */
export interface ReadNote {
  code: ReadNoteCode;
  /** A whole sentence that starts with the place. */
  message: string;
  file: string;
  column?: string;
  /** How many rows it concerns. */
  count: number;
  /** The first 1,000 of them, numbered as a spreadsheet shows them. */
  rows: number[];
  /** The option that would have the file read otherwise. */
  remedy?: Remedy;
}

const MAX_ROWS = 1000;
const ROWS_SHOWN = 3;

/** "casts.csv, column "Si", row 7": the start of every message about a file. */
export function placeOf(file: string, column?: string, rows: readonly number[] = []): string {
  return [
    file,
    ...(column === undefined ? [] : [`column ${describeValue(column)}`]),
    ...(rows.length > 0 ? [`${rows.length > 1 ? 'rows' : 'row'} ${rows.join(', ')}`] : []),
  ].join(', ');
}

/** Gathers the notes of one file or column. Rows of which the same is said share a note. */
export class Notes {
  readonly #bySentence = new Map<string, Pick<ReadNote, 'code' | 'count' | 'rows' | 'remedy'>>();

  constructor(
    readonly file: string,
    readonly column?: string,
  ) {}

  add(code: ReadNoteCode, sentence: string, row?: number): void {
    let note = this.#bySentence.get(sentence);
    if (!note) this.#bySentence.set(sentence, (note = { code, count: 0, rows: [] }));
    if (row !== undefined && note.count++ < MAX_ROWS) note.rows.push(row);
  }

  /** Says something of the whole file or column that an option can change. */
  addChoice(code: ReadNoteCode, sentence: string, remedy: Remedy): void {
    this.#bySentence.set(sentence, { code, count: 0, rows: [], remedy });
  }

  /** Says something of rows whose numbers are no longer known. */
  addCount(code: ReadNoteCode, sentence: string, count: number): void {
    if (count === 0) return;
    const before = this.#bySentence.get(sentence)?.count ?? 0;
    this.#bySentence.set(sentence, { code, count: before + count, rows: [] });
  }

  /** Takes in a note that was made of later rows. */
  addNote(later: ReadNote): void {
    const sentence = later.message.slice(this.#opening(later).length);
    const { count = 0, rows = [] } = this.#bySentence.get(sentence) ?? {};
    this.#bySentence.set(sentence, {
      ...later,
      count: count + later.count,
      rows: [...rows, ...later.rows].slice(0, MAX_ROWS),
    });
  }

  clear(): void {
    this.#bySentence.clear();
  }

  list(): ReadNote[] {
    const { file, column } = this;
    return Array.from(this.#bySentence, ([sentence, { code, count, rows, remedy }]) => {
      const message = this.#opening({ count, rows }) + sentence;
      return {
        code,
        message,
        file,
        ...(column !== undefined && { column }),
        count,
        rows,
        ...(remedy && { remedy }),
      };
    });
  }

  #opening({ count, rows }: Pick<ReadNote, 'count' | 'rows'>): string {
    let more = count > ROWS_SHOWN ? ` and ${count - ROWS_SHOWN} more` : '';
    if (rows.length === 0 && count > 0) more = `, ${count} ${count > 1 ? 'rows' : 'row'}`;
    return `${placeOf(this.file, this.column, rows.slice(0, ROWS_SHOWN))}${more}: `;
  }
}
