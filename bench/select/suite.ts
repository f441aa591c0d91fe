import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createRandom } from '@hm/core';
import {
  correlationMatrix,
  findLags,
  fitEncoder,
  pruneCorrelated,
  screenLeaks,
  selectByVif,
  type EncoderStep,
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

type Columns = Record<string, Float64Array>;

interface Shape {
  rows: number;
  width: number;
  /** The share of cells that are missing. */
  gaps?: number;
  /** Makes each column a category with this many levels. */
  levels?: number;
}

interface Stage {
  name: string;
  /** What the peer is called, and a stage of peer.py, a scikit-learn step, or `mca` for R. */
  peer: [label: string, job: string];
  run: (x: Columns, y: Float64Array) => unknown;
  shapes: Shape[];
}

/** Simulated tags that drift, each reading one of `width / 4` hidden states through its own noise. */
function simulate({ rows, width, gaps = 0, levels }: Shape): { x: Columns; y: Float64Array } {
  const random = createRandom(rows + width);
  const states = Array.from({ length: Math.ceil(width / 4) }, () => {
    let level = 0;
    return new Float64Array(rows).map(() => (level = 0.9 * level + 0.44 * random.normal()));
  });
  const tag = (j: number): Float64Array => {
    const noise = 0.05 + 0.4 * random.uniform();
    return states[j % states.length].map((level) => {
      const value = 100 + level + noise * random.normal();
      if (levels) return Math.floor(2 * value) % levels;
      return gaps > 0 && random.uniform() < gaps ? NaN : value;
    });
  };
  return {
    x: Object.fromEntries(Array.from({ length: width }, (_, j) => [`tag ${j}`, tag(j)])),
    y: states[0].map((level) => level + random.normal()),
  };
}

const paper = { rows: 1800, width: 200 };
const wide = { rows: 2000, width: 1500 };
const long = { rows: 20_000, width: 200 };
const categories = { rows: 20_000, width: 20, levels: 8 };

const encoder = (step: EncoderStep, peer: string, ...shapes: Shape[]): Stage => ({
  name: step.kind,
  peer:
    peer === 'mca'
      ? ['MASS::mca', peer]
      : [`scikit-learn ${peer.replace('()', '').replace(/\(\w+=False\)/, '')}`, peer],
  run: (x) => fitEncoder(step, x).transform(x),
  shapes,
});

const stages: Stage[] = [
  {
    name: 'vif',
    peer: ['statsmodels, one pass', 'vif'],
    run: (x) => selectByVif(x),
    shapes: [paper],
  },
  {
    name: 'prune',
    peer: ['NumPy corrcoef; with gaps, pandas', 'prune'],
    run: (x, y) => pruneCorrelated(x, { y }),
    shapes: [wide, long, { ...paper, gaps: 0.05 }, { ...paper, gaps: 0.5 }],
  },
  {
    name: 'correlate',
    peer: ['pandas corr', 'correlate'],
    run: (x) => correlationMatrix(x),
    shapes: [paper, { ...paper, gaps: 0.5 }],
  },
  { name: 'leaks', peer: ['pandas corrwith', 'leaks'], run: screenLeaks, shapes: [wide, long] },
  { name: 'lags', peer: ['statsmodels burg, ccf', 'lags'], run: findLags, shapes: [wide, long] },
  encoder({ kind: 'robust' }, 'RobustScaler()', paper, long),
  encoder({ kind: 'standard' }, 'StandardScaler()', long),
  encoder({ kind: 'minMax' }, 'MinMaxScaler()', long),
  encoder({ kind: 'ordinal' }, 'OrdinalEncoder()', categories),
  encoder({ kind: 'oneHot' }, 'OneHotEncoder(sparse_output=False)', categories),
  encoder({ kind: 'polynomial' }, 'PolynomialFeatures(include_bias=False)', {
    rows: 20_000,
    width: 20,
  }),
  encoder({ kind: 'pca', components: 5 }, 'PCA(5)', { rows: 1800, width: 24 }, paper, {
    rows: 1800,
    width: 750,
  }),
  encoder({ kind: 'pca', components: 5 }, "PCA(5, svd_solver='arpack')", {
    rows: 1800,
    width: 750,
  }),
  encoder({ kind: 'pca' }, 'PCA()', paper),
  encoder({ kind: 'mca' }, 'mca', categories),
];

const here = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
const hasPython = hasPeer('statsmodels', 'python3', ['-c', 'import statsmodels, sklearn']);
const hasR = hasPeer('MASS', 'Rscript', ['-e', 'library(MASS)']);
const file = join(scratchFolder(), 'columns.bin');

function timePeer(job: string, x: Columns, y: Float64Array, runs: number): number | undefined {
  if (!(job === 'mca' ? hasR : hasPython)) return undefined;
  const columns = [...Object.values(x), y].map(({ buffer }) => new Uint8Array(buffer));
  writeFileSync(file, Buffer.concat(columns));
  return Number(
    job === 'mca'
      ? runPeer('Rscript', [here('mca.R'), file, String(y.length)])
      : runPeer('python3', [
          here('peer.py'),
          JSON.stringify({ file, rows: y.length, peer: job, runs }),
        ]),
  );
}

const chosen = process.argv.slice(2);
printTable(
  stages
    .filter(({ name }) => chosen.length === 0 || chosen.includes(name))
    .flatMap(({ name, peer: [label, job], run, shapes }) =>
      shapes.map((shape) => {
        const { x, y } = simulate(shape);
        const runs = shape.rows * shape.width < 100_000 ? 201 : 7;
        const ours = time(() => run(x, y), runs, 2);
        const theirs = timePeer(job, x, y, runs);
        const size = `${shape.rows.toLocaleString('en')} × ${shape.width.toLocaleString('en')}`;
        return {
          stage: name,
          data: shape.gaps ? `${size}, ${100 * shape.gaps}% gaps` : size,
          peer: label,
          theirs: theirs === undefined ? '–' : formatTime(theirs),
          ours: formatTime(ours),
          'times faster': formatRatio(theirs, ours),
        };
      }),
    ),
);
