import type { Column, Source } from '@hm/table';
import { Table } from '@hm/table/internal';
import { headerOf } from '../plan.js';

/** How many cells may be held at once: 256 MB of them. */
export const BUDGET = 2 ** 25;

/** The columns to gather into one table. A chunk adds rows to it if it has the first of them. */
export type Gathering = readonly string[];

/** A chunk's arrays may be views that keep a far larger buffer alive. */
const detached = ({ values, reasons, ...rest }: Column): Column => ({
  ...rest,
  values: values.slice(),
  ...(reasons && { reasons: { ...reasons, codes: reasons.codes.slice() } }),
});

/**
 * Gives each gathering's whole table, with its index, for work that needs all of a tag's samples.
 * When too much is held, half of the gatherings are put off to another reading of the source.
 */
export async function* gather(
  source: Source,
  gatherings: readonly Gathering[],
  budget = BUDGET,
): AsyncGenerator<[number, Table]> {
  const header = headerOf(source.columns);
  const waiting = [...gatherings.keys()];
  while (waiting.length > 0) {
    const active = waiting.splice(0).map((index) => ({ index, pieces: [] as Table[] }));
    let held = 0;
    for await (const chunk of source.chunks()) {
      const byName = new Map(chunk.columns.map((column) => [column.name, column]));
      const copies = new Map<string, Column>();
      for (const { index, pieces } of active) {
        if (!byName.has(gatherings[index][0])) continue;
        const columns = gatherings[index].flatMap((name) => {
          const column = byName.get(name);
          if (column && !copies.has(name)) copies.set(name, detached(column));
          return copies.get(name) ?? [];
        });
        pieces.push(new Table(columns));
      }
      held += copies.size * chunk.rows;
      while (held > budget && active.length > 1) {
        waiting.unshift(...active.splice(active.length >> 1).map(({ index }) => index));
        const kept = new Set(active.flatMap(({ pieces }) => pieces.flatMap((t) => t.columns)));
        held = [...kept].reduce((sum, { values }) => sum + values.length, 0);
      }
    }
    for (const { index, pieces } of active) {
      yield [index, Table.concat([header.select(gatherings[index]), ...pieces.splice(0)])];
    }
  }
}
