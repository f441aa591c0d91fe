import { Table, type ReadSource } from '@hm/pipeline';
import { neededSince, type Wanted } from '@hm/pipeline/internal';
import type { FileSource } from '@hm/pipeline/node';
import { diskFile, streamAll, tailOf } from '@hm/table/internal/read';
import type { ModelRun } from './model.js';

const hasFiles = (data: ReadSource): data is FileSource =>
  data.parts.every((part) => 'path' in part);

/** A stream of files without most of the rows from before a time. */
async function recent({ parts }: FileSource, column: string, since: number): Promise<ReadSource> {
  const files = await Promise.all(
    parts.map(async (part) => tailOf(await diskFile(part.path), part, column, since)),
  );
  return streamAll(files, { plans: [...parts], notes: [] }, undefined);
}

/**
 * The columns that some sensors need, as tables.
 *
 * @param wanted - For each sensor, the forecasts that it is to make. Large files are read only as far back as those need.
 */
export async function neededTables(
  runs: readonly ModelRun[],
  wanted: readonly Wanted[],
): Promise<Record<string, Table>> {
  const [{ sources, configs }] = runs;
  const entries: [string, Table][] = [];
  for (const [name, whole] of Object.entries(sources)) {
    const readers = runs.filter(({ sensor }) => name in sensor.needs.sources);
    const columns = readers.flatMap(({ sensor }) => sensor.needs.sources[name].columns);
    const time = configs[name]?.time;
    let data = whole;
    if (time !== undefined && !(data instanceof Table) && hasFiles(data)) {
      const starts = readers.map(
        (run) => neededSince(run.sensor, run.own, wanted[runs.indexOf(run)]).get(name) ?? -Infinity,
      );
      data = await recent(data, time, Math.min(...starts));
    }
    const pieces: Table[] = [];
    for await (const chunk of data instanceof Table ? [data] : data.chunks()) {
      pieces.push(new Table([...new Set(columns.flatMap((column) => chunk.find(column) ?? []))]));
    }
    entries.push([name, Table.concat(pieces)]);
  }
  return Object.fromEntries(entries);
}
