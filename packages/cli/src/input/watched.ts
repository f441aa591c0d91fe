import type { Sensor, Table } from '@hm/pipeline';
import { timesName } from '@hm/pipeline/internal';
import { listFiles } from '@hm/pipeline/node';
import type { Exports } from '@hm/service';
import type { Terminal } from '../output/terminal.js';
import type { ConfigFile } from './config.js';
import { findFiles } from './read-files.js';
import { readSources, type Reading } from './sources.js';

const SILENT: Terminal = { out: () => undefined, err: () => undefined };

/** By source, the files that a service is to watch, read as training read them. */
export function watchedFiles(
  { config, files }: ConfigFile,
  sensor: Sensor,
  { flags, terminal }: Pick<Reading, 'flags' | 'terminal'>,
): Record<string, Exports> {
  const { schemas } = sensor.toJSON();
  const watched = Object.keys(config.sources ?? {}).flatMap((name) => {
    const [patterns = [], times] = [files.get(name), files.get(timesName(name))];
    if (patterns.length === 0) return [];
    const isOneTable = times !== undefined || sensor.target.clock === 'row';
    let noted = '';
    const read = async (paths: readonly string[]): Promise<Table> => {
      const found = new Map([[name, await findFiles(isOneTable ? patterns : paths)]]);
      if (times) found.set(timesName(name), await findFiles(times));
      // A file that grows is read again and again, and its notes are told once.
      const told = noted === paths[0] ? SILENT : { out: terminal.out, err: terminal.err };
      noted = paths[0];
      const reading = { sources: config.sources, targets: [name], schemas, flags, hasConfig: true };
      return (await readSources(found, { ...reading, terminal: told }))[name] as Table;
    };
    const list = () => listFiles([...patterns, ...(times ?? [])]);
    return [[name, { list, read, isOneTable }] as const];
  });
  return Object.fromEntries(watched);
}
