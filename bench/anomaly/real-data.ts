// Detection quality on the real data in ../shared. The package's tests assert on these results.
import { readdirSync, readFileSync } from 'node:fs';
import {
  fitGaussianMixture,
  fitIsolationForest,
  fitSpikeDetector,
  type ForestOptions,
  type SpikeOptions,
} from '@hm/anomaly';
import { DATA } from '../harness.js';
import { createRandom, presentValues } from '@hm/core';

type Columns = Record<string, Float64Array>;

export const SERIES = {
  'Blast furnace: mean of 25 columns': 'blast-furnace/bf3_data_2022_01_07.csv',
  'Machine temperature': 'nab/machine_temperature_system_failure.csv',
  'Ambient temperature': 'nab/ambient_temperature_system_failure.csv',
};

/** The columns of a plain CSV file, from position `first` on. */
export function readColumns(path: string, first: number, separator = ','): Columns {
  const lines = readFileSync(DATA + path, 'utf8')
    .trimEnd()
    .split(/\r?\n/);
  const [header, ...rows] = lines.map((line) => line.split(separator).slice(first));
  return Object.fromEntries(
    header.map((name, j) => [
      name.replaceAll('"', ''),
      Float64Array.from(rows, (row) => parseFloat(row[j])),
    ]),
  );
}

const sum = (values: Iterable<number>): number => [...values].reduce((a, b) => a + b, 0);

function standardDeviation(series: Float64Array): number {
  const values = presentValues(series);
  const mean = sum(values) / values.length;
  return Math.sqrt(sum(values.map((value) => (value - mean) ** 2)) / values.length);
}

/** The chance that a row labelled 1 outscores one labelled 0. */
function auc(scores: Float64Array, labels: Float64Array): number {
  const outliers = scores.filter((_, i) => labels[i] === 1);
  const inliers = scores.filter((_, i) => labels[i] === 0);
  let wins = 0;
  for (const a of outliers) for (const b of inliers) wins += a === b ? 0.5 : Number(a > b);
  return wins / (outliers.length * inliers.length);
}

/** The forest's mean AUC over ten seeds on one of the ODDS tables. */
export function forestAuc(table: string, options: ForestOptions = {}): number {
  const { label, ...x } = readColumns(`outliers/${table}.csv`, 0);
  const seeds = [...Array(10).keys()];
  return (
    sum(seeds.map((seed) => auc(fitIsolationForest(x, { ...options, seed }).score(x), label))) / 10
  );
}

/**
 * Adds ± `size` standard deviations of the column to 1 value in 200, fits on the result and flags it.
 * Any other flag counts as a false alarm, though the series have spikes of their own.
 */
export function plantedSpikes(path: string, size: number, options: SpikeOptions = {}) {
  const random = createRandom(1);
  return Object.entries(readColumns(path, 1)).map(([column, values]) => {
    const height = size * standardDeviation(values);
    const planted = values.map((value) => Number(!Number.isNaN(value) && random.below(200) === 0));
    const spiked = values.map(
      (value, i) => value + planted[i] * height * (2 * random.below(2) - 1),
    );
    const flags = fitSpikeDetector(spiked, options).flag(spiked);
    const found = sum(flags.filter((_, i) => planted[i] === 1));
    const others = presentValues(values).length - sum(planted);
    return { column, recall: found / sum(planted), falseAlarms: (sum(flags) - found) / others };
  });
}

interface RowDetector {
  score(x: Columns): Float64Array;
  flag(x: Columns): Uint8Array;
}

/** A spike filter for each column. A row takes the highest of their scores. */
function fitSpikeFilters(training: Columns): RowDetector {
  const filters = Object.entries(training).map(([name, v]) => [name, fitSpikeDetector(v)] as const);
  const score = (x: Columns): Float64Array =>
    filters
      .map(([name, filter]) => filter.score(x[name]))
      .reduce((highest, scores) => highest.map((value, i) => Math.max(value, scores[i])));
  return { score, flag: (x) => Uint8Array.from(score(x), (value) => Number(value > 1)) };
}

/** Fits on the first 400 rows of each of SKAB's valve1 experiments, and tests on the rest. */
export function skabResults() {
  const fitters: Record<string, (x: Columns) => RowDetector> = {
    'A spike filter on each column': fitSpikeFilters,
    Forest: fitIsolationForest,
    Mixture: fitGaussianMixture,
  };
  const experiments = readdirSync(`${DATA}skab/valve1/`).map((name) => {
    const { anomaly, changepoint, ...x } = readColumns(`skab/valve1/${name}`, 1, ';');
    const rows = (from: number, to?: number): Columns =>
      Object.fromEntries(Object.entries(x).map(([key, v]) => [key, v.subarray(from, to)]));
    return { training: rows(0, 400), test: rows(400), labels: anomaly.subarray(400) };
  });
  const labels = experiments.flatMap((experiment) => [...experiment.labels]);
  return Object.entries(fitters).map(([detector, fit]) => {
    const runs = experiments.map(({ training, test, labels }) => {
      const model = fit(training);
      return { auc: auc(model.score(test), labels), flags: [...model.flag(test)] };
    });
    const flags = runs.flatMap((run) => run.flags);
    const found = sum(flags.filter((_, i) => labels[i] === 1));
    return {
      detector,
      auc: sum(runs.map((run) => run.auc)) / runs.length,
      recall: found / sum(labels),
      falseAlarms: (sum(flags) - found) / (labels.length - sum(labels)),
      f1: (2 * found) / (sum(flags) + sum(labels)),
    };
  });
}
