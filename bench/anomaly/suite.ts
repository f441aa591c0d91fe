// `pnpm bench anomaly [forest] [mixture] [covariances] [spikes] [windows] [others] [quality]`;
// by default all.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  fitGaussianMixture,
  fitIsolationForest,
  fitSensorFilter,
  fitSpikeDetector,
  type CovarianceType,
} from '@hm/anomaly';
import { createRandom } from '@hm/core';
import {
  DATA,
  formatRatio,
  formatTime,
  hasPeer,
  printTable,
  runPeer,
  scratchFolder,
  time,
} from '../harness.js';
import { defaultReasons, forestAuc, plantedSpikes, SERIES, skabResults } from './real-data.js';

type Row = Record<string, string>;

const WIDTH = 8;
const SIZES = [2000, 200_000];
const script = fileURLToPath(new URL('peer.py', import.meta.url));
const file = join(scratchFolder(), 'data.bin');
const withPeers = hasPeer('scikit-learn or pandas', 'python3', ['-c', 'import sklearn, pandas']);
const count = (value: number): string => value.toLocaleString('en-US');

/** Four overlapping clusters of correlated columns. */
function clusteredRows(rows: number): number[][] {
  const random = createRandom(1);
  const centres = Array.from({ length: 4 }, () =>
    Array.from({ length: WIDTH }, () => 1.5 * random.normal()),
  );
  return Array.from({ length: rows }, () => {
    const common = random.normal();
    return centres[random.below(4)].map((centre) => centre + 0.6 * common + random.normal());
  });
}

/** A wandering level with noise, and a spike in every thousand values. */
function sensorSeries(length: number): Float64Array {
  const random = createRandom(2);
  const values = new Float64Array(length);
  for (let i = 0, level = 0; i < length; i++) {
    level = 0.999 * level + 0.3 * (random.uniform() - 0.5);
    values[i] = 1100 + level + random.normal() + (random.below(1000) === 0 ? 30 : 0);
  }
  return values;
}

/** Times our work and then the peer's, on the same data and with the same number of runs. */
function compare(
  name: string,
  data: number[][] | Float64Array,
  peerCase: object,
  work: () => unknown,
): Row {
  const isSeries = data instanceof Float64Array;
  const [runs, warmUps] = isSeries ? [1, 0] : data.length > 10_000 ? [5, 1] : [15, 10];
  const ours = time(work, runs, warmUps);
  writeFileSync(file, isSeries ? data : Float64Array.from(data.flat()));
  const settings = JSON.stringify({
    ...peerCase,
    file,
    width: isSeries ? 1 : WIDTH,
    runs,
    warmUps,
  });
  const peer = withPeers ? (runPeer('python3', [script, settings]) as number) : undefined;
  return {
    case: name,
    size: count(data.length),
    ours: formatTime(ours),
    peer: peer === undefined ? '–' : formatTime(peer),
    ratio: formatRatio(peer, ours),
  };
}

function forests(): Row[] {
  return SIZES.map(clusteredRows).flatMap((rows) => {
    const columns = Object.fromEntries(
      rows[0].map((_, j) => [`x${j}`, Float64Array.from(rows, (row) => row[j])]),
    );
    return Object.entries({ rows, columns }).map(([form, x]) =>
      compare(`forest, from ${form}`, rows, { kind: 'forest' }, () =>
        fitIsolationForest(x).score(x),
      ),
    );
  });
}

function mixtures(covariance: CovarianceType): Row[] {
  return SIZES.map(clusteredRows).map((x) =>
    compare(`mixture, ${covariance}`, x, { kind: 'mixture', covariance }, () =>
      fitGaussianMixture(x, { components: 4, covariance, maxIterations: 20, tolerance: 0 }),
    ),
  );
}

function spikes(windows: number[]): Row[] {
  const values = sensorSeries(10_000_000);
  return windows.map((window) =>
    compare(`spikes, window ${count(window)}`, values, { kind: 'median', window }, () =>
      fitSpikeDetector(values, { window }).flag(values),
    ),
  );
}

/** What has no peer. */
function others(): Row[] {
  const values = sensorSeries(1_000_000);
  const filter = fitSensorFilter(values);
  const stream = filter.stream();
  const x = clusteredRows(20_000);
  const random = createRandom(3);
  const gappy = x.map((row) => row.map((value) => (random.below(10) === 0 ? NaN : value)));
  const forest = fitIsolationForest(x);
  const mixture = fitGaussianMixture(x, { components: 4 });
  const cases: Record<string, () => unknown> = {
    'fitSensorFilter, 1,000,000 values': () => fitSensorFilter(values),
    'its mask of them': () => filter.mask(values),
    'the same, pushed one at a time': () => values.map((value) => stream.push(value).length),
    'oblique forest, fit and score, 20,000 rows': () =>
      fitIsolationForest(x, { splits: 'oblique' }).score(x),
    'forest, fit and score, 10% missing': () => fitIsolationForest(gappy).score(gappy),
    'mixture, components by BIC': () => fitGaussianMixture(x),
    'mixture, components by BIC, 10% missing': () => fitGaussianMixture(gappy),
    'forest, 20,000 calls of scoreOne': () => x.map((row) => forest.scoreOne(row)),
    'mixture, 20,000 calls of scoreOne': () => x.map((row) => mixture.scoreOne(row)),
  };
  return Object.entries(cases).map(([name, work]) => ({
    case: name,
    ours: formatTime(time(work, 3)),
  }));
}

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;
const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;

function printQuality(): void {
  if (!existsSync(DATA)) {
    console.log('../shared/data was not found, so detection quality is not measured.');
    return;
  }
  printTable(
    ['cardio', 'ionosphere'].map((table) => ({
      table,
      'AUC, axis': forestAuc(table).toFixed(3),
      'AUC, oblique': forestAuc(table, { splits: 'oblique' }).toFixed(3),
    })),
  );
  printTable(
    SERIES.flatMap((series) =>
      [3, 5, 8].map((size) => {
        const columns = plantedSpikes(series, size);
        const recalls = columns.map(({ recall }) => recall);
        return {
          series,
          'spike, in sd': String(size),
          recall: mean(recalls).toFixed(3),
          'two worst columns': recalls
            .toSorted((a, b) => a - b)
            .slice(0, 2)
            .map((r) => r.toFixed(2))
            .join(', '),
          'false alarms': percent(mean(columns.map(({ falseAlarms }) => falseAlarms))),
        };
      }),
    ),
  );
  printTable(
    SERIES.map((series) => {
      const { sentinel, frozen, spike } = defaultReasons(series);
      return {
        series,
        sentinel: percent(sentinel),
        frozen: percent(frozen),
        spike: percent(spike),
      };
    }),
  );
  printTable(
    skabResults().map(({ detector, auc, recall, falseAlarms, f1 }) => ({
      SKAB: detector,
      AUC: auc.toFixed(2),
      recall: recall.toFixed(2),
      'false alarms': percent(falseAlarms),
      F1: f1.toFixed(2),
    })),
  );
}

const groups: Record<string, () => Row[]> = {
  forest: forests,
  mixture: () => mixtures('full'),
  covariances: () => (['tied', 'diagonal', 'spherical'] as const).flatMap(mixtures),
  spikes: () => spikes([7]),
  windows: () => spikes([101, 1001, 100_001]),
  others,
};

const chosen = process.argv.slice(2);
const isChosen = (name: string): boolean => chosen.length === 0 || chosen.includes(name);
for (const [name, run] of Object.entries(groups)) {
  if (isChosen(name)) printTable(run());
}
if (isChosen('quality')) printQuality();
