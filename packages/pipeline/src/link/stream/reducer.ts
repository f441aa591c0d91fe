import type { Column, ColumnInfo } from '../../table/column.js';
import { Dictionary } from '../../table/dictionary.js';
import type { Table } from '../../table/table.js';
import type { FilterFactory } from '../options.js';
import { timeOrder } from '../order.js';
import type { Grid } from '../window/grid.js';
import { orderedSeries, type TagFilter } from '../window/series.js';
import { filterFor } from './filter.js';
import { RunBuilder, type Runs } from './runs.js';

export interface TagPlan {
  readonly column: ColumnInfo;
  /** The width of its summaries. */
  readonly width: number;
  readonly maxHold?: number;
  /** Whether a missing value with a reason is passed over, as a target's is, and so ends no hold. */
  readonly skipReasons?: boolean;
}

/** What a reduction keeps, as plain data that a worker can be sent. */
export interface ReductionPlan {
  readonly time: ColumnInfo;
  readonly grid: Grid;
  readonly tags: readonly TagPlan[];
}

/** The runs of each tag of a plan. Null for a tag whose samples came too far out of order. */
export type Reduction = (Runs | null)[];

class TagReducer {
  #builder?: RunBuilder;
  #dictionary?: Dictionary;
  #filter?: { run?: TagFilter };

  constructor(
    readonly plan: TagPlan,
    grid: Grid,
    readonly factory: FilterFactory | undefined,
  ) {
    this.#builder = new RunBuilder(grid, plan.width, plan.maxHold);
  }

  add(column: Column, stamps: Float64Array, order: Int32Array | undefined): void {
    const builder = this.#builder;
    if (!builder) return;
    const filter = (this.#filter ??= { run: filterFor(this.factory, column) }).run;
    const reasons = this.plan.skipReasons ? undefined : column.reasons?.codes;
    const samples = { times: stamps, values: this.#recode(column), reasons };
    const { times, values } = orderedSeries(samples, order);
    if (times.length === 0) return;
    // A filter has state, so unlike a summary it cannot take stretches out of order.
    const inTurn = !filter || times[0] >= builder.lastTime;
    const cleaned = filter ? values.slice() : values;
    if (inTurn) filter?.(times, cleaned);
    if (!inTurn || !builder.add(times, cleaned)) this.#builder = undefined;
  }

  finish(): Runs | null {
    if (!this.#builder) return null;
    return { data: this.#builder.finish(), levels: this.#dictionary?.levels };
  }

  /** Each chunk has levels of its own. */
  #recode({ values, levels }: Column): Float64Array {
    if (!levels) return values;
    const dictionary = (this.#dictionary ??= new Dictionary());
    const codes = levels.map((level) => dictionary.code(level));
    return values.map((code) => (code >= 0 ? codes[code] : NaN));
  }
}

/** Filters and summarises chunks as they pass, and keeps none of them. */
export class Reducer {
  readonly #time: string;
  readonly #tags: Map<string, TagReducer>;

  constructor({ time, grid, tags }: ReductionPlan, filter?: FilterFactory) {
    this.#time = time.name;
    this.#tags = new Map(tags.map((tag) => [tag.column.name, new TagReducer(tag, grid, filter)]));
  }

  /** Takes in the next chunk. One without the time column has no samples. */
  add(chunk: Table): void {
    const times = chunk.find(this.#time)?.values;
    if (!times) return;
    const order = timeOrder(times);
    for (const column of chunk.columns) this.#tags.get(column.name)?.add(column, times, order);
  }

  finish(): Reduction {
    return Array.from(this.#tags.values(), (tag) => tag.finish());
  }
}
