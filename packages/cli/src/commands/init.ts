import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { HmError } from '@hm/core';
import { configJsonSchema, readConfig, type SourceConfig } from '@hm/pipeline';
import { draftConfig, requireZones, sourceName, type Export } from '@hm/pipeline/internal';
import { findExports } from '../init/exports.js';
import { fileField } from '../init/file-field.js';
import { durationOf, type TaskFlags } from '../input/task.js';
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
  const [delay, horizon] = (['delay', 'horizon'] as const).map((name) => {
    const text = flags[name];
    return text === undefined ? undefined : durationOf(text, `--${name}`);
  });
  const reading = readSettings(flags);
  const exports = new Map<string, Export>();
  for (const found of await findExports(paths, reading, terminal)) {
    const whole = found.paths.map((path) => resolve(path));
    exports.set(sourceName(whole, new Set(exports.keys())), found);
  }
  const draft = draftConfig(
    new Map([...exports].map(([name, { sample }]) => [name, sample])),
    { ...flags, delay, horizon, reading },
    (name) => fileField((exports.get(name) as Export).paths, out),
  );
  const config = { $schema: `./${SCHEMA_FILE}`, ...draft.config };
  const { sources } = config;
  readConfig(config);
  requireZones(config, Object.fromEntries(exports), () => 'Add --time-zone');
  await writeFiles(dirname(out), {
    [basename(out)]: formatJson(config),
    [SCHEMA_FILE]: formatJson(configJsonSchema()),
  });

  terminal.out(sourceTable(sources));
  const questions = [...draft.questions].flatMap(([name, own]) =>
    own.map(({ assumed, advice = '' }) => `- ${name}: ${assumed} ${advice}`.trimEnd()),
  );
  const hasTimes = Object.values(sources).some(({ time }) => time !== undefined);
  if (reading.timeZone === undefined && hasTimes) {
    questions.push(
      `- Times without a zone are read as UTC. If they are local, set each source's "timeZone".`,
    );
  }
  say(
    terminal,
    '',
    'Please confirm:',
    ...questions,
    '',
    `Wrote ${out}. Next: hm train ${out} --out model`,
  );
}
