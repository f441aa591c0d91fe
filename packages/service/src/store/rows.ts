import { setImmediate } from 'node:timers/promises';
import type { Table } from '@hm/pipeline';
import type { Database } from './database.js';
import type { Notes } from './notes.js';
import { tableOf, type Cell, type Group, type StoredColumn } from './table.js';

/** The time of a row in a source that only its keys date. */
export const TIMELESS = -Number.MAX_VALUE;

/** A row that has come, by column's place. Null erases a cell. */
export type Cells = Map<number, Cell | null>;

/** A page holds about this many cells, which take a few milliseconds to read. */
const PAGE_CELLS = 20_000;

function cellsOf(stored: readonly Cell[]): Cells {
  const cells: Cells = new Map();
  for (let i = 0; i < stored.length; i += 2) cells.set(stored[i] as number, stored[i + 1]);
  return cells;
}

function storedForm(cells: Cells): Cell[] {
  const stored: Cell[] = [];
  for (const [place, cell] of cells) if (cell !== null) stored.push(place, cell);
  return stored;
}

const sharedCells = (a: Cells, b: Cells): number =>
  [...a].filter(([place, cell]) => b.get(place) === cell).length;

/**
 * The live sensor's rule. Rows that come together and do not contradict each other are one. Each
 * then corrects the held row most like it, or else is new.
 */
function merge(held: Cells[], given: readonly Cells[]): Cells[] {
  const distinct: Cells[] = [];
  for (const row of given) {
    const same = distinct.find((other) =>
      [...row].every(([place, cell]) => cell === null || (other.get(place) ?? cell) === cell),
    );
    if (!same) distinct.push(row);
    else for (const [place, cell] of row) same.set(place, same.get(place) ?? cell);
  }
  const open = [...held];
  for (const row of distinct) {
    const like = open.sort((a, b) => sharedCells(row, b) - sharedCells(row, a)).shift();
    if (!like) held.push(row);
    else for (const [place, cell] of row) like.set(place, cell);
  }
  return held;
}

/** Each source's rows as they stand. A row that changes takes the next place, its `seq`. */
export class Rows {
  constructor(
    private readonly db: Database,
    private readonly notes: Notes,
  ) {}

  /** The place of the latest change. */
  get latest(): number {
    return this.db.value("SELECT seq FROM sqlite_sequence WHERE name = 'rows'") ?? 0;
  }

  /** Takes in rows that share a time and a key. */
  put(
    source: string,
    { time, key }: Pick<Group, 'time' | 'key'>,
    given: readonly Cells[],
    received: number,
  ): 'new' | 'changed' | 'same' {
    const place = [source, time, key];
    const before = this.db.value<string>(
      'SELECT cells FROM rows WHERE source = ? AND time = ? AND key = ?',
      ...place,
    );
    const held = before === undefined ? [] : (JSON.parse(before) as Cell[][]).map(cellsOf);
    const after = JSON.stringify(merge(held, given).map(storedForm));
    if (after === before) return 'same';
    this.db.run('REPLACE INTO rows VALUES (NULL, ?, ?, ?, ?, ?)', ...place, received, after);
    return before === undefined ? 'new' : 'changed';
  }

  /** The latest rows before a time, the latest first, without their cells. */
  before(
    source: string,
    count: number,
    time = Infinity,
  ): { time: number; key: string; received: number }[] {
    return this.db.all(
      'SELECT time, key, received FROM rows WHERE source = ? AND time < ? ORDER BY time DESC, key DESC LIMIT ?',
      source,
      time,
      count,
    );
  }

  /** By source, the earliest time of a row that has changed since a place. */
  changedSince(seq: number): { source: string; time: number }[] {
    return this.db.all(
      'SELECT source, min(time) AS time FROM rows NOT INDEXED WHERE seq > ? GROUP BY source',
      seq,
    );
  }

  /** In order of time, the rows from a time on that have changed since a place. */
  *pages(source: string, from = -Infinity, since = 0): Generator<Group[], void> {
    let [time, key, size] = [from, null as string | null, 64];
    for (;;) {
      const page = this.db.all<{ time: number; key: string; cells: string }>(
        `SELECT time, key, cells FROM rows
         WHERE source = ?1 AND time >= ?2 AND (time > ?2 OR ?3 IS NULL OR key > ?3) AND +seq > ?4
         ORDER BY time, key LIMIT ?5`,
        ...[source, time, key, since, size],
      );
      if (page.length === 0) return;
      const groups = page.map(({ cells, ...at }) => ({
        ...at,
        rows: JSON.parse(cells) as Cell[][],
      }));
      yield groups;
      if (page.length < size) return;
      ({ time, key } = page[size - 1]);
      const cells = groups.reduce((sum, { rows }) => sum + 1 + rows[0].length / 2, 0);
      size = Math.min(1024, Math.ceil((size * PAGE_CELLS) / cells));
    }
  }

  /** The time from which a source has about this many cells, or −∞ if it has fewer. */
  startOfLatest(source: string, cells: number): number {
    const rows = Math.floor(cells / this.#columnsOf(source).length);
    const sql = 'SELECT time FROM rows WHERE source = ? ORDER BY time DESC LIMIT 1 OFFSET ?';
    return this.db.value(sql, source, rows) ?? -Infinity;
  }

  /** A source's rows from a time on, or all if they are timeless, in chunks. Other work has its turn after each. */
  async chunks(source: string, from = -Infinity): Promise<Table[]> {
    const columns = this.#columnsOf(source);
    const chunks = [tableOf(columns, [])];
    const isTimeless = this.before(source, 1).at(0)?.time === TIMELESS;
    for (const page of this.pages(source, isTimeless ? TIMELESS : from)) {
      chunks.push(tableOf(columns, page));
      await setImmediate();
    }
    return chunks;
  }

  /** Deletes some rows that came before a moment, and says if there were any. Timeless ones stay. */
  prune(received: number): boolean {
    const oldest = 'SELECT seq FROM rows NOT INDEXED WHERE time > ? ORDER BY seq LIMIT 500';
    const sql = `DELETE FROM rows WHERE seq IN (${oldest}) AND received < ?`;
    return this.db.run(sql, TIMELESS, received) > 0;
  }

  #columnsOf(source: string): readonly StoredColumn[] {
    return this.notes.get(`layout:${source}`)?.columns ?? [];
  }
}
