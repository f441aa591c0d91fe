import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import {
  trainSensor,
  type Evaluation,
  type Executor,
  type SensorConfig,
  type Table,
} from '@hm/pipeline';
import { readTable } from '@hm/pipeline/node';
import {
  DATA,
  formatRatio,
  formatTime,
  hasPeer,
  HM,
  peerEnvironment,
  printTable,
  scratchFolder,
} from '../harness.js';

const TASKS = join(DATA, '../tasks');

/** The tasks that the command line names, or else all. */
export function taskNames(): string[] {
  if (!existsSync(TASKS)) {
    console.log('There is no ../shared, so the tasks on real data are left out.\n');
    return [];
  }
  const all = readdirSync(TASKS).flatMap((file) => /^(.*)\.json$/.exec(file)?.[1] ?? []);
  const named = all.filter((name) => process.argv.includes(name));
  return named.length > 0 ? named : all;
}

/** A forecasting task on real plant data. Its config says only what the plant's people would know. */
export async function readTask(
  name: string,
): Promise<{ config: SensorConfig; tables: Record<string, Table> }> {
  const config = JSON.parse(readFileSync(join(TASKS, `${name}.json`), 'utf8')) as SensorConfig;
  const tables: Record<string, Table> = {};
  for (const [source, { file = [], read, timeZone }] of Object.entries(config.sources ?? {})) {
    tables[source] = await readTable(
      [file].flat().map((path) => join(TASKS, path)),
      { ...read, timeZone },
    );
  }
  return { config, tables };
}

/** The mean absolute error on a ladle furnace's readings that are not the first of their heat. */
export async function ladleError(executor: Executor): Promise<number> {
  const all = await readTable(`${DATA}ladle-furnace/data_temp.csv`);
  const readings = all.take(
    all
      .toRows()
      .flatMap(({ key, Temperature }, row) =>
        Number(key) < 2500 && Number(Temperature) >= 1400 ? [row] : [],
      ),
  );
  const config = {
    target: { source: 'readings', column: 'Temperature' },
    sources: {
      readings: { key: 'key', time: 'Sampling time' },
      arcs: { key: 'key', time: 'Arc heating end' },
    },
  };
  const arcs = await readTable(`${DATA}ladle-furnace/data_arc.csv`);
  const { evaluation } = await trainSensor(config, { readings, arcs }, { executor });
  const { row, actual, predicted } = evaluation.test.predictions;
  const heats = readings.column('key').values;
  const scored = [...row.keys()].filter((i) => heats[row[i] - 1] === heats[row[i] - 2]);
  return scored.reduce((sum, i) => sum + Math.abs(predicted[i] - actual[i]), 0) / scored.length;
}

/** Runs a script, and then prints the processor seconds of the whole process as its last line. */
const TIMED = {
  node: [
    '--import',
    'data:text/javascript,process.on("exit",()=>{const{user,system}=process.cpuUsage();console.log((user+system)/1e6)})',
  ],
  python: [
    '-c',
    'import runpy, sys, time; runpy.run_path(sys.argv.pop(1), run_name="__main__"); print(time.process_time())',
  ],
};

async function linesOf(command: string, args: string[]): Promise<string[]> {
  const { stdout } = await promisify(execFile)(command, args, { env: peerEnvironment() });
  return stdout.trim().split('\n');
}

/** `hm train` on one thread: its test, its model's size, and its processor time. */
async function ours(name: string, folder: string) {
  const out = join(folder, name);
  const args = ['train', join(TASKS, `${name}.json`), '--threads', '1', '--out', out];
  const lines = await linesOf(process.execPath, [...TIMED.node, HM, ...args]);
  const { test } = JSON.parse(readFileSync(join(out, 'evaluation.json'), 'utf8')) as Evaluation;
  return { ...test, bytes: statSync(join(out, 'model.json')).size, seconds: Number(lines.at(-1)) };
}

/** The best of the seven peers, and the processor time of all of them, with Python's start and without. */
async function peers(name: string) {
  const args = [...TIMED.python, join(TASKS, 'peers.py'), join(TASKS, `${name}.json`)];
  const [result, seconds] = await linesOf('python3', args);
  const { errors, seconds: working } = JSON.parse(result) as {
    errors: Record<string, number>;
    seconds: number;
  };
  const [[peer, mae]] = Object.entries(errors).sort((a, b) => a[1] - b[1]);
  return { peer, mae, seconds: Number(seconds), working };
}

const formatError = (mae: number): string => String(Number(mae.toPrecision(4)));

const NO_PEER = { peer: '–', mae: NaN, seconds: NaN, working: NaN };

async function inTurn<T>(names: string[], run: (name: string) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (const name of names) results.push(await run(name));
  return results;
}

/** Accuracy and processor time beside the peers: on the tasks named on the command line, or on all. */
export async function compareTasks(executor: Executor): Promise<void> {
  const names = taskNames();
  if (names.length === 0) return;
  const hasPeers = hasPeer('LightGBM or scikit-learn', 'python3', [
    '-c',
    'import lightgbm, sklearn',
  ]);
  const folder = scratchFolder();
  // Each side has a core.
  const [own, others] = await Promise.all([
    inTurn(names, (name) => ours(name, folder)),
    hasPeers ? inTurn(names, peers) : names.map(() => NO_PEER),
  ]);
  printTable(
    own.map(({ score, skill, coverage, degraded, seconds, bytes }, k) => ({
      task: names[k],
      'test events': String(score.count),
      'best baseline': formatError(skill.baselineMae),
      'best peer': `${others[k].mae} (${others[k].peer})`,
      ours: formatError(score.mae),
      'ours ÷ best peer': (score.mae / others[k].mae).toFixed(3),
      '90% intervals held': `${(100 * coverage).toFixed(1)}%`,
      degraded: String(degraded),
      '`hm train`': formatTime(1000 * seconds),
      'the peers': formatTime(1000 * others[k].seconds),
      'times faster': formatRatio(others[k].seconds, seconds),
      model: `${(bytes / 1e6).toFixed(1)} MB`,
    })),
  );
  const meanOf = (ratio: (k: number) => number): number =>
    names.reduce((product, _, k) => product * ratio(k), 1) ** (1 / names.length);
  const error = meanOf((k) => own[k].score.mae / others[k].mae).toFixed(3);
  const [speed, strictly] = (['seconds', 'working'] as const).map((time) =>
    meanOf((k) => others[k][time] / own[k].seconds).toFixed(2),
  );
  console.log(
    `As geometric means, the error is ${error} times the best peer's, and training is ${speed} times as fast as the peers together (${strictly} without Python's start and imports).`,
  );
  if (names.some((name) => process.argv.includes(name))) return;
  console.log(`The error on the ladle furnace is ${(await ladleError(executor)).toFixed(3)}.\n`);
}
