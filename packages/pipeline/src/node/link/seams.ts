import type { ColumnInfo, Table } from '@hm/table';
import { spanOf, timeOf } from '@hm/table/internal/read';

/** A stretch of time, both ends included. */
export interface Span {
  from: number;
  to: number;
}

/** What a file holds: its span of time, its columns but the time, and its number of cells. */
export interface Covered extends Span {
  names: Set<string>;
  cells: number;
}

/** Notes what a file covers, on the column that the reader matches files on: the first of times. */
export class Coverage {
  readonly covered: Covered = { from: Infinity, to: -Infinity, names: new Set(), cells: 0 };
  readonly #time: string | undefined;

  constructor(columns: readonly ColumnInfo[]) {
    this.#time = timeOf({ columns });
  }

  /** Takes in a chunk, and gives its times. */
  add(chunk: Table): Float64Array | undefined {
    const { covered } = this;
    const times = this.#time === undefined ? undefined : chunk.find(this.#time)?.values;
    const { from, to } = spanOf(times);
    [covered.from, covered.to] = [Math.min(covered.from, from), Math.max(covered.to, to)];
    for (const name of chunk.names) if (name !== this.#time) covered.names.add(name);
    covered.cells += chunk.rows * chunk.columns.length;
    return times;
  }
}

/** For each file, the stretches in which another file has some of the same columns. */
export function seamsOf(files: readonly Covered[]): Span[][] {
  return files.map((file) =>
    files
      .filter((other) => other !== file && other.from <= file.to && other.to >= file.from)
      .filter(({ names }) => [...names].some((name) => file.names.has(name)))
      .map(({ from, to }) => ({ from: Math.max(from, file.from), to: Math.min(to, file.to) })),
  );
}

/** About how many cells lie in the seams, if each file's are spread evenly over its span. */
export function cellsInSeams(files: readonly Covered[], seams: readonly Span[][]): number {
  return files.reduce((sum, { from, to, cells }, index) => {
    const length = seams[index].reduce((total, seam) => total + seam.to - seam.from + 1, 0);
    return sum + cells * Math.min(1, length / (to - from + 1));
  }, 0);
}

/** A chunk's rows that lie in any seam, if there are some, and its other rows. */
export function splitAtSeams(
  chunk: Table,
  times: Float64Array | undefined,
  seams: readonly Span[],
): { inside?: Table; outside: Table } {
  if (!times || seams.length === 0) return { outside: chunk };
  const inside: number[] = [];
  const outside: number[] = [];
  times.forEach((time, row) => {
    (seams.some(({ from, to }) => time >= from && time <= to) ? inside : outside).push(row);
  });
  if (inside.length === 0) return { outside: chunk };
  return { inside: chunk.take(inside), outside: chunk.take(outside) };
}
