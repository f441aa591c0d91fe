import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createRandom } from '@hm/core';
import { sharedPath } from '../../../test/support/index.js';
import { ensembleOf } from '../src/model.js';

export const rootsOf = (model) =>
  ensembleOf(model)
    .rounds.flat()
    .map(({ root }) => root);

/** Simulated columns with ties, missing values and a category, and a target that uses them all. */
export function simulate(rows, seed = 1, extra = 0) {
  const random = createRandom(seed);
  const column = (draw) => Array.from({ length: rows }, draw);
  const x = {
    a: Float64Array.from(column(() => random.normal())),
    b: Float64Array.from(column(() => random.below(12))),
    c: Float64Array.from(column(() => (random.uniform() < 0.2 ? NaN : random.uniform()))),
    d: column(() => [null, 'âgé', 'low', 'high', 'top', 'Mid', 'off'][random.below(7)]),
  };
  for (let j = 0; j < extra; j++) x[`e${j}`] = Float64Array.from(column(() => random.uniform()));
  const y = x.a.map(
    (a, i) =>
      Math.sin(2 * a) +
      (x.b[i] * (Number.isNaN(x.c[i]) ? -1 : x.c[i])) / 6 +
      (x.d[i]?.length ?? 0) ** 2 / 8 +
      0.2 * random.normal(),
  );
  return { x, y };
}

/** Runs named tasks in XGBoost and LightGBM. */
export function runPeers(tasks) {
  const input = JSON.stringify(tasks, (_, value) =>
    ArrayBuffer.isView(value) ? [...value] : value,
  );
  const script = fileURLToPath(new URL('peers.py', import.meta.url));
  return JSON.parse(execFileSync('python3', [script], { input, maxBuffer: 2 ** 26 }).toString());
}

export const rowOf = (x, i) =>
  Object.fromEntries(Object.entries(x).map(([name, column]) => [name, column[i]]));

export const pickRows = (x, keep) =>
  Object.fromEntries(
    Object.entries(x).map(([name, cells]) => [name, cells.filter((_, i) => keep(i))]),
  );

export const referenceFile = (path) => readFileSync(sharedPath(`reference/boosting/${path}`));
export const referenceJson = (path) => JSON.parse(referenceFile(path).toString());

/** A reference case's table. Categories are their labels, or with `asCodes` their positions. */
export function referenceTable(folder, asCodes = false) {
  const { categories } = referenceJson(`${folder}/params.json`);
  const lines = referenceFile(`${folder}/input.csv`).toString().trim().split(/\r?\n/);
  const [header, ...rows] = lines.map((line) => line.split(','));
  const read = (cell, name) => {
    if (cell === '') return NaN;
    if (name === 'split') return cell;
    if (!categories[name]) return Number(cell);
    const code = categories[name].findIndex((level) => String(level) === cell);
    return asCodes ? code : categories[name][code];
  };
  const { label, weight, split, ...x } = Object.fromEntries(
    header.map((name, j) => [name, rows.map((row) => read(row[j], name))]),
  );
  return { x, label, weight, isTrain: (i) => split[i] === 'train' };
}

/** The labels that each objective takes, made from a numeric target. */
export const LABELS = {
  'reg:squarederror': (y) => y,
  'reg:absoluteerror': (y) => y,
  'reg:pseudohubererror': (y) => y,
  'reg:quantileerror': (y) => y,
  'reg:logistic': (y) => 1 / (1 + Math.exp(1 - y)),
  'binary:logistic': (y) => Number(y > 1.5),
  'binary:logitraw': (y) => Number(y > 1.5),
  'multi:softprob': (y) => Number(y > 1) + Number(y > 2),
  'multi:softmax': (y) => Number(y > 1) + Number(y > 2),
  'count:poisson': (y) => Math.round(Math.exp(y / 2)),
  'reg:gamma': (y) => Math.exp(y / 2),
  'reg:tweedie': (y) => Math.max(0, y),
};

/** Three uniform columns that all act on the target, repeated so many times. */
export function copied(rows, times) {
  const random = createRandom(5);
  const own = [0, 1, 2].map(() => Float64Array.from({ length: rows }, () => random.uniform()));
  const columns = Array(times).fill(own).flat();
  return {
    x: Object.fromEntries(columns.map((column, j) => [`x${j}`, column])),
    y: own[0].map((v, i) => Math.sin(20 * v) + Math.sin(20 * own[1][i]) + own[2][i]),
  };
}
