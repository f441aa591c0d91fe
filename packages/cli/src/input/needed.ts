import { Table } from '@hm/pipeline';
import type { ModelRun } from './model.js';

/** The columns that some sensors need, as tables. */
export async function neededTables(runs: readonly ModelRun[]): Promise<Record<string, Table>> {
  const needs = runs.flatMap(({ sensor }) => Object.entries(sensor.needs.sources));
  const entries: [string, Table][] = [];
  for (const [name, data] of Object.entries(runs[0].sources)) {
    const columns = needs.flatMap(([source, { columns }]) => (source === name ? columns : []));
    const pieces: Table[] = [];
    for await (const chunk of data instanceof Table ? [data] : data.chunks()) {
      pieces.push(new Table([...new Set(columns.flatMap((column) => chunk.find(column) ?? []))]));
    }
    entries.push([name, Table.concat(pieces)]);
  }
  return Object.fromEntries(entries);
}
