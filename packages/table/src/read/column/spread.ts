import type { Column } from '../../table/column.js';
import type { Spread } from './evidence.js';

/** Counts a column's distinct values, and stops looking once it can no longer be a category. */
export class SpreadCounter {
  #present = 0;
  #isWhole = true;
  readonly #distinct = new Set<number | string>();

  constructor(private readonly maxLevels: number) {}

  add({ type, values, levels }: Column): void {
    if (type === 'time') return;
    if (levels) {
      for (const level of levels.slice(0, this.maxLevels + 1)) this.#addDistinct(level);
      for (let i = 0; i < values.length; i++) this.#present += +(values[i] >= 0);
      return;
    }
    let last = NaN;
    for (let i = 0; i < values.length && this.#isWhole; i++) {
      const value = values[i];
      if (Number.isNaN(value)) continue;
      this.#present++;
      if (value === last) continue;
      last = value;
      if (Math.floor(value) !== value) this.#isWhole = false;
      else this.#addDistinct(value);
    }
  }

  #addDistinct(value: number | string): void {
    if (this.#distinct.size <= this.maxLevels) this.#distinct.add(value);
  }

  result(): Spread {
    return { present: this.#present, isWhole: this.#isWhole, distinct: [...this.#distinct] };
  }
}
