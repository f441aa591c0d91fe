import { isIdentifierName, isTimeName } from '../../cells/names.js';
import { textOf, type RawRow } from '../../formats/records.js';
import type { Body } from '../../frame/body.js';
import type { Frame } from '../../frame/frame.js';
import type { Look } from '../../frame/sample.js';
import { roleOf, type Role } from './names.js';

/** A column, in some rows of a file. */
export interface Sampled {
  position: number;
  name: string;
  look: Look;
  /** What its name suggests. */
  hint: Role | 'time' | 'id' | undefined;
  texts: string[];
  /** The number of different texts. */
  levels: number;
}

/** Enough of a tag's rows to show its times, and enough rows in all to show a hundred tags. */
const [RUN_ROWS, MAX_ROWS] = [200, 20_000];

export function sampleColumns({ headings, looks }: Frame, rows: readonly RawRow[]): Sampled[] {
  return headings.flatMap((heading, position) => {
    if (!heading) return [];
    const { name, isUnnamed } = heading;
    const texts = rows.map((row) => textOf(row[position]));
    const isId = isUnnamed || isIdentifierName(name);
    const hint = roleOf(name) ?? (isTimeName(name) ? 'time' : isId ? 'id' : undefined);
    return { position, name, look: looks[position], hint, texts, levels: new Set(texts).size };
  });
}

/** The number of different rows, going by these columns alone. */
export const distinct = (...columns: Sampled[]): number =>
  new Set(columns[0].texts.map((_, i) => columns.map(({ texts }) => texts[i]).join('\0'))).size;

/** Whether rows that agree in the columns `by` agree in this one too. */
export const follows = (column: Sampled, by: readonly Sampled[]): boolean =>
  distinct(...by, column) === distinct(...by);

/**
 * The first rows under each later value of columns that are constant at the top of a file. One that
 * is sorted by tag shows its second tag only after all the rows of its first.
 */
export async function laterRows(
  constant: readonly Sampled[],
  file: AsyncIterable<[Frame, Body]>,
): Promise<RawRow[]> {
  const rows: RawRow[] = [];
  const unchanged = new Set(constant);
  let key = constant.map(({ texts }) => texts[0]).join('\0');
  const counts = new Map([[key, RUN_ROWS]]);
  let last: RawRow = [];
  for await (const [, body] of file) {
    for (const row of body.rows) {
      if (constant.some(({ position }) => row[position] !== last[position])) {
        [last, key] = [row, constant.map(({ position }) => textOf(row[position])).join('\0')];
        for (const column of unchanged)
          if (textOf(row[column.position]) !== column.texts[0]) unchanged.delete(column);
      }
      const count = (counts.get(key) ?? 0) + 1;
      if (count > RUN_ROWS) continue;
      counts.set(key, count);
      if (rows.push(row) === MAX_ROWS || (unchanged.size === 0 && count === RUN_ROWS)) return rows;
    }
  }
  return rows;
}
