import { describeValue } from '@hm/core';
import type { Notes, ReadNoteCode } from '../notes.js';

/** A column with more different odd cells than this lists the rest together. */
export const MAX_LABELS = 50;
const LONGEST_LABEL = 80;

/** What can be said of a cell, after its text. */
const REMARKS = {
  status: ['status', 'stands for no value; the cell is missing.'],
  notNumber: ['rejected', 'is not a number; the cell is missing.'],
  notTime: ['rejected', 'is not a time; the cell is missing.'],
  noSuchTime: ['rejected', 'does not exist in this date order and time zone; the cell is missing.'],
  limit: ['censored', 'is past a detection limit; read as the limit.'],
  halfLimit: ['censored', 'is past a detection limit; read as half the limit.'],
  unit: ['interpreted', 'follows the number; read without it.'],
} as const satisfies Record<string, [ReadNoteCode, string]>;

export type Remark = keyof typeof REMARKS;

/** Notes the odd cells of a column by their text. A status word recurs, so its sentence is built once. */
export class OddCells {
  readonly #sentences = new Map<string, Partial<Record<Remark, string>>>();

  constructor(private readonly notes: Notes) {}

  /** Returns the label under which the cell is listed. */
  add(remark: Remark, text: string, row: number): string {
    let label = text.slice(0, LONGEST_LABEL);
    if (this.#sentences.size >= MAX_LABELS && !this.#sentences.has(label)) label = 'other text';
    let sentences = this.#sentences.get(label);
    if (!sentences) this.#sentences.set(label, (sentences = {}));
    const [code, words] = REMARKS[remark];
    this.notes.add(code, (sentences[remark] ??= `${describeValue(label)} ${words}`), row);
    return label;
  }
}
