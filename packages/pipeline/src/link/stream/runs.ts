import { Dictionary } from '../../table/dictionary.js';
import { timeOrder } from '../order.js';
import { firstAbove } from '../search.js';
import { edgeAfter, type Grid } from '../window/grid.js';
import type { Series } from '../window/series.js';
import { FIRST_TIME, HELD, LAST_TIME, Summary } from '../window/summary.js';

/** The summaries of one tag's runs, one after another. A run is samples in order within one bin. */
export interface Runs {
  readonly data: Float64Array;
  readonly levels?: readonly string[];
}

const fieldOf = (data: Float64Array, width: number, field: number): Float64Array =>
  new Float64Array(data.length / width).map((_, run) => data[run * width + field]);

/**
 * The runs in order of time, or undefined if two of them interleave. Runs may meet at one instant
 * only if they came in that order, because the last of equal times counts.
 */
function untangle(data: Float64Array, width: number): Float64Array | undefined {
  const order = timeOrder(fieldOf(data, width, FIRST_TIME));
  for (let i = 1; i < data.length / width; i++) {
    const [before, run] = order ? [order[i - 1], order[i]] : [i - 1, i];
    const gap = data[run * width + FIRST_TIME] - data[before * width + LAST_TIME];
    if (gap < 0 || (gap === 0 && run < before)) return undefined;
  }
  if (!order) return data;
  const sorted = new Float64Array(data.length);
  order.forEach((run, i) => {
    sorted.set(data.subarray(run * width, (run + 1) * width), i * width);
  });
  return sorted;
}

/** Turns one tag's samples into runs, a stretch at a time. The stretches may come in any order. */
export class RunBuilder {
  /** The time of the latest sample of the last stretch. */
  lastTime = -Infinity;
  readonly #open: Summary;
  #binEnd = -Infinity;
  #data = new Float64Array(0);
  #length = 0;
  #jumps = 0;

  constructor(
    readonly grid: Grid,
    width: number,
    maxHold = Infinity,
  ) {
    this.#open = new Summary(width, maxHold);
  }

  /** Adds samples in order of time. False once runs are found to interleave, and so are of no use. */
  add(times: Float64Array, values: Float64Array): boolean {
    if (times[0] < this.lastTime) {
      this.#binEnd = -Infinity;
      // Looking at each doubling of the jumps stops shuffled input early, and costs little.
      const jumps = ++this.#jumps;
      if ((jumps & (jumps - 1)) === 0 && !untangle(this.finish(), this.#open.fields.length)) {
        return false;
      }
    }
    for (let from = 0; from < times.length;) {
      if (times[from] > this.#binEnd) {
        this.#close();
        this.#binEnd = edgeAfter(this.grid, times[from]);
      }
      const to = firstAbove(times, this.#binEnd, from + 1, times.length);
      this.#open.add(times, values, from, to);
      this.lastTime = times[to - 1];
      from = to;
    }
    return true;
  }

  /** Closes the open run, and gives all so far. */
  finish(): Float64Array {
    this.#close();
    return this.#data.subarray(0, this.#length);
  }

  #close(): void {
    const { fields, isEmpty } = this.#open;
    if (isEmpty) return;
    if (this.#length + fields.length > this.#data.length) {
      const grown = new Float64Array(Math.ceil(1.5 * this.#length) + 16 * fields.length);
      grown.set(this.#data);
      this.#data = grown;
    }
    this.#data.set(fields, this.#length);
    this.#length += fields.length;
    this.#open.clear();
  }
}

/** One tag's runs from each part of a source, as a series. Undefined if runs interleave. */
export function joinRuns(
  parts: readonly Runs[],
  width: number,
  grid: Grid,
): { series: Series; levels?: readonly string[] } | undefined {
  const all = new Float64Array(parts.reduce((sum, { data }) => sum + data.length, 0));
  const dictionary = new Dictionary();
  let end = 0;
  for (const { data, levels } of parts) {
    all.set(data, end);
    const codes = levels?.map((level) => dictionary.code(level));
    for (let at = HELD; codes && at < data.length; at += width) {
      all[end + at] = codes[data[at]] ?? NaN;
    }
    end += data.length;
  }
  const data = untangle(all, width);
  if (!data) return undefined;
  const times = fieldOf(data, width, LAST_TIME);
  const values = fieldOf(data, width, HELD);
  const starts = Int32Array.of(0, times.length);
  return {
    series: { times, values, starts, partials: { data, width, grid } },
    ...(parts.some(({ levels }) => levels) && { levels: dictionary.levels }),
  };
}
