import { spawnSync } from 'node:child_process';
import { createRandom } from '@hm/core';
import { fitEncoder, fitMca, fitPca, fitRobustScaler } from '@hm/stats';
import { describe, expect, it } from 'vitest';
import {
  expectClose,
  hasEarth,
  hasPython,
  hasShared,
  sharedColumns,
  sharedJson,
} from '../../../../test/support/index.js';

const cut = (file, names, [from, to]) => {
  const all = sharedColumns(`reference/statistics/${file}.csv`);
  return Object.fromEntries(names.map((name) => [name, all[name].slice(from, to)]));
};

const byRow = (columns) =>
  Array.from(Object.values(columns)[0], (_, i) => Object.values(columns).map((v) => v[i])).flat();

const withNaN = (rows) => rows.flat().map((value) => value ?? NaN);

function runPeer(command, args, input) {
  const { stdout, stderr, status } = spawnSync(command, args, { input, encoding: 'utf8' });
  expect(status, stderr).toBe(0);
  return stdout;
}

describe.skipIf(!hasShared())("scikit-learn's stored results", () => {
  it('agree with the robust scaler', () => {
    const reference = sharedJson('reference/statistics/robust_scaler.json');
    const { columns, fit_rows, transform_rows } = reference;
    for (const { options, center, scale, transformed } of reference.cases) {
      const scaler = fitRobustScaler(cut('univariate', columns, fit_rows), {
        quantileRange: options.quantile_range,
        unitVariance: options.unit_variance,
      });
      expectClose(scaler.learned.center, center, 1e-10);
      expectClose(scaler.learned.scale, scale, 1e-10);
      const scaled = scaler.transform(cut('univariate', columns, transform_rows));
      expectClose(byRow(scaled), withNaN(transformed), 1e-10);
    }
  });

  it('agree with PCA', () => {
    for (const expected of sharedJson('reference/statistics/pca.json').cases) {
      const { n_components: count, whiten } = expected.options;
      const part = (rows) => cut(expected.input.replace('.csv', ''), expected.columns, rows);
      const size = count !== null && count < 1 ? { variance: count } : { components: count };
      const pca = fitPca(part(expected.fit_rows), { ...size, whiten });
      const { mean, components, variances, totalVariance } = pca.learned;
      const ones = variances.map(() => 1);
      expectClose(mean, expected.mean, 1e-12);
      expectClose(components.flat(), expected.components.flat(), 1e-6);
      expectClose(
        variances.map((v, k) => v / expected.explained_variance[k]),
        ones,
        1e-6,
      );
      expectClose(
        variances.map((v) => v / totalVariance),
        expected.explained_variance_ratio,
        1e-9,
      );
      expectClose(
        byRow(pca.transform(part(expected.transform_rows))),
        expected.transformed.flat(),
        1e-6,
      );
    }
  });
});

describe.skipIf(!hasPython('sklearn'))('scikit-learn', () => {
  it('agrees with the other scalers, the codes and the polynomial terms', () => {
    const random = createRandom(1);
    const rows = Array.from({ length: 30 }, () => [random.below(12), 3, random.below(4) / 2 - 1]);
    const cases = {
      'StandardScaler()': { kind: 'standard' },
      'StandardScaler(with_mean=False)': { kind: 'standard', center: false },
      'MinMaxScaler((-1, 2))': { kind: 'minMax', range: [-1, 2] },
      'MinMaxScaler(clip=True)': { kind: 'minMax', clip: true },
      'OrdinalEncoder(handle_unknown="use_encoded_value", unknown_value=np.nan)': {
        kind: 'ordinal',
      },
      'OneHotEncoder(handle_unknown="ignore", sparse_output=False)': { kind: 'oneHot' },
      'OneHotEncoder(handle_unknown="ignore", sparse_output=False, drop="first")': {
        kind: 'oneHot',
        dropFirst: true,
      },
      'PolynomialFeatures(3, include_bias=False)': { kind: 'polynomial', degree: 3 },
      'PolynomialFeatures(3, include_bias=False, interaction_only=True)': {
        kind: 'polynomial',
        degree: 3,
        interactionOnly: true,
      },
    };
    const script = `import json, sys, numpy as np
from sklearn.preprocessing import *
x = np.array(json.load(sys.stdin))
for step in [${Object.keys(cases).join(', ')}]: print(*step.fit(x[:8]).transform(x).ravel())`;
    const lines = runPeer('python3', ['-c', script], JSON.stringify(rows)).split('\n');
    Object.values(cases).forEach((step, k) => {
      const ours = byRow(fitEncoder(step, rows.slice(0, 8)).transform(rows));
      expectClose(ours, lines[k].split(' ').map(Number), 1e-12);
    });
  });
});

describe.skipIf(!hasEarth())("R's MASS::mca", () => {
  it.each([4, 30])('agrees on the singular values, levels and rows of %i factors', (factors) => {
    const random = createRandom(factors);
    const rows = Array.from({ length: 300 }, () => {
      const hidden = [random.below(5), random.below(5)];
      const level = (j) => (random.below(3) ? hidden[j % 2] : random.below(5)) % (3 + (j % 3));
      return Array.from({ length: factors }, (_, j) => 'abcde'[level(j)]);
    });
    const script = `x <- read.csv(file("stdin"), header = FALSE, stringsAsFactors = TRUE)
      m <- MASS::mca(x, nf = 3)
      for (part in c(list(m$d), asplit(m$cs, 2), asplit(m$rs, 2))) cat(sprintf("%.17g", part), "\\n")`;
    const [values, ...parts] = runPeer('Rscript', ['-e', script], `${rows.join('\n')}\n`)
      .split('\n')
      .map((line) => line.trim().split(' ').map(Number));
    const mca = fitMca(rows, { components: 3 });
    expectClose(mca.learned.singularValues, values, 1e-12);
    Object.values(mca.transform(rows)).forEach((scores, k) => {
      // The sign of a singular vector is arbitrary.
      const sign = Math.sign(scores[0] * parts[3 + k][0]);
      expectClose(
        mca.learned.coordinates[k].map((place) => sign * place),
        parts[k],
        1e-12,
      );
      expectClose(
        scores.map((score) => sign * score),
        parts[3 + k],
        1e-12,
      );
    });
  });
});
