import type { Column } from '../../table/column.js';
import { Dictionary } from '../../table/dictionary.js';

/** An array of this many cells, and this full, is handed over and not copied. */
const [LONG, FULL] = [1 << 13, 0.8];

/** The cells of one column of the chunk being read. */
export class CellBuffer {
  values = new Float64Array(64);
  length = 0;
  levels = new Dictionary();
  #reasons = new Dictionary();
  /** Pairs of a position and its reason's code. */
  #missing: number[] = [];

  /** Makes room for `count` more cells. */
  reserve(count: number): void {
    if (this.length + count <= this.values.length) return;
    const values = new Float64Array(Math.max(2 * this.values.length, this.length + count));
    values.set(this.values.subarray(0, this.length));
    this.values = values;
  }

  pushMissing(reason: string): void {
    this.#missing.push(this.length, this.#reasons.code(reason) + 1);
    this.values[this.length++] = NaN;
  }

  /** The cells so far, which leave the buffer. */
  take(isText: boolean): Pick<Column, 'values' | 'levels' | 'reasons'> {
    const missing = this.#missing;
    const codes = missing.length > 0 ? new Uint16Array(this.length) : undefined;
    for (let i = 0; codes && i < missing.length; i += 2) codes[missing[i]] = missing[i + 1];
    const filled = this.values.subarray(0, this.length);
    const isHandedOver = this.length >= Math.max(LONG, FULL * this.values.length);
    const cells = {
      values: isHandedOver ? filled : filled.slice(),
      ...(isText && { levels: this.levels.levels }),
      ...(codes && { reasons: { codes, labels: this.#reasons.levels } }),
    };
    if (isHandedOver) this.values = new Float64Array(0);
    this.length = 0;
    if (isText) this.levels = new Dictionary();
    if (codes) [this.#missing, this.#reasons] = [[], new Dictionary()];
    return cells;
  }
}
