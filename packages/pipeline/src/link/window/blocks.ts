import { firstFrom } from '@hm/core';
import type { Series } from './series.js';
import { Summary } from './summary.js';

/** A window of more samples than this is put together from blocks. */
export const LONG_WINDOW = 1024;
/** Merging a block takes about as long as adding this many samples. */
const MERGE_COST = 16;

interface Block {
  /** The item after its last. */
  readonly end: number;
  readonly fields: Float64Array;
}

/**
 * Summaries of stretches of a series, which long windows share. They are cut at multiples of a
 * length of time that the window's own samples decide, so no other sample changes a bit.
 */
export class Blocks {
  /** By length of time, and by first item. */
  readonly #made = new Map<number, Map<number, Block>>();

  constructor(private readonly series: Pick<Series, 'times' | 'values'>) {}

  /** Adds the items from `start` up to `end`, which are of one group. */
  addTo(summary: Summary, start: number, end: number): void {
    const { times, values } = this.series;
    const span = times[end - 1] - times[start];
    const length = 2 ** Math.round(Math.log2(span * Math.sqrt(MERGE_COST / (end - start))));
    const made = this.#made.get(length) ?? new Map<number, Block>();
    this.#made.set(length, made);
    const endOf = (item: number): number =>
      firstFrom(times, (Math.floor(times[item] / length) + 1) * length, item + 1, end);
    let item = span > 0 ? endOf(start) : end;
    summary.add(times, values, start, item);
    while (item < end) {
      let block = made.get(item);
      if (!block) {
        const next = endOf(item);
        if (next === end) break;
        const part = new Summary(summary.fields.length, summary.maxHold);
        part.add(times, values, item, next);
        made.set(item, (block = { end: next, fields: part.fields }));
      }
      if (block.end >= end) break;
      summary.merge(block.fields, 0);
      item = block.end;
    }
    summary.add(times, values, item, end);
  }
}
