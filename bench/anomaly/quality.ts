import { existsSync } from 'node:fs';
import { fitGaussianMixture, fitIsolationForest } from '@hm/anomaly';
import { createRandom, type Random } from '@hm/core';
import { DATA } from '../harness.js';
import { askPeer } from './peer.js';
import { forestAuc, plantedSpikes, SERIES, skabResults } from './real-data.js';

type Row = Record<string, string>;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;

const CLEAN: Record<string, (random: Random) => number> = {
  Gaussian: (random) => random.normal(),
  'Gaussian, in whole units': (random) => Math.round(random.normal()),
  Lognormal: (random) => Math.exp(random.normal()),
};

/** The share of new clean rows flagged: the mean over 40 training sets, and the worst. */
function falseAlarms(): Row[] {
  const fitters = { forest: fitIsolationForest, mixture: fitGaussianMixture };
  return Object.entries(CLEAN).map(([name, draw]) => {
    const row: Row = { 'three columns': name };
    for (const [detector, fit] of Object.entries(fitters)) {
      for (const rows of [100, 500]) {
        const shares = Array.from({ length: 40 }, (_, seed) => {
          const random = createRandom(seed);
          const [training, fresh] = [rows, 1000].map((length) =>
            Array.from({ length }, () => [0, 1, 2].map(() => draw(random))),
          );
          return mean([...fit(training).flag(fresh)]);
        });
        row[`${detector}, ${rows} rows`] =
          `${percent(mean(shares))} (${percent(Math.max(...shares))})`;
      }
    }
    return row;
  });
}

function labelledOutliers(): Row[] {
  return ['cardio', 'ionosphere'].map((table) => ({
    table,
    'scikit-learn':
      askPeer({ kind: 'auc', file: `${DATA}outliers/${table}.csv` })?.toFixed(3) ?? '–',
    ours: forestAuc(table).toFixed(3),
    'ours, oblique': forestAuc(table, { splits: 'oblique' }).toFixed(3),
  }));
}

function spikes(): Row[] {
  return Object.entries(SERIES).map(([series, path]) => {
    const sizes = [3, 5, 8].map((size) => plantedSpikes(path, size));
    const recalls = sizes.map((columns) => columns.map(({ recall }) => recall));
    return {
      series,
      'recall at 3': mean(recalls[0]).toFixed(3),
      'at 5': mean(recalls[1]).toFixed(3),
      'at 8': mean(recalls[2]).toFixed(3),
      'least of any column': Math.min(...recalls.flat()).toFixed(3),
      'false alarms': percent(mean(sizes[1].map((column) => column.falseAlarms))),
    };
  });
}

function skab(): Row[] {
  return skabResults().map((result) => ({
    detector: result.detector,
    AUC: result.auc.toFixed(2),
    recall: result.recall.toFixed(2),
    'false alarms': percent(result.falseAlarms),
    F1: result.f1.toFixed(2),
  }));
}

export function qualityTables(): Row[][] {
  if (existsSync(DATA)) return [falseAlarms(), labelledOutliers(), spikes(), skab()];
  console.log('../shared/data was not found, so only simulated data is judged.');
  return [falseAlarms()];
}
