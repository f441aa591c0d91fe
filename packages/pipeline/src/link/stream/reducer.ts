import type { ColumnInfo, Table } from '@hm/table';
import type { FilterFactory } from '../options.js';
import { arrange } from '../order.js';
import type { Grid } from '../window/grid.js';
import type { Windows } from '../window/windows.js';
import { TagFeed } from './feed.js';
import { BUDGET } from './gather.js';
import { MedianSweep, queueOf, type PartMedians, type Queue } from './medians.js';
import { RunBuilder, type Runs } from './runs.js';

export interface TagPlan {
  readonly column: ColumnInfo;
  /** The width of its summaries. */
  readonly width: number;
  readonly maxHold?: number;
  /** Whether a missing value with a reason is passed over, as a target's is, and so ends no hold. */
  readonly skipReasons?: boolean;
  /** Summaries do not give medians, so these windows' are taken from the samples as they pass. */
  readonly medians?: readonly Windows[];
}

/** What a reduction keeps, as plain data that a worker can be sent. */
export interface ReductionPlan {
  readonly time: ColumnInfo;
  readonly grid: Grid;
  readonly tags: readonly TagPlan[];
}

/** The runs of each tag of a plan. Null for a tag whose samples came too far out of order. */
export type Reduction = ((Runs & { medians?: PartMedians }) | null)[];

/** Filters and summarises chunks as they pass, and keeps none of them. */
export class Reducer {
  readonly #time: string;
  readonly #feeds: Map<string, TagFeed>;

  constructor({ time, grid, tags }: ReductionPlan, filter?: FilterFactory) {
    this.#time = time.name;
    const lists = new Set(tags.flatMap(({ medians = [] }) => medians));
    const queues = new Map(Array.from(lists, (windows) => [windows, queueOf(windows)]));
    const room = BUDGET / 2 / tags.filter(({ medians }) => medians).length;
    this.#feeds = new Map(
      tags.map(({ column, width, maxHold, skipReasons, medians }) => {
        const own = medians?.map((windows) => queues.get(windows) as Queue);
        const runs = new RunBuilder(grid, width, maxHold);
        const sweep = own && new MedianSweep(own, room);
        return [column.name, new TagFeed(runs, sweep, skipReasons, filter)];
      }),
    );
  }

  /** A chunk without the time column has no samples. */
  add(chunk: Table): void {
    const times = chunk.find(this.#time)?.values;
    if (!times) return;
    const order = arrange(times);
    for (const column of chunk.columns) this.#feeds.get(column.name)?.add(column, times, order);
  }

  finish(): Reduction {
    return Array.from(this.#feeds.values(), ({ runs, medians, levels }) =>
      runs ? { blocks: runs.finish(), levels, medians: medians?.finish() } : null,
    );
  }
}
