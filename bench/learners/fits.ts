import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createRandom, regressionMetrics } from '@hm/core';
import {
  fitArimax,
  fitGaussianProcess,
  fitHuber,
  fitNetwork,
  fitPls,
  fitRidge,
  type LinearModel,
} from '@hm/pipeline';
import {
  formatRatio,
  formatTime,
  hasPeer,
  printTable,
  runPeer,
  scratchFolder,
  time,
} from '../harness.js';
import { wander } from './processes.js';

interface Data {
  x: Record<string, Float64Array>;
  y: Float64Array;
}

interface Case {
  name: string;
  data: Data;
  peer: { kind: string; order?: readonly number[]; steps?: number; runs: number };
  /** Fits, and returns a way to judge the fit afterwards. */
  fit: () => () => number;
}

/** Inputs that wander together in five groups, and errors that are autocorrelated and heavy-tailed. */
function plantLike(rows: number, width: number): Data {
  const random = createRandom(rows + width);
  const groups = Array.from({ length: 5 }, () => wander(random, rows, 0.95));
  const y = Float64Array.from(
    wander(random, rows, 0.7, true),
    (error) => error + 0.4 * random.normal(),
  );
  const columns = Array.from({ length: width }, (_, j) => {
    const column = Float64Array.from(
      wander(random, rows, 0.5, true),
      (own, i) => 0.3 * own + groups[j % 5][i],
    );
    const effect = random.normal() / (1 + j);
    for (let i = 0; i < rows; i++) y[i] += effect * column[i];
    return [`x${j}`, column] as const;
  });
  return { x: Object.fromEntries(columns), y };
}

function compare(cases: Case[], quality: string): void {
  const folder = scratchFolder();
  const settings = cases.map(({ data, peer }, index) => {
    const file = join(folder, `${index}.bin`);
    const columns = [...Object.values(data.x), data.y];
    writeFileSync(file, Buffer.concat(columns.map(({ buffer }) => new Uint8Array(buffer))));
    return { ...peer, file, rows: data.y.length };
  });
  const script = fileURLToPath(new URL('fits_peer.py', import.meta.url));
  const peers = hasPeer('scikit-learn or statsmodels', 'python3', [
    '-c',
    'import sklearn, statsmodels',
  ])
    ? (runPeer('python3', [script, JSON.stringify(settings)]) as { ms: number; quality: number }[])
    : [];
  printTable(
    cases.map(({ name, data, fit, peer: { runs } }, index) => {
      const ours = data.y.length > 5000 ? time(fit, 3) : time(fit, Math.max(9, runs), 5);
      const peer = peers.at(index);
      return {
        case: name,
        size: `${data.y.length.toLocaleString('en-US')} × ${Object.keys(data.x).length}`,
        ours: formatTime(ours),
        peer: peer ? formatTime(peer.ms) : '–',
        'times faster': formatRatio(peer?.ms, ours),
        [`our ${quality}`]: fit()().toFixed(4),
        [`peer's ${quality}`]: peer?.quality.toFixed(4) ?? '–',
      };
    }),
  );
}

export function compareLinear(): void {
  const fitters: [name: string, kind: string, fit: (data: Data) => LinearModel][] = [
    ['ridge', 'ridge', ({ x, y }) => fitRidge(x, y, { penalty: 1 })],
    ['ridge, penalty chosen', 'ridge-cv', ({ x, y }) => fitRidge(x, y)],
    ['Huber', 'huber', ({ x, y }) => fitHuber(x, y, { penalty: 1e-4 })],
    ['Huber, penalty chosen', 'huber', ({ x, y }) => fitHuber(x, y)],
    [
      'Huber, threshold 0.1',
      'near-absolute',
      ({ x, y }) => fitHuber(x, y, { penalty: 1e-4, huberDelta: 0.1 }),
    ],
  ];
  const sizes = [
    { data: plantLike(2000, 30), chosen: fitters, runs: 51 },
    { data: plantLike(20_000, 150), chosen: fitters, runs: 3 },
    { data: plantLike(200, 800), chosen: fitters.slice(0, 2), runs: 9 },
  ];
  const cases = sizes.flatMap(({ data, chosen, runs }) =>
    chosen.map(([name, kind, fit]) => ({
      name,
      data,
      peer: { kind, runs },
      fit() {
        const model = fit(data);
        return () => regressionMetrics(data.y, model.predict(data.x)).mae;
      },
    })),
  );
  compare(cases, 'MAE');
}

export function comparePls(): void {
  const sizes = [plantLike(2000, 30), plantLike(10_000, 150), plantLike(200, 800)];
  const cases = sizes.flatMap((data) =>
    [10, undefined].map((components) => ({
      name: components ? `PLS, ${components} components` : 'PLS, components chosen',
      data,
      peer: { kind: components ? 'pls' : 'pls-cv', runs: components ? 9 : 1 },
      fit() {
        const model = fitPls(data.x, data.y, { components });
        return () => regressionMetrics(data.y, model.predict(data.x)).mae;
      },
    })),
  );
  compare(cases, 'MAE');
}

/** One network on each side, with the same layers, batches and steps, judged on the last fifth of the rows. */
export function compareNetworks(): void {
  const steps = 1000;
  const sizes = [plantLike(1000, 10), plantLike(2000, 30), plantLike(10_000, 150)];
  const cases = sizes.map(({ x, y: straight }) => {
    const y = straight.map((value, i) => value + Math.abs(x.x0[i]) + 0.5 * x.x1[i] * x.x2[i]);
    const early = 0.8 * y.length;
    const known = y.slice().fill(NaN, early);
    return {
      name: `network, ${steps} steps`,
      data: { x, y },
      peer: { kind: 'network', steps, runs: 3 },
      fit() {
        const model = fitNetwork(x, known, { networks: 1, steps });
        return () => regressionMetrics(y.slice(early), model.predict(x).slice(early)).mae;
      },
    };
  });
  compare(cases, 'held-out MAE');
}

/** A linear and a squared-exponential kernel and noise on each side, judged on the last fifth of the rows. */
export function compareProcesses(): void {
  const sizes = [plantLike(250, 10), plantLike(1000, 10), plantLike(1000, 30)];
  const cases = sizes.flatMap((data) =>
    ['given', 'chosen'].map((how) => {
      const { x, y } = data;
      const early = 0.8 * y.length;
      const known = y.slice().fill(NaN, early);
      const relevance = Object.keys(x).map(() => 0.2);
      const settings =
        how === 'given' ? { relevance, linear: 1, smooth: 1, noise: 0.5, drifts: [] } : undefined;
      return {
        name: `process, settings ${how}`,
        data,
        peer: { kind: `process-${how}`, runs: settings ? 5 : 1 },
        fit() {
          const model = fitGaussianProcess(x, known, { settings });
          return () => regressionMetrics(y.slice(early), model.predict(x).slice(early)).mae;
        },
      };
    }),
  );
  compare(cases, 'held-out MAE');
}

export function compareArimax(): void {
  const shapes = [
    [340, 2, [1, 0, 1]],
    [2000, 6, [1, 0, 1]],
    [2000, 6, [1, 1, 1]],
    [2000, 6, [3, 0, 2]],
    [10_000, 20, [2, 0, 0]],
  ] as const;
  const cases = shapes.map(([rows, width, order]) => {
    const data = plantLike(rows, width);
    return {
      name: `ARIMAX(${order.join(', ')})`,
      data,
      peer: { kind: 'arimax', order, runs: rows < 1000 ? 3 : 1 },
      fit() {
        const model = fitArimax(data.x, data.y, { order });
        return () => model.logLikelihood;
      },
    };
  });
  compare(cases, 'log-likelihood');
}
