import { Table, type ReadSource, type ReadTable, type TableSchema } from '@hm/table';

/** Files that form one table, and its rows: all, or of a large one the first. */
export interface Export {
  paths: string[];
  sample: Table;
  schema: TableSchema;
}

/** Reads some files together. Several must come as a stream, which tells what each of them holds. */
type Open = (paths: string[]) => Promise<ReadTable | ReadSource>;

const SAMPLE_CELLS = 4e6;

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()];
}

/** Whether each file has most of the columns, as the months of one export do and two tables do not. */
function isOneTable({ parts, columns }: ReadSource): boolean {
  return parts.every(({ readings = [] }) => readings.length > 0.8 * columns.length);
}

async function firstRows(source: ReadSource): Promise<Table> {
  const chunks: Table[] = [];
  let cells = 0;
  for await (const chunk of source.chunks()) {
    chunks.push(chunk);
    if ((cells += chunk.rows * chunk.columns.length) > SAMPLE_CELLS) break;
  }
  return Table.concat(chunks);
}

/** Numbered files are read together, so that one may settle the date order of another. */
async function openSeries(paths: string[], open: Open): Promise<Export[]> {
  const data = await open(paths);
  const { schema } = data;
  if (data instanceof Table) return [{ paths, sample: data, schema }];
  if (paths.length === 1 || isOneTable(data))
    return [{ paths, sample: await firstRows(data), schema }];
  const apart: Export[] = [];
  for (const path of paths) apart.push(...(await openSeries([path], open)));
  return apart;
}

/** A table of amounts and the table of their times have the same names, and are not one table. */
function apartByTimes(alike: Export[]): Export[][] {
  const amounts = new Set(
    alike
      .flatMap(({ sample }) => sample.columns)
      .filter(({ type, values }) => type !== 'time' && !values.every(Number.isNaN))
      .map(({ name }) => name),
  );
  return groupBy(alike, ({ sample }) =>
    String(sample.columns.some(({ name, type }) => type === 'time' && amounts.has(name))),
  );
}

/** Sorts files into tables. Files with the same columns are one table. */
export async function groupExports(paths: readonly string[], open: Open): Promise<Export[]> {
  const unnumbered = (path: string): string => path.replace(/\d+(?=[^\\/]*$)/g, '0');
  const series: Export[] = [];
  for (const numbered of groupBy(paths, unnumbered)) {
    series.push(...(await openSeries(numbered, open)));
  }
  const namesOf = ({ sample }: Export): string => JSON.stringify(sample.names.toSorted());
  return groupBy(series, namesOf)
    .flatMap(apartByTimes)
    .map((alike) => ({
      paths: alike.flatMap(({ paths }) => paths),
      sample: Table.concat(alike.map(({ sample }) => sample)),
      schema: { ...alike[0].schema, columns: alike.flatMap(({ schema }) => schema.columns) },
    }));
}
