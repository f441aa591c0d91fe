import { firstAbove, quantilesInPlace } from '@hm/core';
import { hasArrived } from '../cutoff.js';
import { Blocks, LONG_WINDOW } from './blocks.js';
import type { Partials, Series } from './series.js';
import { HELD, Summary, type Statistic } from './summary.js';

/** How values last between samples. */
export interface HoldRule {
  /**
   * The longest that a value stays in force. With one, `last` and `age` may reach before the window,
   * as a compressed historian needs. Without, they stay inside it, and a time-weighted mean holds
   * each value until the next sample.
   */
  readonly maxHold?: number;
  /** For `last` and `age`: 1 for the sample before the latest, 2 for the one before that. */
  readonly back?: number;
}

/** What a cursor reads of a series. */
type Items = Pick<Series, 'times' | 'values' | 'partials'> & {
  readonly arrivals?: { readonly at: Float64Array };
};

/** Moves over the windows of one series, and summarises the samples known in each. */
export class Cursor {
  readonly #summary: Summary;
  /** The current window's ends. */
  #from = NaN;
  #to = NaN;
  #cutoff = NaN;
  /** The group's first item, and the window's items. */
  #first = 0;
  #start = -1;
  #end = 0;
  /** The summary can go on from this item, for a cut-off no earlier than the one that it was made for. */
  #settled = Infinity;
  #settledAt = NaN;
  #settledFields: Float64Array | undefined;
  #blocks: Blocks | undefined;
  #scratch = new Float64Array(0);

  constructor(
    readonly series: Items,
    width: number,
    private readonly hold: HoldRule,
    private readonly stampToEnd: number,
  ) {
    this.#summary = new Summary(width, hold.maxHold ?? Infinity);
  }

  /** Goes to a window, which holds the items from `start` up to `end`. None before `first` is read. */
  moveTo(
    from: number,
    to: number,
    cutoff: number,
    first: number,
    start: number,
    end: number,
  ): void {
    this.#from = from < to ? from : to;
    this.#to = to;
    this.#cutoff = cutoff;
    this.#first = first;
    if (this.#summary.fields.length > HELD + 1) this.#summarise(start, end);
    this.#start = start;
    this.#end = end;
  }

  /** A statistic of the current window. `age` and `slope` are in the clock's units. */
  get(statistic: Statistic): number {
    if (statistic === 'median') return this.#median();
    if (statistic === 'timeWeightedMean') return this.#timeWeightedMean();
    if (statistic !== 'last' && statistic !== 'age') return this.#summary.get(statistic);
    const latest = this.#inForce();
    if (latest < 0) return NaN;
    const { times, values } = this.series;
    return statistic === 'last' ? values[latest] : this.#cutoff - times[latest] - this.stampToEnd;
  }

  /** The latest known item up to the window's end, or one further `back`, if it is in force; else −1. */
  #inForce(): number {
    const { times, values } = this.series;
    const { maxHold, back = 0 } = this.hold;
    const latest = this.#knownBefore(this.#end, back);
    if (latest < 0 || Number.isNaN(values[latest])) return -1;
    const lasts =
      maxHold === undefined ? times[latest] > this.#from : this.#to - times[latest] <= maxHold;
    return lasts ? latest : -1;
  }

  #timeWeightedMean(): number {
    const { times, values } = this.series;
    const before = this.#knownBefore(this.#start, 0);
    return before < 0
      ? this.#summary.timeWeightedMean(this.#from, this.#to, NaN, NaN)
      : this.#summary.timeWeightedMean(this.#from, this.#to, times[before], values[before]);
  }

  #median(): number {
    const { values } = this.series;
    const length = this.#end - this.#start;
    if (this.#scratch.length < length) this.#scratch = new Float64Array(2 * length);
    const scratch = this.#scratch;
    let count = 0;
    for (let item = this.#start; item < this.#end; item++) {
      if (!Number.isNaN(values[item]) && this.#isKnown(item)) scratch[count++] = values[item];
    }
    return quantilesInPlace(scratch.subarray(0, count), [0.5])[0];
  }

  #isKnown(item: number): boolean {
    const { arrivals } = this.series;
    return !arrivals || hasArrived(arrivals.at[item], this.#cutoff);
  }

  #knownBefore(end: number, back: number): number {
    if (!this.series.arrivals) return end - back > this.#first ? end - back - 1 : -1;
    for (let item = end - 1; item >= this.#first; item--) {
      if (this.#isKnown(item) && back-- === 0) return item;
    }
    return -1;
  }

  #summarise(start: number, end: number): void {
    const { times, values, arrivals, partials } = this.series;
    const summary = this.#summary;
    if (end - start > LONG_WINDOW && this.#from > -Infinity && !arrivals && !partials) {
      summary.clear();
      (this.#blocks ??= new Blocks(this.series)).addTo(summary, start, end);
      this.#settled = Infinity;
      return;
    }
    // A window that only grows goes on from the last one, so "all so far" takes linear time.
    const grows = start === this.#start && end >= this.#settled && this.#cutoff >= this.#settledAt;
    if (!grows) summary.clear();
    else if (this.#settledFields) summary.fields.set(this.#settledFields);
    const item = grows ? this.#settled : start;
    this.#settled = end;
    this.#settledAt = this.#cutoff;
    if (partials) this.#addPartials(partials, item, end);
    else if (arrivals) this.#addArrived(item, end);
    else summary.add(times, values, item, end);
  }

  #addPartials({ blocks, firsts, width }: Partials, item: number, end: number): void {
    for (let block = firstAbove(firsts, item, 0, firsts.length) - 1; item < end; item++) {
      if (block + 1 < firsts.length && item === firsts[block + 1]) block++;
      this.#summary.merge(blocks[block], (item - firsts[block]) * width);
    }
  }

  /** Adds the stretches of items that have come in. Only the first is settled. */
  #addArrived(from: number, end: number): void {
    const { times, values } = this.series;
    const summary = this.#summary;
    for (let item = from, next = from; item <= end; item = ++next) {
      while (next < end && this.#isKnown(next)) next++;
      summary.add(times, values, item, next);
      if (item > from) continue;
      this.#settled = next;
      (this.#settledFields ??= summary.fields.slice()).set(summary.fields);
    }
  }
}
