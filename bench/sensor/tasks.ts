import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { trainSensor, type Executor, type SensorConfig, type Table } from '@hm/pipeline';
import { readTable } from '@hm/pipeline/node';
import { DATA, formatTime, hasPeer, printTable, runPeer } from '../harness.js';

const TASKS = join(DATA, '../tasks');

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

/** The name and the error of the best of the seven peers, and the seconds that all of them took. */
function bestPeerOf(name: string): { peer: string; mae: number; seconds: number } {
  const args = [join(TASKS, 'peers.py'), join(TASKS, `${name}.json`)];
  const { errors, seconds } = runPeer('python3', args) as {
    errors: Record<string, number>;
    seconds: number;
  };
  const [[peer, mae]] = Object.entries(errors).sort((a, b) => a[1] - b[1]);
  return { peer, mae, seconds };
}

export async function compareTasks(executor: Executor): Promise<void> {
  if (!existsSync(TASKS)) {
    console.log('There is no ../shared, so the tasks on real data are left out.\n');
    return;
  }
  const hasPeers = hasPeer('LightGBM or scikit-learn', 'python3', [
    '-c',
    'import lightgbm, sklearn',
  ]);
  const names = readdirSync(TASKS).flatMap((file) => /^(.*)\.json$/.exec(file)?.[1] ?? []);
  const rows = [];
  let product = 1;
  for (const name of names) {
    const start = performance.now();
    const { config, tables } = await readTask(name);
    const { sensor, evaluation } = await trainSensor(config, tables, { executor });
    const training = performance.now() - start;
    const { score, skill, coverage, degraded } = evaluation.test;
    const best = hasPeers ? bestPeerOf(name) : { peer: '–', mae: NaN, seconds: NaN };
    product *= score.mae / best.mae;
    rows.push({
      task: name,
      'test events': String(score.count),
      'best baseline': skill.baselineMae.toPrecision(4),
      'best peer': `${best.mae} (${best.peer})`,
      ours: score.mae.toPrecision(4),
      'ours ÷ best peer': (score.mae / best.mae).toFixed(3),
      '90% intervals held': `${(100 * coverage).toFixed(1)}%`,
      degraded: String(degraded),
      training: formatTime(training),
      'the peers': formatTime(1000 * best.seconds),
      model: `${(JSON.stringify(sensor).length / 1e6).toFixed(1)} MB`,
    });
  }
  printTable(rows);
  console.log(`The geometric mean of the ratios is ${(product ** (1 / names.length)).toFixed(3)}.`);
  console.log(`The error on the ladle furnace is ${(await ladleError(executor)).toFixed(3)}.\n`);
}
