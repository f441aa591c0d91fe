import type { TableLike } from '../link/tables.js';
import { isBlank, type HeldRow, type RowCodec } from './held-rows.js';
import type { Change } from './history.js';
import { compareKeys, type KeyText, type Rows } from './rows.js';
import { countLeading } from './search.js';

/** What became of the rows of one call. A row that is left out changes nothing. */
export interface Added {
  /** New rows, corrections and repeats. */
  taken: number;
  /** Left out, as older than what the live sensor keeps. */
  tooLate: number;
  /** Left out, for want of a time or, in a source without times, of a key. */
  undated: number;
}

/** Of a source without times, so many rows outlast their keys' events, for keys that return, as grades do. */
const MAX_IDLE_ROWS = 256;

const compare = (a: HeldRow, b: HeldRow): number =>
  a.time === b.time ? compareKeys(a.key, b.key) : a.time - b.time;

const sharedCells = (a: HeldRow, b: HeldRow): number =>
  a.cells.filter((cell, j) => cell === b.cells[j]).length;

/** Rows of one time and key, with those that do not contradict each other joined into one. */
function distinct(rows: readonly HeldRow[]): HeldRow[] {
  const kept: HeldRow[] = [];
  for (const row of rows) {
    const same = kept.find(({ cells }) =>
      cells.every((cell, j) => isBlank(cell) || isBlank(row.cells[j]) || cell === row.cells[j]),
    );
    if (!same) kept.push(row);
    else row.cells.forEach((cell, j) => isBlank(same.cells[j]) && (same.cells[j] = cell));
  }
  return kept;
}

/** The rows that a live sensor holds of one source, in order, and what has changed since the history saw them. */
export class LiveSource {
  /** How many of the rows the history has seen. */
  #seen = 0;
  #revised: Set<string> | 'all' = 'all';
  #firstRow = -Infinity;
  #firstStamp = -Infinity;
  #keys = new Set<KeyText>();
  #hasChanged = true;

  /** @param isOwn - Whether its rows are the events, each of which depends on the others of its time. */
  constructor(
    readonly codec: RowCodec,
    private readonly isOwn: boolean,
    public rows: HeldRow[] = [],
  ) {}

  /** Takes in rows from `earliest` on. It reads them all first, so a call that throws changes nothing. */
  add(data: TableLike, earliest: number, first = (this.rows.at(-1)?.time ?? -1) + 1): Added {
    const { isDatedByKey } = this.codec;
    const given = this.codec.read(data, first);
    const dated = given.filter(({ time, key }) =>
      isDatedByKey ? key !== undefined : !Number.isNaN(time),
    );
    const rows = (isDatedByKey ? dated : dated.filter(({ time }) => time >= earliest)).sort(
      compare,
    );
    for (let from = 0, to = 1; from < rows.length; from = to++) {
      while (to < rows.length && compare(rows[from], rows[to]) === 0) to++;
      this.#merge(distinct(rows.slice(from, to)));
    }
    const taken = rows.length;
    return { taken, tooLate: dated.length - taken, undated: given.length - dated.length };
  }

  /** What has changed since this was last called, if anything. */
  takeChange(): Change | undefined {
    if (!this.#hasChanged) return undefined;
    const change: Change = {
      added: this.codec.toRows(this.rows.slice(this.#seen)),
      revised: this.#revised,
      firstRow: this.#firstRow,
      firstStamp: this.#firstStamp,
      keys: this.#keys,
      rowsFrom: (time) => this.rowsFrom(time),
    };
    this.#seen = this.rows.length;
    this.#revised = new Set();
    this.#firstRow = this.#firstStamp = Infinity;
    this.#keys = new Set();
    this.#hasChanged = false;
    return change;
  }

  rowsFrom(time: number): Rows {
    return this.codec.toRows(this.rows.slice(countLeading(this.rows, (row) => row.time < time)));
  }

  /** Drops the rows that lie wholly before `floor`. `eventTimes` gives the time of each key's latest event. */
  forget(floor: number, eventTimes: ReadonlyMap<KeyText, number>): void {
    if (this.codec.isDatedByKey) {
      for (const row of this.rows) row.usedAt = eventTimes.get(row.key) ?? row.usedAt;
      const usedAt = (row: HeldRow): number => row.usedAt ?? Infinity;
      const idle = this.rows.filter((row) => usedAt(row) < floor);
      const dropped = new Set(idle.sort((a, b) => usedAt(b) - usedAt(a)).slice(MAX_IDLE_ROWS));
      this.rows = this.rows.filter((row) => !dropped.has(row));
      [this.#revised, this.#hasChanged] = ['all', true];
    } else {
      this.rows = this.rows.filter((row) => Math.max(row.time, ...this.#stamps(row)) >= floor);
    }
    this.#seen = this.rows.length;
  }

  /** Each of these rows, which share a time and a key, corrects the held one most like it, or else is new. */
  #merge(group: readonly HeldRow[]): void {
    const { rows } = this;
    const start = countLeading(rows, (row) => compare(row, group[0]) < 0);
    let end = start;
    while (end < rows.length && compare(rows[end], group[0]) === 0) end++;
    const open = rows.slice(start, end);
    for (const row of group) {
      const held = open.sort((a, b) => sharedCells(row, b) - sharedCells(row, a)).shift();
      if (held) {
        this.#correct(held, row, start < this.#seen);
        continue;
      }
      const joinsSeen = this.isOwn && rows[this.#seen - 1]?.time === row.time;
      if (end < this.#seen || joinsSeen) this.#revised = 'all';
      rows.splice(end++, 0, { ...row, cells: Array.from(row.cells, (cell) => cell ?? NaN) });
      this.#touch(row);
    }
  }

  #correct(held: HeldRow, { cells }: HeldRow, isSeen: boolean): void {
    cells.forEach((cell, j) => {
      if (Object.is(cell, held.cells[j])) return;
      // Once for the times that it had, and once for those that it has now.
      this.#touch(held);
      held.cells[j] = cell;
      this.#touch(held);
      if (isSeen && this.#revised !== 'all') this.#revised.add(this.codec.columns[j].name);
    });
  }

  #touch(row: HeldRow): void {
    const own = this.codec.isDatedByKey ? [] : [row.time];
    this.#firstRow = Math.min(this.#firstRow, row.time);
    this.#firstStamp = Math.min(this.#firstStamp, ...own, ...this.#stamps(row));
    this.#keys.add(row.key);
    this.#hasChanged = true;
  }

  #stamps({ cells }: HeldRow): number[] {
    return this.codec.timeColumns.map((j) => cells[j] as number).filter(Number.isFinite);
  }
}
