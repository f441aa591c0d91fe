import { HmError } from '@hm/core';
import {
  parseSource,
  parseTable,
  type ReadNote,
  type ReadSettings,
  type SensorConfig,
  type SourceConfig,
  type Table,
} from '@hm/pipeline';
import { groupExports, joinTimes, requireZones, sourceName } from '@hm/pipeline/internal';
import type { Choices } from '../protocol.js';

/** Some tables to draft a config from, and the way to read all that it names. */
export interface Dataset {
  /** Of several large files, a table holds only the first rows. */
  tables: Map<string, Table>;
  reading: ReadSettings;
  notes: readonly ReadNote[];
  fileOf: (table: string) => SourceConfig['file'];
  load(config: SensorConfig): Promise<Record<string, Table>>;
}

const MOST_MEGABYTES = 200;

const isNumber = (text: string): boolean => Number.isFinite(Number(text));

/** Commas and semicolons part codes. Spaces part only numbers, since a status such as `Calc Failed` has them. */
function codesIn(text: string): (number | string)[] {
  return text
    .replaceAll('−', '-')
    .split(/[,;]/)
    .flatMap<number | string>((part) => {
      const words = part.match(/\S+/g) ?? [];
      return words.every(isNumber) ? words.map(Number) : part.trim();
    });
}

function settingsOf(typed: Choices['reading']): ReadSettings {
  const given = Object.entries(typed).filter(([, text]) => text);
  return Object.fromEntries(
    given.map(([option, text]) => [option, option === 'missing' ? codesIn(text) : text]),
  );
}

export async function readFiles(files: File[], typed: Choices['reading']): Promise<Dataset> {
  if (files.reduce((sum, { size }) => sum + size, 0) > MOST_MEGABYTES * 1e6) {
    throw new HmError(
      'limit-exceeded',
      `Over ${MOST_MEGABYTES} MB is too much for a page. The hm command takes files of any size.`,
    );
  }
  const reading = settingsOf(typed);
  const named = (names: SourceConfig['file']): File[] =>
    [names].flat().flatMap((name) => files.filter((file) => file.name === name));
  const notes = new Map<string, ReadNote>();
  const found = await groupExports(
    [...new Set(files.map(({ name }) => name))].sort(
      new Intl.Collator('en', { numeric: true }).compare,
    ),
    async (names) => {
      const data = await (names.length === 1 ? parseTable : parseSource)(named(names), reading);
      for (const note of data.notes) notes.set(note.message, note);
      return data;
    },
  );
  const tables = new Map<string, Table>();
  const paths = new Map<string, SourceConfig['file']>();
  for (const each of found) {
    const name = sourceName(each.paths, new Set(tables.keys()));
    tables.set(name, each.sample);
    paths.set(name, each.paths.length === 1 ? each.paths[0] : each.paths);
  }

  async function readSource({ file, timesFile, key }: SourceConfig) {
    const table = await parseTable(named(file), reading);
    if (timesFile === undefined) return table;
    return joinTimes(table, await parseTable(named(timesFile), reading), key).table;
  }
  return {
    tables,
    reading,
    notes: [...notes.values()],
    fileOf: (name) => paths.get(name),
    async load(config) {
      const read = Object.entries(config.sources ?? {}).map(
        async ([name, source]) => [name, await readSource(source)] as const,
      );
      const sources = Object.fromEntries(await Promise.all(read));
      requireZones(config, sources, () => 'Set timeZone');
      return sources;
    },
  };
}
