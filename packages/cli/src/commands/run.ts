import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { HmError } from '@hm/core';
import { loadSensorSet, Table } from '@hm/pipeline';
import { startService, type Replay, type ServiceOptions } from '@hm/service';
import { configAmong } from '../input/config.js';
import { openModelRuns, timeOfFlag } from '../input/model.js';
import { fileIn, openText } from '../input/text.js';
import { watchedFiles } from '../input/watched.js';
import { note, say, warn, type Terminal } from '../output/terminal.js';
import { openQueue } from '../queue.js';
import type { ReadFlags } from '../read-flags.js';

export interface RunFlags extends ReadFlags {
  model: string;
  state?: string;
  host?: string;
  port?: number;
  replay?: boolean;
  from?: string;
  speed?: number;
  queue?: string;
}

async function replayOf(config: string, flags: RunFlags, terminal: Terminal): Promise<Replay> {
  const { model, state, speed, ...reading } = flags;
  const [run] = await openModelRuns(model, [config], reading, terminal, { isRefit: true });
  const from = flags.from === undefined ? undefined : await timeOfFlag(run, '--from', flags.from);
  if (from !== undefined && from <= run.sensor.trainedUntil) {
    warn(terminal, 'The model learned from some of these events, which flatters it.');
  }
  const tables: [string, Table][] = [];
  for (const [name, data] of Object.entries(run.sources)) {
    const chunks: Table[] = [];
    for await (const chunk of data instanceof Table ? [data] : data.chunks()) chunks.push(chunk);
    tables.push([name, Table.concat(chunks)]);
  }
  return { tables: Object.fromEntries(tables), from, speed };
}

async function serve(options: ServiceOptions, terminal: Terminal): Promise<void> {
  const service = await startService({
    ...options,
    onNotice({ level, message }) {
      (level === 'note' ? note : warn)(terminal, message);
    },
  });
  const stopped = Promise.race(['SIGINT', 'SIGTERM'].map((signal) => once(process, signal)));
  say(terminal, `${options.replay ? 'Replaying' : 'Running'} at ${service.url}`);
  await stopped;
  await service.close();
}

/** `hm run`: keeps a model running until the process is told to stop. */
export async function run(path: string, flags: RunFlags, terminal: Terminal): Promise<void> {
  const { model, state, host, port } = flags;
  const file = await configAmong([path]);
  if (!file) throw new HmError('invalid-option', `hm run takes a config (.json), and not ${path}.`);
  const { sensors } = await openText(await fileIn(model, 'model.json'), loadSensorSet);
  const executor = flags.queue === undefined ? undefined : await openQueue(flags.queue, terminal);
  const options = { sensors, config: file.config, folder: dirname(path), host, port, executor };
  if (flags.replay) {
    const replay = await replayOf(path, flags, terminal);
    const folder = state ?? (await mkdtemp(join(tmpdir(), 'hm-replay-')));
    await serve({ ...options, replay, state: folder }, terminal).finally(async () => {
      if (state === undefined) await rm(folder, { recursive: true });
    });
  } else if (state === undefined) {
    throw new HmError('invalid-option', 'Name the folder for the store with --state.');
  } else if (flags.from !== undefined || flags.speed !== undefined) {
    throw new HmError('invalid-option', '--from and --speed go with --replay.');
  } else {
    const exports = watchedFiles(file, sensors[0], { flags, terminal });
    await serve({ ...options, exports, state }, terminal);
  }
}
