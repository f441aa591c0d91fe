import { IndexSorter } from '@hm/core';

/** Past this many new rows, sorting afresh is quicker than inserting each. */
const MAX_INSERTS = 24;

/** Renumbers a sorted order after its first `dropped` rows have left. Returns how many remain. */
function dropRows(order: Int32Array, count: number, dropped: number): number {
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const row = order[i] - dropped;
    if (row >= 0) order[kept++] = row;
  }
  return kept;
}

/** Inserts `row` into the order of all rows before it, after its ties, as a stable sort would. */
function insertRow(order: Int32Array, values: Float64Array, row: number): void {
  let low = 0;
  for (let high = row; low < high;) {
    const middle = (low + high) >>> 1;
    if (values[order[middle]] <= values[row]) low = middle + 1;
    else high = middle;
  }
  order.copyWithin(low + 1, low, row);
  order[low] = row;
}

/**
 * The latest rows, as columns in the order of their events. Rows and sorted orders are exactly what a
 * fresh fit would see, so the models agree to the last bit.
 */
export class Window {
  #columns: Float64Array[];
  #from = 0;
  #to = 0;
  #orders: (Int32Array | undefined)[] = [];
  /** For each column, the latest event at which it was missing. */
  readonly #lastGaps: Float64Array;
  /** How many rows the orders cover, and how many of those have left since. */
  #sorted = 0;
  #dropped = 0;

  /** @param width - The values in a row. The last is the number of its event. */
  constructor(
    readonly capacity: number,
    readonly width: number,
  ) {
    this.#columns = Array.from({ length: width }, () => new Float64Array(0));
    this.#lastGaps = new Float64Array(width).fill(-1);
  }

  get size(): number {
    return this.#to - this.#from;
  }

  /** The event that a row must be later than to get in. */
  get horizon(): number {
    return this.size < this.capacity ? -1 : this.#columns[this.width - 1][this.#from];
  }

  column(index: number): Float64Array {
    return this.#columns[index].subarray(this.#from, this.#to);
  }

  add(row: ArrayLike<number>): void {
    if (this.#to === this.#columns[0].length) this.#makeRoom();
    const columns = this.#columns;
    const events = columns[this.width - 1];
    let at = this.#to;
    while (at > this.#from && events[at - 1] > row[this.width - 1]) at--;
    for (let j = 0; j < columns.length; j++) {
      if (at < this.#to) columns[j].copyWithin(at + 1, at, this.#to);
      columns[j][at] = row[j];
      if (Number.isNaN(row[j]))
        this.#lastGaps[j] = Math.max(this.#lastGaps[j], row[this.width - 1]);
    }
    if (at - this.#from < this.#sorted - this.#dropped) this.#sorted = 0;
    this.#to++;
    if (this.size > this.capacity) {
      this.#from++;
      this.#dropped++;
    }
  }

  /** The sorted orders of the first `count` columns, updated by the rows that came and went. One with a gap has none. */
  orders(count: number): (Int32Array | undefined)[] {
    const { size } = this;
    const kept = this.#sorted - this.#dropped;
    const canUpdate = kept > 0 && size - kept <= MAX_INSERTS;
    const firstEvent = this.#columns[this.width - 1][this.#from];
    const sorter = new IndexSorter();
    this.#orders = Array.from({ length: count }, (_, j) => {
      if (this.#lastGaps[j] >= firstEvent) return undefined;
      const values = this.column(j);
      let order = this.#orders.at(j);
      if (canUpdate && order && order.length >= size) {
        for (let row = dropRows(order, this.#sorted, this.#dropped); row < size; row++) {
          insertRow(order, values, row);
        }
      } else {
        order = new Int32Array(Math.min(this.capacity, 2 * size));
        sorter.argsort(values, order.subarray(0, size));
      }
      return order;
    });
    this.#sorted = size;
    this.#dropped = 0;
    return this.#orders.map((order) => order?.subarray(0, size));
  }

  #makeRoom(): void {
    const { size } = this;
    this.#columns = this.#columns.map((_, j) => {
      const column = new Float64Array(2 * size + 16);
      column.set(this.column(j));
      return column;
    });
    this.#from = 0;
    this.#to = size;
  }
}
