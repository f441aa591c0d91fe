import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { HmError } from '@hm/core';
import { configJsonSchema, readConfig, type SourceConfig } from '@hm/pipeline';
import { draftConfig } from '../init/draft.js';
import { findExports, type Export } from '../init/exports.js';
import { fileField, sourceName } from '../init/naming.js';
import { durationOf, type TaskFlags } from '../input/task.js';
import { requireZones } from '../input/zones.js';
import { requireWritable, writeFiles } from '../output/files.js';
import { formatJson, formatTable } from '../output/format.js';
import { say, type Terminal } from '../output/terminal.js';
import { readSettings, type ReadFlags } from '../read-flags.js';

export interface InitFlags extends TaskFlags, ReadFlags {
  target: string;
  horizon?: string;
  out: string;
  force?: boolean;
}

const SCHEMA_FILE = 'hm.config.schema.json';

function requireFree({ out, force }: InitFlags): void {
  if (!/\.json$/i.test(out) || basename(out) === SCHEMA_FILE) {
    throw new HmError(
      'invalid-option',
      `--out must be a .json file other than ${SCHEMA_FILE}, such as hm.config.json.`,
    );
  }
  if (existsSync(out) && !force) {
    throw new HmError(
      'io',
      `${out} is there already. Add --force to replace it, or choose another --out.`,
    );
  }
  requireWritable([out, join(dirname(out), SCHEMA_FILE)], []);
}

function sourceTable(sources: Record<string, SourceConfig>): string {
  const rows = Object.entries(sources).map(([name, { file = [], key = [], time = '' }]) => [
    name,
    typeof file === 'string' ? file : `${file.length} files`,
    [key].flat().join(', '),
    time,
  ]);
  return formatTable(['source', 'file', 'key', 'time'], rows, 4);
}

/** `hm init`: writes a config from what the files show, and lists what they cannot. */
export async function init(paths: string[], flags: InitFlags, terminal: Terminal): Promise<void> {
  const { out } = flags;
  requireFree(flags);
  const horizon = flags.horizon === undefined ? undefined : durationOf(flags.horizon, '--horizon');
  const settings = readSettings(flags);
  const exports = new Map<string, Export>();
  for (const found of await findExports(paths, settings, terminal)) {
    exports.set(sourceName(found.paths, new Set(exports.keys())), found);
  }
  const draft = draftConfig(
    new Map([...exports].map(([name, { sample }]) => [name, sample])),
    flags,
    horizon,
  );

  const { timeZone, ...rest } = settings;
  const read = Object.keys(rest).length > 0 ? (rest as SourceConfig['read']) : undefined;
  const fileOf = (name: string): string | string[] =>
    fileField((exports.get(name) as Export).paths, out);
  const sources = Object.fromEntries(
    [...draft.sources].flatMap(([name, { source, times }]): [string, SourceConfig][] => {
      const files = { file: fileOf(name), timesFile: times && fileOf(times) };
      return source ? [[name, { ...files, timeZone, read, ...source }]] : [];
    }),
  );
  const config = { $schema: `./${SCHEMA_FILE}`, target: draft.target, horizon, sources };
  readConfig(config);
  requireZones(config, Object.fromEntries(exports), () => 'Add --time-zone');
  await writeFiles(dirname(out), {
    [basename(out)]: formatJson(config),
    [SCHEMA_FILE]: formatJson(configJsonSchema()),
  });

  terminal.out(sourceTable(sources));
  const doubts = [...draft.sources].flatMap(([name, { doubts }]) =>
    doubts.map((doubt) => `- ${name}: ${doubt}`),
  );
  if (timeZone === undefined && Object.values(sources).some(({ time }) => time !== undefined)) {
    doubts.push(
      `- Times without a zone are read as UTC. If they are local, set each source's "timeZone".`,
    );
  }
  say(
    terminal,
    '',
    'Please confirm:',
    ...doubts,
    '',
    `Wrote ${out}. Next: hm train ${out} --out model`,
  );
}
