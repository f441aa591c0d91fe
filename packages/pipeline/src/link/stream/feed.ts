import type { Column } from '../../table/column.js';
import { Dictionary } from '../../table/dictionary.js';
import type { Table } from '../../table/table.js';
import type { FilterFactory } from '../options.js';
import { arrange, type Arrangement } from '../order.js';
import { orderedSeries, type TagFilter } from '../window/series.js';
import { filterFor } from './filter.js';

/** Takes one tag's samples, a stretch in order of time a call. */
export interface Sink {
  /** The time of the last sample taken. */
  readonly lastTime: number;
  /** False if it gives up, after which it is dropped. */
  add(times: Float64Array, values: Float64Array): boolean;
}

/** Passes one tag's cells through its filter to a sink. */
export class TagFeed<To extends Sink> {
  /** Undefined once the samples have come too far out of order. */
  sink: To | undefined;
  #dictionary?: Dictionary;
  #filter?: { run?: TagFilter };

  constructor(
    sink: To,
    readonly skipReasons: boolean | undefined,
    readonly factory: FilterFactory | undefined,
  ) {
    this.sink = sink;
  }

  /** For a tag of text, what the sink's values stand for. */
  get levels(): readonly string[] | undefined {
    return this.#dictionary?.levels;
  }

  add(column: Column, stamps: Float64Array, order: Arrangement): void {
    const { sink } = this;
    if (!sink) return;
    const filter = (this.#filter ??= { run: filterFor(this.factory, column) }).run;
    const reasons = this.skipReasons ? undefined : column.reasons?.codes;
    const samples = { times: stamps, values: this.#recode(column), reasons };
    const { times, values } = orderedSeries(samples, order);
    if (times.length === 0) return;
    // A filter has state, so it cannot take stretches out of order.
    const inTurn = !filter || times[0] >= sink.lastTime;
    const cleaned = filter ? values.slice() : values;
    if (inTurn) filter?.(times, cleaned);
    if (!inTurn || !sink.add(times, cleaned)) this.sink = undefined;
  }

  /** Each chunk has levels of its own. */
  #recode({ values, levels }: Column): Float64Array {
    if (!levels) return values;
    const dictionary = (this.#dictionary ??= new Dictionary());
    const codes = levels.map((level) => dictionary.code(level));
    return values.map((code) => (code >= 0 ? codes[code] : NaN));
  }
}

/** Gives each of a chunk's columns to its feed. A chunk without the time column has no samples. */
export function feedChunk(chunk: Table, time: string, feeds: ReadonlyMap<string, TagFeed<Sink>>) {
  const times = chunk.find(time)?.values;
  if (!times) return;
  const order = arrange(times);
  for (const column of chunk.columns) feeds.get(column.name)?.add(column, times, order);
}
