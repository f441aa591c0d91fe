import type { Column } from '../../table/column.js';
import { Table } from '../../table/table.js';
import type { Notes } from '../notes.js';

/** A file of a source, as far as overlaps go. */
export interface Export {
  name: string;
  chunks(): AsyncIterable<Table> | Iterable<Table>;
}

/** A file that has been read. */
interface Covered extends Export {
  from: number;
  to: number;
  names: Set<string>;
}

/** How many times each row of an earlier file occurs, for its rows from a time on. */
interface Index {
  from: number;
  counts: Map<number, number>;
}

/** The first and last of some times. Without any, it runs from Infinity to −Infinity. */
export function spanOf(times: Float64Array | undefined): { from: number; to: number } {
  let from = Infinity;
  let to = -Infinity;
  for (let i = 0; times && i < times.length; i++) {
    if (times[i] < from) from = times[i];
    if (times[i] > to) to = times[i];
  }
  return { from, to };
}

function textHash(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++)
    hash = (hash * 131 + text.charCodeAt(i)) % 35_184_372_088_777;
  return hash;
}

function mix(hash: number, word: number, factor: number): number {
  const mixed = Math.imul(hash ^ word, factor);
  return mixed ^ (mixed >>> 15);
}

/** 53 bits for each of `rows`, from the names and values of its cells, in any order of columns. */
function fingerprints(columns: readonly Column[], rows: readonly number[]): number[] {
  const [high, low] = [new Uint32Array(rows.length), new Uint32Array(rows.length)];
  const cell = new Float64Array(1);
  const words = new Int32Array(cell.buffer);
  for (const { name, values, levels } of columns) {
    const seed = textHash(name) | 0;
    rows.forEach((row, i) => {
      if (Number.isNaN(values[row])) return;
      cell[0] = levels ? textHash(levels[values[row]]) : values[row] + 0;
      high[i] += mix(mix(mix(seed, words[0], 0x85ebca6b), words[1], 0xc2b2ae35), 0, 0x27d4eb2f);
      low[i] += mix(mix(mix(~seed, words[1], 0x9e3779b1), words[0], 0x165667b1), 0, 0x2c1b3c6d);
    });
  }
  return rows.map((_, i) => (high[i] >>> 11) * 2 ** 32 + low[i]);
}

function rowsBetween(times: Float64Array, from: number, to: number): number[] {
  const rows: number[] = [];
  for (let i = 0; i < times.length; i++) if (times[i] >= from && times[i] <= to) rows.push(i);
  return rows;
}

/** A chunk without the `repeated` rows. Where it has columns that the earlier file lacks, those stay. */
function without(
  chunk: Table,
  repeated: ReadonlySet<number>,
  shared: readonly Column[],
  time: string,
): Table {
  const all = Array.from({ length: chunk.rows }, (_, row) => row);
  if (shared.length === chunk.columns.length)
    return chunk.take(all.filter((row) => !repeated.has(row)));
  const values = new Table(shared.filter(({ name }) => name !== time));
  return chunk.with(values.take(all.map((row) => (repeated.has(row) ? -1 : row))).columns);
}

/**
 * Reads exports one after another, leaving out the rows that an earlier one had: the same time and
 * the same values. An earlier file is read again only if a later one reaches into its span of time.
 */
export class Overlaps {
  readonly #covered: Covered[] = [];

  constructor(private readonly time: string | undefined) {}

  /** The chunks of the next file. `isWide` says whether each of them has all of its columns. */
  async *fresh(file: Export, isWide: () => boolean, notes: Notes): AsyncGenerator<Table> {
    const covered: Covered = { ...file, from: Infinity, to: -Infinity, names: new Set() };
    const indexes = new Map<Covered, Index>();
    for await (let chunk of file.chunks()) {
      const times = this.time === undefined ? undefined : chunk.find(this.time)?.values;
      const { from, to } = spanOf(times);
      for (const name of chunk.names) covered.names.add(name);
      [covered.from, covered.to] = [Math.min(covered.from, from), Math.max(covered.to, to)];
      for (const earlier of this.#covered) {
        const shared =
          from <= earlier.to && to >= earlier.from
            ? chunk.columns.filter(({ name }) => earlier.names.has(name))
            : [];
        if (shared.length < 2) continue;
        let index = indexes.get(earlier);
        if (!index || from < index.from) {
          const names = isWide() ? new Set(chunk.names) : earlier.names;
          // Rows out of order would send us back again and again, so each return doubles the span.
          const start = index ? from - (earlier.to - from) : from;
          indexes.set(earlier, (index = await this.#index(earlier, start, names, index)));
        }
        chunk = this.#drop(chunk, shared, earlier, index, notes);
      }
      yield chunk;
    }
    this.#covered.push(covered);
  }

  async #index(
    earlier: Covered,
    from: number,
    names: ReadonlySet<string>,
    known: Index | undefined,
  ): Promise<Index> {
    const counts = known?.counts ?? new Map<number, number>();
    const to = known ? known.from - 0.5 : Infinity;
    for await (const chunk of earlier.chunks()) {
      const rows = rowsBetween(chunk.column(this.time as string).values, from, to);
      for (const print of fingerprints(
        chunk.columns.filter(({ name }) => names.has(name)),
        rows,
      )) {
        counts.set(print, (counts.get(print) ?? 0) + 1);
      }
    }
    return { from, counts };
  }

  #drop(
    chunk: Table,
    shared: readonly Column[],
    earlier: Covered,
    { counts }: Index,
    notes: Notes,
  ): Table {
    const time = this.time as string;
    const rows = rowsBetween(chunk.column(time).values, earlier.from, earlier.to);
    const repeated = new Set<number>();
    fingerprints(shared, rows).forEach((print, i) => {
      const count = counts.get(print);
      if (!count) return;
      counts.set(print, count - 1);
      repeated.add(rows[i]);
    });
    notes.addCount('skipped-row', `also in ${earlier.name}; kept once.`, repeated.size);
    notes.addCount(
      'doubtful',
      `within the time span of ${earlier.name}, but not in that file; kept.`,
      rows.length - repeated.size,
    );
    return repeated.size > 0 ? without(chunk, repeated, shared, time) : chunk;
  }
}
