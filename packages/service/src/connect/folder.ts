import { stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { HmError } from '@hm/core';
import { reasonAt, valueAt, type Table } from '@hm/pipeline';
import type { Feed, Source } from './connection.js';

/** A source's exports. */
export interface Exports {
  /** The files that are there now, in the order in which they are read. */
  list(): Promise<readonly string[]>;
  /** Reads files as one table, as training did. */
  read(paths: readonly string[]): Promise<Table>;
  /** Whether they make sense only together, as where row order is time. */
  isOneTable?: boolean;
}

/** The folder is looked at this often, since file events do not come from network drives. */
const POLL = 1000;

/** A file that has changed at each of this many looks is read all the same, without its last row. */
const PATIENCE = 5;

/** So many unchanged rows go with the changed ones, so that rows of one time and key stay together. */
const OVERLAP = 100;

/** What changes when files do, and whether they were last written a while ago. */
async function lookAt(paths: readonly string[]): Promise<{ mark: string; isOld: boolean }> {
  const all = await Promise.all(paths.map((path) => stat(path).catch(() => undefined)));
  return {
    mark: all.map((stats) => `${stats?.size ?? ''}@${stats?.mtimeMs ?? ''}`).join(),
    isOld: all.every((stats) => Date.now() - (stats?.mtimeMs ?? 0) > 60 * POLL),
  };
}

/** How many leading rows two tables share. */
function sharedRows(table: Table, earlier: Table | undefined): number {
  if (String(earlier?.names) !== String(table.names) || !earlier) return 0;
  return table.columns.reduce(
    (shared, column, j) => {
      const other = earlier.columns[j];
      const isSame = (row: number): boolean =>
        column.levels
          ? valueAt(column, row) === valueAt(other, row)
          : Object.is(column.values[row], other.values[row]) &&
            reasonAt(column, row) === reasonAt(other, row);
      let row = 0;
      while (row < shared && isSame(row)) row++;
      return row;
    },
    Math.min(table.rows, earlier.rows),
  );
}

class Watch {
  /** By file: its mark when it was read, and its latest mark with how many looks have found it changed. */
  readonly #read: Map<string, string>;
  readonly #changing = new Map<string, { mark: string; looks: number }>();
  #last?: { name: string; table: Table };

  constructor(
    private readonly exports: Exports,
    private readonly feed: Feed,
  ) {
    this.#read = new Map(JSON.parse(feed.resume ?? '[]') as [string, string][]);
  }

  /** Reads what has changed, and says whether that was all. */
  async look(): Promise<boolean> {
    const paths = await this.exports.list().catch((error: unknown) => {
      if (!(error instanceof HmError)) throw error;
      this.feed.warn(error.message);
    });
    if (!paths) return true;
    const units = new Map(this.exports.isOneTable ? [['', paths]] : paths.map((p) => [p, [p]]));
    for (const known of [this.#read, this.#changing]) {
      for (const name of known.keys()) if (!units.has(name)) known.delete(name);
    }
    let isComplete = true;
    for (const [name, files] of units) {
      const { mark, isOld } = await lookAt(files);
      if (this.#read.get(name) === mark || this.feed.signal.aborted) continue;
      const { mark: before, looks = 0 } = this.#changing.get(name) ?? {};
      const isWhole = isOld || mark === before;
      const isDue = isWhole || looks >= PATIENCE;
      this.#changing.set(name, { mark, looks: isDue ? 0 : looks + 1 });
      if (isDue) await this.#take(name, files, isWhole ? mark : undefined);
      else isComplete = false;
    }
    return isComplete;
  }

  /** @param mark - Undefined while the files are being written. */
  async #take(name: string, files: readonly string[], mark?: string): Promise<void> {
    let table: Table;
    try {
      table = await this.exports.read(files);
    } catch (error) {
      if (!(error instanceof HmError)) throw error;
      if (mark === undefined) return;
      // One bad file must not hold up the rest. It is read again once it changes, or is unlocked.
      this.feed.warn(error.message);
      if (error.code !== 'io') this.#read.set(name, mark);
      return;
    }
    if (mark === (await lookAt(files)).mark) this.#read.set(name, mark);
    else table = table.slice(0, -1);
    const earlier = this.#last?.name === name ? this.#last.table : undefined;
    const first = Math.max(0, sharedRows(table, earlier) - OVERLAP);
    await this.feed.deliver(table.slice(first), JSON.stringify([...this.#read]), first);
    this.#last = { name, table };
  }
}

/** A source that delivers the rows of each file that is new or has changed, once it has been written. */
export const watchFolder =
  (exports: Exports): Source =>
  async (feed) => {
    const watch = new Watch(exports, feed);
    feed.up();
    while (!feed.signal.aborted) {
      if (await watch.look()) feed.up();
      await sleep(POLL, undefined, { signal: feed.signal }).catch(() => undefined);
    }
  };
