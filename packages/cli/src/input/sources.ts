import { dirname } from 'node:path';
import { describeValue, HmError } from '@hm/core';
import { loadSchema, type ReadOptions, type SensorConfig } from '@hm/pipeline';
import { joinTimes, optionsApart, timesName } from '@hm/pipeline/internal';
import type { NamedFile } from '../flag-values.js';
import { counted } from '../output/format.js';
import { printBriefNotes } from '../output/notes.js';
import { showProgress } from '../output/progress.js';
import { withField } from '../output/remedy.js';
import { warn } from '../output/terminal.js';
import { readSettings, type ReadFlags } from '../read-flags.js';
import { hasQuery, requireSourceName, type ConfigFile, type SourceFiles } from './config.js';
import {
  findFiles,
  LARGE_BYTES,
  openStream,
  readWhole,
  type Data,
  type Files,
  type ReadContext,
} from './read-files.js';

/** The flags of every command that reads a sensor's sources. */
export interface SourceFlags extends ReadFlags {
  source?: NamedFile[];
  state?: string;
}

/** The files of the sources that are needed, with those of `--source` or `--state` in place of the others. */
export async function findSources(
  names: { needed: readonly string[]; known: readonly string[] },
  given: SourceFiles,
  { source: named = [], state }: SourceFlags,
  config?: ConfigFile,
): Promise<Map<string, Files>> {
  const withTimes = (sources: readonly string[]): string[] =>
    sources.flatMap((name) => (given.has(timesName(name)) ? [name, timesName(name)] : name));
  for (const [name] of named) requireSourceName(name, withTimes(names.known));
  const found = new Map<string, Files>();
  for (const name of withTimes(names.needed)) {
    const own = named.filter(([each]) => each === name).map(([, file]) => file);
    if (state !== undefined && own.length === 0) {
      if (names.needed.includes(name)) found.set(name, { paths: [], isLarge: false, state });
      continue;
    }
    const patterns = own.length > 0 ? own : (given.get(name) ?? []);
    if (patterns.length === 0 && hasQuery(config, name)) {
      found.set(name, { paths: [], isLarge: false, queryFolder: dirname(config.path) });
      continue;
    }
    if (patterns.length === 0) {
      throw new HmError(
        'invalid-option',
        `The source ${describeValue(name)} has no file. Give it with --source ${name}=FILE, or as its "file" in a config.`,
      );
    }
    found.set(name, await findFiles(patterns));
  }
  return found;
}

export const pathsOf = (files: ReadonlyMap<string, Files>): string[] =>
  [...files.values()].flatMap(({ paths }) => paths);

/** How a sensor's sources are read. */
export interface Reading extends ReadContext {
  /** Each source's `read` and `timeZone`, and what tells whether it can stay a stream. */
  sources: SensorConfig['sources'];
  /** The sources that hold a target. */
  targets: readonly string[];
  /** By source, how training read it. */
  schemas?: Readonly<Record<string, object>>;
  flags: ReadFlags;
  /** Whether advice names the fields of a config, in place of flags. */
  hasConfig: boolean;
}

/** Flags go before the config, and the config before what training saved. */
function optionsOf(name: string, { sources, schemas = {}, flags }: Reading): ReadOptions {
  const { read, timeZone } = sources?.[name] ?? {};
  const [configured, flagged] = [read as ReadOptions | undefined, readSettings(flags)];
  return {
    ...configured,
    ...(timeZone !== undefined && { timeZone }),
    ...flagged,
    ...(flagged.columns && { columns: { ...configured?.columns, ...flagged.columns } }),
    ...(Object.hasOwn(schemas, name) && { schema: loadSchema(schemas[name]) }),
  };
}

/** What a source's query gives, to be read as its file. */
async function runQuery(name: string, folder: string, reading: Reading): Promise<Files> {
  const { timeZone, schema } = optionsOf(name, reading);
  const zone = timeZone ?? (schema ? loadSchema(schema).settings.timeZone : undefined);
  const source = { ...reading.sources?.[name], timeZone: zone };
  showProgress(reading.terminal, `Querying ${name}`);
  const result = await (await import('@hm/service')).fetchQuery(name, source, folder);
  return { paths: [], isLarge: result.size > LARGE_BYTES, result };
}

/** Reads a source. A large one that is linked by time alone stays a stream. */
async function readSource(
  name: string,
  found: Files,
  timesFiles: Files | undefined,
  reading: Reading,
): Promise<Data> {
  const { state, queryFolder } = found;
  if (state !== undefined) return (await import('@hm/service')).readStoredRows(state, name);
  const { terminal } = reading;
  const { time, key } = reading.sources?.[name] ?? {};
  const options = optionsOf(name, reading);
  const files = queryFolder === undefined ? found : await runQuery(name, queryFolder, reading);
  const noted = <T extends Data>(data: T, { paths }: Files): T => {
    printBriefNotes(data.notes, paths.length === 1 ? paths[0] : name, terminal);
    return data;
  };
  if (timesFiles) {
    const { amounts, times } = optionsApart(options);
    const { table, undated } = joinTimes(
      noted(await readWhole(files, amounts, reading), files),
      noted(await readWhole(timesFiles, times, reading), timesFiles),
      key,
    );
    if (undated > 0) {
      warn(
        terminal,
        `The source ${describeValue(name)} has ${counted(undated, 'value')} without a time, which no forecast uses.`,
      );
    }
    return table;
  }
  const streams =
    files.isLarge && !reading.targets.includes(name) && time !== undefined && key === undefined;
  return noted(await (streams ? openStream : readWhole)(files, options, reading), files);
}

/** Reads sources, each with its table of times if it has one. */
export async function readSources(
  found: ReadonlyMap<string, Files>,
  reading: Reading,
): Promise<Record<string, Data>> {
  const entries: [string, Data][] = [];
  const timesNames = new Set(Array.from(found.keys(), timesName));
  for (const [name, files] of found) {
    if (timesNames.has(name)) continue;
    try {
      entries.push([name, await readSource(name, files, found.get(timesName(name)), reading)]);
    } catch (cause) {
      if (!(cause instanceof HmError) || !reading.hasConfig) throw cause;
      const message = withField(cause, `sources.${name}.read`).replace(
        /^(readTable|openSource):/,
        'read:',
      );
      throw new HmError(cause.code, `Source ${describeValue(name)}: ${message}`, { cause });
    }
  }
  return Object.fromEntries(entries);
}
