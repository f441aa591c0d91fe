// `pnpm bench learners [linear] [pls] [network] [process] [arimax] [judging] [validation] [tune] [intervals] [monitor]`; by default all.
import { fileURLToPath } from 'node:url';
import { createRandom } from '@hm/core';
import { tune } from '@hm/pipeline';
import { formatRatio, hasPeer, median, printTable, runPeer } from '../harness.js';
import {
  compareArimax,
  compareLinear,
  compareNetworks,
  comparePls,
  compareProcesses,
} from './fits.js';
import { FUNCTIONS, HARTMANN, type TestFunction } from './functions.js';
import { compareJudging } from './judging.js';
import { coverageOf, ERROR_KINDS, FAULTS, firstAlarm } from './processes.js';
import { compareValidation } from './validation.js';

const TRIALS = 60;
const SEEDS = 20;

interface Search {
  best: number;
  ms: number;
}

const seeds = (count: number): number[] => [...Array(count).keys()];
const percent = (share: number): string => `${(100 * share).toFixed(0)}%`;

async function search(test: TestFunction, randomTrials?: number): Promise<Search> {
  const space = Object.fromEntries(
    test.ranges.map(([min, max], j) => [`x${j}`, { type: 'real', min, max } as const]),
  );
  const runs: Search[] = [];
  for (const seed of seeds(SEEDS)) {
    const start = performance.now();
    const options = { trials: TRIALS, randomTrials, seed };
    const { loss } = await tune(space, (values) => test.value(Object.values(values)), options);
    runs.push({ best: loss, ms: performance.now() - start });
  }
  return { best: median(runs.map(({ best }) => best)), ms: median(runs.map(({ ms }) => ms)) };
}

async function compareTuners(): Promise<void> {
  const tests = Object.entries(FUNCTIONS);
  const ranges = Object.fromEntries(tests.map(([name, test]) => [name, test.ranges]));
  const settings = JSON.stringify({ ranges, hartmann: HARTMANN, trials: TRIALS, seeds: SEEDS });
  const script = fileURLToPath(new URL('optuna_peer.py', import.meta.url));
  const peers = (
    hasPeer('Optuna', 'python3', ['-c', 'import optuna'])
      ? runPeer('python3', [script, settings])
      : {}
  ) as Partial<Record<string, Search>>;
  const rows = [];
  for (const [name, test] of tests) {
    const ours = await search(test);
    rows.push({
      function: name,
      parameters: String(test.ranges.length),
      ours: ours.best.toPrecision(3),
      Optuna: peers[name]?.best.toPrecision(3) ?? '–',
      random: (await search(test, TRIALS)).best.toPrecision(3),
      'times faster': formatRatio(peers[name]?.ms, ours.ms),
    });
  }
  printTable(rows);
}

function measureIntervals(): void {
  printTable(
    Object.entries(ERROR_KINDS).map(([errors, kind]) => {
      const coverages = seeds(300).map((seed) => coverageOf(kind, createRandom(1000 + seed), 250));
      const within = coverages.filter((share) => share >= 0.86 && share <= 0.94);
      return {
        errors,
        delay: String(kind.delay),
        'median coverage': percent(median(coverages)),
        'runs within 86 to 94%': `${within.length} of ${coverages.length}`,
      };
    }),
  );
}

function measureMonitor(): void {
  const plants = [0, 0.5, 0.8, 0.9, 0.95].map((correlation, i) => ({
    correlation,
    heavy: i % 2 === 1,
  }));
  const row = (event: string, cell: (plant: (typeof plants)[number]) => string) => ({
    event,
    ...Object.fromEntries(
      plants.map((plant) => [
        `ρ = ${plant.correlation}${plant.heavy ? ', heavy tails' : ''}`,
        cell(plant),
      ]),
    ),
  });
  const falseAlarms = row('none: runs with a false alarm', (plant) => {
    const steady = { ...plant, steady: 1000, faulty: 0 };
    return `${seeds(200).filter((seed) => firstAlarm(createRandom(1000 + seed), steady)).length} of 200`;
  });
  const detections = Object.entries(FAULTS).map(([name, fault]) =>
    row(name, (plant) => {
      const faulty = { ...plant, steady: 200, faulty: 400 };
      const delays = seeds(25)
        .map((seed) => firstAlarm(createRandom(1000 + seed), faulty, fault)?.delay ?? Infinity)
        .filter((delay) => delay > 0);
      const found = percent(delays.filter(Number.isFinite).length / delays.length);
      return `${Number.isFinite(median(delays)) ? median(delays) : '–'} (${found})`;
    }),
  );
  printTable([falseAlarms, ...detections]);
}

const parts: Record<string, () => void | Promise<void>> = {
  linear: compareLinear,
  pls: comparePls,
  network: compareNetworks,
  process: compareProcesses,
  arimax: compareArimax,
  judging: compareJudging,
  validation: compareValidation,
  tune: compareTuners,
  intervals: measureIntervals,
  monitor: measureMonitor,
};
const chosen = process.argv.slice(2);
for (const [name, run] of Object.entries(parts)) {
  if (chosen.length === 0 || chosen.includes(name)) await run();
}
