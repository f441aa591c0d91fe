import { firstAboveNear } from '@hm/core';
import { Dictionary } from '@hm/table/internal';
import { timeOrder } from '../order.js';
import { edgeAfter, type Grid } from '../window/grid.js';
import type { Series } from '../window/series.js';
import { FIRST_TIME, HELD, LAST_TIME, Summary } from '../window/summary.js';

/** The summaries of one tag's runs, one after another. A run is samples in order within one bin. */
export interface Runs {
  readonly blocks: readonly Float64Array[];
  readonly levels?: readonly string[];
}

/** One field of every run. */
function fieldOf(blocks: readonly Float64Array[], width: number, field: number): Float64Array {
  const values = new Float64Array(blocks.reduce((sum, { length }) => sum + length / width, 0));
  let run = 0;
  for (const block of blocks) {
    for (let at = field; at < block.length; at += width) values[run++] = block[at];
  }
  return values;
}

/**
 * The runs in order of time, or undefined if two of them interleave. Runs may meet at one instant
 * only if they came in that order, because the last of equal times counts.
 */
function untangle(blocks: Float64Array[], width: number): Float64Array[] | undefined {
  const firstTimes = fieldOf(blocks, width, FIRST_TIME);
  const lastTimes = fieldOf(blocks, width, LAST_TIME);
  const order = timeOrder(firstTimes);
  for (let i = 1; i < firstTimes.length; i++) {
    const before = order ? order[i - 1] : i - 1;
    const run = order ? order[i] : i;
    const gap = firstTimes[run] - lastTimes[before];
    if (gap < 0 || (gap === 0 && run < before)) return undefined;
  }
  if (!order) return blocks;
  const sorted = new Float64Array(order.length * width);
  for (let field = 0; field < width; field++) {
    const values = fieldOf(blocks, width, field);
    for (let i = 0; i < order.length; i++) sorted[i * width + field] = values[order[i]];
  }
  return [sorted];
}

/** Turns one tag's samples into runs, a stretch at a time. The stretches may come in any order. */
export class RunBuilder {
  lastTime = -Infinity;
  readonly #open: Summary;
  #binEnd = -Infinity;
  /** Full blocks stay where they are, since to grow one array would leave twice its size as garbage. */
  readonly #full: Float64Array[] = [];
  #block = new Float64Array(0);
  #length = 0;
  #runs = 0;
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
      const to = firstAboveNear(times, this.#binEnd, from + 1, times.length, from + 1);
      this.#open.add(times, values, from, to);
      this.lastTime = times[to - 1];
      from = to;
    }
    return true;
  }

  /** Closes the open run, and gives all so far. */
  finish(): Float64Array[] {
    this.#close();
    return this.#length > 0 ? [...this.#full, this.#block.slice(0, this.#length)] : [];
  }

  #close(): void {
    const { fields, isEmpty } = this.#open;
    if (isEmpty) return;
    if (this.#length === this.#block.length) {
      if (this.#length > 0) this.#full.push(this.#block);
      this.#block = new Float64Array((32 + (this.#runs >> 1)) * fields.length);
      this.#length = 0;
    }
    for (let field = 0; field < fields.length; field++) this.#block[this.#length++] = fields[field];
    this.#runs++;
    this.#open.clear();
  }
}

/** One tag's runs from each part of a source, as a series. Undefined if runs interleave. */
export function joinRuns(
  parts: readonly Runs[],
  width: number,
  grid: Grid,
): { series: Series; levels?: readonly string[] } | undefined {
  const dictionary = new Dictionary();
  const recoded = parts.flatMap(({ blocks: own, levels }) => {
    const codes = levels?.map((level) => dictionary.code(level));
    if (!codes) return own;
    return own.map((block) =>
      block.map((cell, at) => (at % width === HELD ? (codes[cell] ?? NaN) : cell)),
    );
  });
  const blocks = untangle(recoded, width);
  if (!blocks) return undefined;
  const firsts = new Float64Array(blocks.length);
  for (let i = 1; i < blocks.length; i++) firsts[i] = firsts[i - 1] + blocks[i - 1].length / width;
  const times = fieldOf(blocks, width, LAST_TIME);
  const values = fieldOf(blocks, width, HELD);
  const starts = Int32Array.of(0, times.length);
  return {
    series: { times, values, starts, partials: { blocks, firsts, width, grid } },
    ...(parts.some(({ levels }) => levels) && { levels: dictionary.levels }),
  };
}
