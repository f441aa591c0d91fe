import { CellClassifier } from '../cells/classify.js';
import { isNumber } from '../cells/kinds.js';
import type { RawCell, RawRow } from '../formats/records.js';
import type { Look } from './sample.js';

/** Totals without a label belong to sheets made by hand, which are short. */
const MAX_ROWS = 10_000;
const MAX_COLUMNS = 3;
/** A total is rounded, and so are the cells that it sums. */
const TOLERANCE = 1e-3;

/** Sums a few columns, to know a row of totals that has no label. */
export class RunningSums {
  readonly #cells = new CellClassifier();
  readonly #columns: { position: number; sum: number }[];
  #rows = 0;

  constructor(looks: readonly Look[]) {
    this.#columns = looks
      .flatMap((look, position) => (look === 'number' ? { position, sum: 0 } : []))
      .slice(-MAX_COLUMNS);
  }

  /** False once there are too many rows for a total without a label. */
  get isKept(): boolean {
    return this.#rows <= MAX_ROWS;
  }

  add(row: RawRow): void {
    if (++this.#rows > MAX_ROWS) return;
    for (const column of this.#columns) column.sum += this.#valueOf(row[column.position]);
  }

  /** Whether all of a row's numbers in those columns are the sums so far. */
  match(row: RawRow): boolean {
    const filled = this.#columns.filter(({ position }) => this.#valueOf(row[position]) !== 0);
    return (
      this.#rows > 2 &&
      this.isKept &&
      filled.length > 0 &&
      filled.every(
        ({ position, sum }) =>
          Math.abs(this.#valueOf(row[position]) - sum) <= TOLERANCE * Math.abs(sum),
      )
    );
  }

  #valueOf(cell: RawCell): number {
    return isNumber(this.#cells.classify(cell)) ? this.#cells.number[0] : 0;
  }
}
