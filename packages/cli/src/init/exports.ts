import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { HmError } from '@hm/core';
import { Table, type ReadSettings, type TableSchema } from '@hm/pipeline';
import { listFiles, type FileSource } from '@hm/pipeline/node';
import { findFiles, openStream, readWhole } from '../input/read-files.js';
import { isFolder } from '../input/text.js';
import { ioError } from '../io-error.js';
import { note, type Terminal } from '../output/terminal.js';

/** Files that form one table, and its rows: all, or of a large one the first. */
export interface Export {
  paths: string[];
  sample: Table;
  schema: TableSchema;
}

const DATA_FILE = /\.((csv|tsv|txt|jsonl|ndjson)(\.gz)?|xlsx|parquet)$/i;
const SAMPLE_CELLS = 4e6;

/** The data files in a folder and below it, but not hidden ones or Excel's locks. */
async function filesIn(folder: string): Promise<string[]> {
  const names = await readdir(folder, { recursive: true }).catch((error: unknown) => {
    throw ioError(`read ${folder}`, error);
  });
  return names
    .filter((name) => DATA_FILE.test(name) && !/(^|[\\/])(\.|~\$)/.test(name))
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((name) => join(folder, name));
}

async function expand(args: readonly string[], terminal: Terminal): Promise<string[]> {
  const paths = new Set<string>();
  for (const arg of args) {
    for (const path of (await isFolder(arg)) ? await filesIn(arg) : await listFiles(arg)) {
      if (/\.json$/i.test(path))
        note(terminal, `${path} is left out: a .json file is not taken for data.`);
      else paths.add(join(path));
    }
  }
  if (paths.size === 0) throw new HmError('io', `There is no data file in ${args.join(', ')}.`);
  return [...paths];
}

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()];
}

/** Whether each file has most of the columns, as the months of one export do and two tables do not. */
function isOneTable({ parts, columns }: FileSource): boolean {
  return parts.every(({ readings = [] }) => readings.length > 0.8 * columns.length);
}

async function firstRows(source: FileSource): Promise<Table> {
  const chunks: Table[] = [];
  let cells = 0;
  for await (const chunk of source.chunks()) {
    chunks.push(chunk);
    if ((cells += chunk.rows * chunk.columns.length) > SAMPLE_CELLS) break;
  }
  return Table.concat(chunks);
}

/** Numbered files are read together, so that one may settle the date order of another. */
async function openSeries(
  paths: string[],
  settings: ReadSettings,
  terminal: Terminal,
): Promise<Export[]> {
  const files = await findFiles(paths);
  if (paths.length === 1 && !files.isLarge) {
    const sample = await readWhole(files, settings, { terminal });
    return [{ paths, sample, schema: sample.schema }];
  }
  const source = await openStream(files, settings, { terminal });
  if (paths.length === 1 || isOneTable(source))
    return [{ paths, sample: await firstRows(source), schema: source.schema }];
  const apart: Export[] = [];
  for (const path of paths) apart.push(...(await openSeries([path], settings, terminal)));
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

/** Sorts files, folders and patterns into tables. Files with the same columns are one table. */
export async function findExports(
  args: readonly string[],
  settings: ReadSettings,
  terminal: Terminal,
): Promise<Export[]> {
  const unnumbered = (path: string): string =>
    join(dirname(path), basename(path).replace(/\d+/g, '0'));
  const series: Export[] = [];
  for (const paths of groupBy(await expand(args, terminal), unnumbered)) {
    series.push(...(await openSeries(paths, settings, terminal)));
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
