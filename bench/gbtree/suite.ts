// Arguments choose cases by name. With `alone` among them, the peers are left out.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { regressionMetrics } from '@hm/core';
import {
  fitGbtree,
  loadGbtree,
  loadXgboost,
  toXgboost,
  type GbtreeModel,
  type GbtreeOptions,
  type Prediction,
} from '@hm/gbtree';
import { fitGbtreeParallel } from '@hm/gbtree/node';
import {
  formatRatio,
  formatTime,
  hasPeer,
  median,
  printTable,
  runPeer,
  scratchFolder,
  time,
} from '../harness.js';
import { inForm, rowsOf, simulate, writeTable, type Form, type Shape } from './data.js';

interface Case extends Shape {
  options: GbtreeOptions & { rounds: number };
  threads?: number;
  /** How we are given the table. Default: as columns. The peers always get an array. */
  form?: Form;
}

type Peers<T> = Partial<Record<'xgboost' | 'lightgbm', T>>;

const small = { rows: 1800, features: 50, options: { rounds: 300 } };
const medium = { rows: 20_000, features: 50, options: { rounds: 200 } };
const large = { rows: 500_000, features: 28, options: { rounds: 100 } };
const withOptions = (base: Case, options: GbtreeOptions): Case => ({
  ...base,
  options: { ...base.options, ...options },
});
const absolute = { objective: 'reg:absoluteerror' } as const;
const logistic = { objective: 'binary:logistic' } as const;
const sampling = { subsample: 0.7, colsampleBytree: 0.5 };

const FITS: Record<string, Case> = {
  small,
  medium,
  large,
  'large-threads': { ...large, threads: 2 },
  'small-absolute': withOptions(small, absolute),
  'small-sampling': withOptions(small, sampling),
  absolute: withOptions(medium, absolute),
  logistic: { ...withOptions(medium, logistic), classes: 2 },
  missing: { ...medium, missing: 0.2 },
  categories: { ...medium, categories: 10 },
  sampling: withOptions(medium, sampling),
  deep: withOptions(medium, { maxDepth: 10, rounds: 50 }),
  wide: { rows: 1800, features: 750, options: { rounds: 50 } },
  tiny: { rows: 200, features: 10, options: { rounds: 100 } },
  tied: { ...medium, distinct: 8 },
  drifting: { ...medium, drifting: true },
  'mostly-missing': { ...medium, missing: 0.9 },
  'many-levels': { ...medium, categories: 10, levels: 200 },
  classes: { ...withOptions(medium, { objective: 'multi:softprob', rounds: 40 }), classes: 5 },
  'from-rows': { ...medium, form: 'rows' },
  'from-objects': { ...medium, form: 'objects' },
  'large-tied': { ...large, distinct: 9 },
  'large-logistic': { ...withOptions(large, logistic), classes: 2 },
};

const USES: Record<string, Case> = {
  use: withOptions(medium, { rounds: 300 }),
  'use-mixed': { ...medium, missing: 0.2, categories: 10 },
};

const TEST_ROWS = 20_000;
const ROWS = { singleRows: 1000, shapRows: 256, interactionRows: 32 };

const names = process.argv.slice(2).filter((name) => name !== 'alone');
const chosen = (cases: Record<string, Case>) =>
  Object.entries(cases).filter(([name]) => names.length === 0 || names.includes(name));
const withPeers =
  !process.argv.includes('alone') &&
  hasPeer('XGBoost or LightGBM', 'python3', ['-c', 'import xgboost, lightgbm']);
const folder = scratchFolder();

/** Simulates a case's tables, and times the peers on them. */
function setUp<T>(kind: 'fit' | 'use', spec: Case) {
  const { threads = 1 } = spec;
  const options = { maxDepth: 6, learningRate: 0.1, ...spec.options };
  const [runs, warmUps] = spec.rows < 1000 ? [15, 15] : [3, Number(spec.rows < 100_000)];
  const train = simulate(spec, 1);
  const test = simulate({ ...spec, rows: TEST_ROWS }, 2);
  writeTable(train, folder, 'train');
  writeTable(test, folder, 'test');
  const task = JSON.stringify({ ...spec, ...ROWS, kind, folder, threads, options, runs, warmUps });
  const script = fileURLToPath(new URL('peers.py', import.meta.url));
  const peers = (withPeers ? runPeer('python3', [script, task], threads) : {}) as Peers<T>;
  return { train, test, threads, options, runs, warmUps, peers };
}

function compare(ours: number, xgboost: number | undefined, lightgbm: number | undefined) {
  const cell = (peer: number | undefined) =>
    peer === undefined ? '–' : `${formatTime(peer)} (${formatRatio(peer, ours)})`;
  return { ours: formatTime(ours), XGBoost: cell(xgboost), LightGBM: cell(lightgbm) };
}

async function timeFit(name: string, spec: Case): Promise<Record<string, string>> {
  const { train, test, threads, options, runs, warmUps, peers } = setUp<{
    ms: number;
    error: number;
  }>('fit', spec);
  const x = inForm(train, spec.form);
  const fit = async () =>
    threads > 1
      ? fitGbtreeParallel(x, train.y, { ...options, threads })
      : fitGbtree(x, train.y, options);
  for (let i = 0; i < warmUps; i++) await fit();
  let model: GbtreeModel<string, Prediction>;
  const times: number[] = [];
  do {
    const start = performance.now();
    model = await fit();
    times.push(performance.now() - start);
  } while (times.length < runs);
  const { outputs } = model;
  const actual =
    outputs === 1
      ? test.y
      : [...test.y].flatMap((label) => Array.from({ length: outputs }, (_, k) => +(k === label)));
  const error = regressionMetrics(actual, model.predict(inForm(test, spec.form))).rmse;
  return {
    case: name,
    'rows × features × trees': `${spec.rows.toLocaleString('en')} × ${spec.features} × ${options.rounds}`,
    ...compare(median(times), peers.xgboost?.ms, peers.lightgbm?.ms),
    "error ÷ XGBoost's": peers.xgboost ? (error / peers.xgboost.error).toFixed(3) : '–',
  };
}

function timeUses(name: string, spec: Case): Record<string, string>[] {
  const { train, test, options, runs, peers } = setUp<Partial<Record<string, number>>>('use', spec);
  const head = (rows: number) =>
    Object.fromEntries(test.numbers.map((column, j) => [`x${j}`, column.subarray(0, rows)]));
  const model = withPeers
    ? loadXgboost(readFileSync(join(folder, 'model.ubj')))
    : fitGbtree(
        Object.fromEntries(train.numbers.map((column, j) => [`x${j}`, column])),
        train.y,
        options,
      );
  const allRows = rowsOf(test);
  const rows = allRows.slice(0, ROWS.singleRows);
  const [saved, exported] = [JSON.stringify(model), toXgboost(model)];
  const works: [string, string, () => unknown][] = [
    ['batch', `predict ${TEST_ROWS} rows`, () => model.predict(head(TEST_ROWS))],
    ['batch', 'the same from rows', () => model.predict(allRows)],
    ['single', `${rows.length} calls of one row`, () => rows.map((row) => model.predictOne(row))],
    ['shap', `SHAP of ${ROWS.shapRows} rows`, () => model.shap(head(ROWS.shapRows))],
    [
      'interactions',
      `interactions of ${ROWS.interactionRows} rows`,
      () => model.shapInteractions(head(ROWS.interactionRows)),
    ],
    ['save', 'save as text', () => JSON.stringify(model)],
    ['load', 'load that text', () => loadGbtree(saved)],
    ['save', 'write XGBoost JSON', () => toXgboost(model)],
    ['load', 'read XGBoost JSON', () => loadXgboost(exported)],
  ];
  return works.map(([key, work, run]) => ({
    case: name,
    work,
    ...compare(time(run, runs), peers.xgboost?.[key], peers.lightgbm?.[key]),
  }));
}

const fits: Record<string, string>[] = [];
for (const [name, spec] of chosen(FITS)) fits.push(await timeFit(name, spec));
const uses = chosen(USES).flatMap(([name, spec]) => timeUses(name, spec));
for (const table of [fits, uses]) if (table.length > 0) printTable(table);
