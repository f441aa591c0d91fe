// pnpm bench cli [help | small | large | furnace]. The furnace is run only when it is named.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createRandom } from '@hm/core';
import { FULL_SIZE, simulateFurnace } from '../../examples/furnace/simulate.js';
import { writeFurnace } from '../../examples/furnace/write.js';
import { formatRatio, formatTime, hasPeer, HM, printTable } from '../harness.js';
import { FOLDER, measure, measureNode, type Cost } from './measure.js';

type Row = Record<string, string>;

const DESCRIBE = fileURLToPath(new URL('describe.py', import.meta.url));
const INPUTS = 10;

const formatMemory = ({ bytes }: Cost): string => `${Math.round(bytes / 1e6)} MB`;

/** Makes the function that times a command on one input, beside a peer if it has one. */
function timerFor(input: string, usualRuns: number) {
  return (command: string, files: string, { runs = usualRuns, peer }: Timing = {}): Row => {
    const [name, ...flags] = command.split(' ');
    const ours = measureNode([HM, name, ...files.split(' '), ...flags].filter(Boolean), runs);
    return {
      command: `\`hm ${command}\``,
      input,
      time: formatTime(ours.ms),
      memory: formatMemory(ours),
      ...(peer && {
        peer: `${peer.name}: ${formatTime(peer.ms)}, ${formatMemory(peer)}`,
        'times faster': formatRatio(peer.ms, ours.ms),
      }),
    };
  };
}

interface Timing {
  runs?: number;
  peer?: Cost & { name: string };
}

/** Writes two simulated files, the one after the other: wandering inputs by the minute, and a target. */
function writePlant(rows: number): void {
  const random = createRandom(1);
  const levels = new Float64Array(INPUTS + 1);
  const names = Array.from({ length: INPUTS }, (_, j) => `Tag ${j + 1}`);
  ['past.csv', 'later.csv'].forEach((file, part) => {
    const lines = Array.from({ length: rows }, (_, row) => {
      const time = new Date(Date.UTC(2024, 0, 1, 0, part * rows + row)).toISOString();
      levels.forEach((level, j) => (levels[j] = 0.9 * level + random.normal()));
      const [drift, ...inputs] = levels;
      const target = inputs[0] + Math.abs(inputs[1]) - inputs[2] + drift + random.normal();
      return [time, ...[...inputs, target].map((value) => (100 + value).toFixed(3))].join();
    });
    writeFileSync(join(FOLDER, file), [['Time', ...names, 'Y'].join(), ...lines].join('\n'));
  });
}

function commands(rows: number, runs: number): Row[] {
  writePlant(rows);
  const hm = timerFor(`${rows.toLocaleString('en')} rows`, runs);
  const peer = hasPeer('pandas', 'python', ['-c', 'import pandas'])
    ? { name: 'pandas', ...measure('python', [DESCRIBE, 'past.csv'], 3) }
    : undefined;
  return [
    hm('inspect', 'past.csv', { runs: 3, peer }),
    hm('inspect --html', 'past.csv'),
    hm('init', 'past.csv --target Y --force'),
    hm('train', 'hm.config.json --out model', { runs: 1 }),
    hm('predict --at latest', 'model later.csv'),
    hm('predict --all', 'model later.csv'),
    hm('backtest', 'model later.csv'),
    hm('monitor', 'model later.csv'),
    hm('refit', 'model later.csv --out refitted'),
    hm('report', 'model'),
  ];
}

async function furnace(): Promise<Row[]> {
  await writeFurnace(simulateFurnace(FULL_SIZE), join(FOLDER, 'plant'));
  const hm = timerFor('furnace', 1);
  return [
    hm('init', 'plant --target Si --delay 90m --force'),
    hm('train', 'hm.config.json --out model'),
    hm('predict --at latest', 'model hm.config.json'),
  ];
}

const cases: Record<string, () => Row[] | Promise<Row[]>> = {
  help() {
    const peer = { name: 'Node alone', ...measureNode(['--eval', ''], 11) };
    return [timerFor('', 11)('--help', '', { peer })];
  },
  small: () => commands(1000, 3),
  large: () => commands(200_000, 1),
  furnace,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : ['help', 'small', 'large'];
const unknown = chosen.find((name) => !Object.hasOwn(cases, name));
if (unknown !== undefined) {
  console.error(`There is no case "${unknown}". The cases are: ${Object.keys(cases).join(', ')}.`);
  process.exit(1);
}
const rows: Row[] = [];
for (const name of chosen) rows.push(...(await cases[name]()));
const noPeer: Row = rows.some((row) => 'peer' in row) ? { peer: '', 'times faster': '' } : {};
printTable(rows.map((row) => ('peer' in row ? row : { ...row, ...noPeer })));
