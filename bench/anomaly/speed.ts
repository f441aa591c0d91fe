import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  fitGaussianMixture,
  fitIsolationForest,
  fitSensorFilter,
  fitSpikeDetector,
  type CovarianceType,
} from '@hm/anomaly';
import { createRandom } from '@hm/core';
import { Matrix } from 'ml-matrix';
import { formatRatio, formatTime, scratchFolder, time } from '../harness.js';
import { askPeer } from './peer.js';

type Row = Record<string, string>;

const file = join(scratchFolder(), 'data.bin');
const count = (value: number): string => value.toLocaleString('en-US');

/** Four overlapping clusters of correlated columns. */
function clusteredRows(rows: number, width = 8): number[][] {
  const random = createRandom(1);
  const centres = Array.from({ length: 4 }, () =>
    Array.from({ length: width }, () => 1.5 * random.normal()),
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

/** Times our work and then the peer's, if it has any, on the same data and with as many runs. */
function compare(
  name: string,
  data: number[][] | Float64Array,
  work: () => unknown,
  peerCase?: object,
): Row {
  const isSeries = data instanceof Float64Array;
  const values = isSeries ? data : Float64Array.from(data.flat());
  const width = values.length / data.length;
  const [runs, warmUps] = values.length > 2e6 ? [1, 0] : values.length > 1e5 ? [3, 1] : [15, 10];
  const ours = time(work, runs, warmUps);
  writeFileSync(file, values);
  const peer = peerCase && askPeer({ ...peerCase, file, width, runs, warmUps });
  return {
    case: name,
    size: isSeries ? count(data.length) : `${count(data.length)} × ${width}`,
    ours: formatTime(ours),
    peer: peer === undefined ? '–' : formatTime(peer),
    ratio: formatRatio(peer, ours),
  };
}

const forest = (name: string, rows: number[][], x: object = rows): Row =>
  compare(name, rows, () => fitIsolationForest(x).score(x), { kind: 'forest' });

function mixture(
  name: string,
  x: number[][],
  covariance: CovarianceType = 'full',
  hasPeer = true,
): Row {
  const options = { components: 4, covariance, maxIterations: 20, tolerance: 0 };
  const peerCase = hasPeer ? { kind: 'mixture', covariance } : undefined;
  return compare(name, x, () => fitGaussianMixture(x, options), peerCase);
}

function spikes(name: string, values: Float64Array, window = 7): Row {
  const work = () => fitSpikeDetector(values, { window }).flag(values);
  return compare(name, values, work, { kind: 'median', window });
}

export function speedTable(): Row[] {
  const tables = [2000, 200_000].map((rows) => clusteredRows(rows));
  const values = sensorSeries(10_000_000);
  return [
    ...tables.map((x) => forest('Forest', x)),
    ...(['full', 'tied', 'diagonal', 'spherical'] as const).flatMap((covariance) =>
      tables.map((x) => mixture(`Mixture, ${covariance}`, x, covariance)),
    ),
    ...[7, 101, 100_001].map((window) => spikes(`Spikes, window ${count(window)}`, values, window)),
  ];
}

export function sweepTable(): Row[] {
  const random = createRandom(3);
  const x = clusteredRows(20_000);
  const wide = clusteredRows(2000, 100);
  const changed = (change: (value: number) => number): number[][] =>
    x.map((row) => row.map(change));
  const mostlyMissing = (value: number): number => (random.below(5) ? NaN : value);
  const names = x[0].map((_, j) => `x${j}`);
  const columns = names.map((name, j) => [name, Float64Array.from(x, (row) => row[j])] as const);
  const objects = x.map((row) => Object.fromEntries(names.map((name, j) => [name, row[j]])));
  const models = { Forest: fitIsolationForest(x), Mixture: fitGaussianMixture(x) };
  const wideMixture = fitGaussianMixture(wide);
  const wild = wide.slice(0, 10).map((row) => row.map((value) => value + 30 * random.normal()));
  const values = sensorSeries(1_000_000);
  const stream = fitSensorFilter(values).stream();
  return [
    forest('Forest, from typed columns', x, Object.fromEntries(columns)),
    forest('Forest, from object rows', x, objects),
    forest('Forest, from a `Matrix`', x, new Matrix(x)),
    forest('Forest, whole numbers', changed(Math.round)),
    forest('Forest, 80% missing', changed(mostlyMissing)),
    forest('Forest, wide', wide),
    compare('Forest, oblique', x, () => fitIsolationForest(x, { splits: 'oblique' }).score(x)),
    mixture('Mixture, whole numbers', changed(Math.round)),
    mixture('Mixture, 80% missing', changed(mostlyMissing), 'full', false),
    mixture('Mixture, wide', wide),
    compare('Mixture, components by BIC', x, () => fitGaussianMixture(x)),
    compare('Mixture, `explain` with every column wild', wild, () => wideMixture.explain(wild)),
    ...Object.entries(models).map(([name, model]) =>
      compare(`${name}, \`scoreOne\` of each row`, x, () => x.map((row) => model.scoreOne(row))),
    ),
    spikes('Spikes, sorted', values.toSorted()),
    spikes('Spikes, whole numbers', values.map(Math.round)),
    spikes('Spikes, 80% missing', values.map(mostlyMissing)),
    compare('`fitSensorFilter` and `mask`', values, () => fitSensorFilter(values).mask(values)),
    compare('`push` of each value', values, () => values.map((value) => stream.push(value).length)),
  ];
}
