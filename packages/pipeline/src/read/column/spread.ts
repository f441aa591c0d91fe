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
    const distinct = this.#distinct;
    let last = NaN;
    for (let i = 0; i < values.length && this.#isWhole; i++) {
      const value = values[i];
      if (Number.isNaN(value)) continue;
      this.#present++;
      if (value === last) continue;
      last = value;
      if (Math.floor(value) !== value) this.#isWhole = false;
      else if (distinct.size <= this.maxLevels) distinct.add(levels ? levels[value] : value);
    }
  }

  result(): Spread {
    return { present: this.#present, isWhole: this.#isWhole, distinct: [...this.#distinct] };
  }
}
