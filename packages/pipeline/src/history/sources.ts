import { describeValue, HmError } from '@hm/core';
import { Table, type Source } from '@hm/table/internal';
import type { TableLike } from '../link/tables.js';
import type { EventPlan, SourcePlan } from '../plan/plan.js';
import { inOrder, rowsOf, withoutRepeats, type Rows } from './rows.js';

/** A sensor's data by source name: tables, or streams of chunks that can be read again. */
export type Sources = Readonly<Record<string, TableLike | Source>>;

/** Each source's rows or, if it is linked by time alone, perhaps its stream. */
export type OpenSources = ReadonlyMap<string, Rows | Source>;

export const isStream = (data: TableLike | Rows | Source): data is Source =>
  typeof (data as Partial<Source> | null)?.chunks === 'function';

export function sourceNames(sources: unknown): string[] {
  if (typeof sources === 'object' && sources !== null) return Object.keys(sources);
  throw new HmError(
    'invalid-shape',
    `The sources must be an object of tables by name, but are ${describeValue(sources)}.`,
  );
}

export function requireSource<T>(sources: Readonly<Record<string, T>>, name: string): T {
  const names = sourceNames(sources);
  if (names.includes(name)) return sources[name];
  const given = names.map(describeValue).join(', ') || 'none';
  throw new HmError(
    'missing-column',
    `The source ${describeValue(name)} is needed, but those given are ${given}. Pass the data as { ${name}: table }.`,
  );
}

/** Makes a table of what a caller gave, or of one chunk of it. */
type ReadTable = (data: TableLike) => Table;

/** A source as one table. */
export async function wholeTable(data: TableLike | Source, read: ReadTable): Promise<Table> {
  if (!isStream(data)) return read(data);
  const chunks: Table[] = [];
  for await (const chunk of data.chunks()) chunks.push(read(chunk));
  return Table.concat(chunks);
}

/** A whole table as the history takes it. A track sorts its own samples, but events and keys need the rows sorted. */
export function wholeRows(table: Table, source: SourcePlan, { clock, target }: EventPlan): Rows {
  const rows = rowsOf(table, source, clock);
  if (source.name === target.source) return withoutRepeats(inOrder(rows), target.column);
  return rows.keys ? inOrder(rows) : rows;
}

/** Opens a source. A stream stays one if it is linked by time alone. */
export async function openSource(
  data: TableLike | Source,
  source: SourcePlan,
  events: EventPlan,
  read: ReadTable,
): Promise<Rows | Source> {
  const { name, timing, key } = source;
  const isSeries = name !== events.target.source && timing.time !== undefined && key.length === 0;
  if (!isStream(data) || !isSeries) return wholeRows(await wholeTable(data, read), source, events);
  return {
    columns: data.columns,
    async *chunks() {
      for await (const chunk of data.chunks()) yield read(chunk);
    },
  };
}
