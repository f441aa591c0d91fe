import type { ColumnInfo } from '../../table/column.js';
import type { Table } from '../../table/table.js';
import type { FilterFactory } from '../options.js';
import type { Grid } from '../window/grid.js';
import { feedChunk, TagFeed } from './feed.js';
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

/** Filters and summarises chunks as they pass, and keeps none of them. */
export class Reducer {
  readonly #time: string;
  readonly #feeds: Map<string, TagFeed<RunBuilder>>;

  constructor({ time, grid, tags }: ReductionPlan, filter?: FilterFactory) {
    this.#time = time.name;
    this.#feeds = new Map(
      tags.map(({ column, width, maxHold, skipReasons }) => [
        column.name,
        new TagFeed(new RunBuilder(grid, width, maxHold), skipReasons, filter),
      ]),
    );
  }

  add(chunk: Table): void {
    feedChunk(chunk, this.#time, this.#feeds);
  }

  finish(): Reduction {
    return Array.from(this.#feeds.values(), ({ sink, levels }) =>
      sink ? { data: sink.finish(), levels } : null,
    );
  }
}
