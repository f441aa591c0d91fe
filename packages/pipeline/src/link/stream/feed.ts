import type { Column } from '@hm/table';
import { Dictionary, recode } from '@hm/table/internal';
import type { FilterFactory } from '../options.js';
import type { Arrangement } from '../order.js';
import { orderedSeries, type TagFilter } from '../window/series.js';
import { filterFor } from './filter.js';
import type { MedianSweep } from './medians.js';
import type { RunBuilder } from './runs.js';

/** Passes one tag's cells through its filter to its runs and its medians. */
export class TagFeed {
  #dictionary?: Dictionary;
  #filter?: { run?: TagFilter };

  /** `runs` and `medians` are dropped when they give up, as samples out of order make them. */
  constructor(
    public runs: RunBuilder | undefined,
    public medians: MedianSweep | undefined,
    readonly skipReasons: boolean | undefined,
    readonly factory: FilterFactory | undefined,
  ) {}

  /** For a tag of text, what the values of its runs stand for. */
  get levels(): readonly string[] | undefined {
    return this.#dictionary?.levels;
  }

  add(column: Column, stamps: Float64Array, order: Arrangement): void {
    const { runs } = this;
    if (!runs) return;
    const filter = (this.#filter ??= { run: filterFor(this.factory, column) }).run;
    const reasons = this.skipReasons ? undefined : column.reasons?.codes;
    const samples = { times: stamps, values: this.#recode(column), reasons };
    const { times, values } = orderedSeries(samples, order);
    if (times.length === 0) return;
    // A filter has state, so it cannot take stretches out of order.
    const inTurn = !filter || times[0] >= runs.lastTime;
    const cleaned = filter ? values.slice() : values;
    if (inTurn) filter?.(times, cleaned);
    if (!inTurn || !runs.add(times, cleaned)) this.runs = undefined;
    if (!this.runs || !this.medians?.add(times, cleaned)) this.medians = undefined;
  }

  /** Each chunk has levels of its own. */
  #recode({ values, levels }: Column): Float64Array {
    if (!levels) return values;
    const dictionary = (this.#dictionary ??= new Dictionary());
    const codes = levels.map((level) => dictionary.code(level));
    return recode(values, codes);
  }
}
