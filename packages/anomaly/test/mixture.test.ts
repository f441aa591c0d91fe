import { fitGaussianMixture } from '@hm/anomaly';
import fc from 'fast-check';
import { determinant, inverse, Matrix } from 'ml-matrix';
import { describe, expect, it } from 'vitest';
import {
  expectClose,
  expectHmError,
  hasShared,
  sharedColumns,
  sharedJson,
} from '../../../test/support/index.js';
import { createExpOfMinus } from '../src/mixture/exponential.js';
import { chemistry, clustered, count, mean, ORDINARY, series } from './data.js';

const fits = fc
  .record({
    width: fc.integer({ min: 1, max: 10 }),
    components: fc.integer({ min: 1, max: 3 }),
    covariance: fc.constantFrom('full', 'tied', 'diagonal', 'spherical'),
    missing: fc.constantFrom(0, 0.15),
    standardize: fc.boolean(),
    seed: fc.nat(),
  })
  .map(({ width, missing, ...options }) => ({
    x: clustered({ rows: 130, width, clusters: 3, apart: 2, missing, seed: options.seed }),
    options: { ...options, maxIterations: 15, tolerance: 0 },
  }));

/** The textbook density of the values that a row has. */
function density(row, centre, covariance) {
  const kept = [...row.keys()].filter((j) => !Number.isNaN(row[j]));
  if (kept.length === 0) return NaN;
  const part = new Matrix(covariance).selection(kept, kept);
  const x = Matrix.columnVector(kept.map((j) => row[j] - centre[j]));
  const distance = x.transpose().mmul(inverse(part)).mmul(x).get(0, 0);
  return Math.exp(-distance / 2) / Math.sqrt((2 * Math.PI) ** kept.length * determinant(part));
}

describe('a Gaussian mixture', () => {
  it('uses an exponential that equals Math.exp', () => {
    const expOfMinus = createExpOfMinus();
    for (let x = 0; x < 45; x += 0.0137) expectClose(expOfMinus(x), Math.exp(-x), 3e-16);
  });

  it('gives the textbook density and responsibilities, with missing values integrated out', () => {
    fc.assert(
      fc.property(fits, ({ x, options }) => {
        const model = fitGaussianMixture(x, options);
        const rows = x.slice(0, 12).filter((row) => !row.every(Number.isNaN));
        const parts = rows.map((row) =>
          model.weights.map((w, k) => w * density(row, model.means[k], model.covariances[k])),
        );
        const totals = parts.map((row) => mean(row) * row.length);
        expectClose(model.logDensity(rows), totals.map(Math.log), 1e-7);
        const shares = parts.flatMap((row, i) => row.map((part) => part / totals[i]));
        expectClose(model.responsibilities(rows), shares, 1e-7);
        const present = model.logDensity(x).filter((value) => !Number.isNaN(value));
        expectClose(model.training.logLikelihood, mean(present), 1e-9);
      }),
    );
  });

  it('never lowers the likelihood in an iteration, with or without missing values', () => {
    fc.assert(
      fc.property(fits, ({ x, options }) => {
        const { history, logLikelihood, collapsed } = fitGaussianMixture(x, options).training;
        fc.pre(collapsed.length === 0);
        [...history.slice(1), logLikelihood].forEach((after, i) => {
          expect(after).toBeGreaterThanOrEqual(history[i] - 1e-10);
        });
      }),
    );
  });

  it('has the mean and covariance of the rows as its only component, at any width', () => {
    for (const width of [1, 4, 5, 13]) {
      const x = clustered({ rows: 250, width, clusters: 2 });
      const centred = new Matrix(x).center('column');
      const model = fitGaussianMixture(x, { components: 1 });
      expectClose(model.means[0], new Matrix(x).mean('column'), 1e-12);
      const expected = centred.transpose().mmul(centred).div(250).to1DArray();
      expectClose(model.covariances[0].flat(), expected, 1e-11);
    }
  });

  it('gives each component the covariance of its own rows, where wide clusters lie apart', () => {
    const own = [1, 2].map((seed) =>
      clustered({ rows: 150, width: 34, clusters: 1, seed }).map((row) =>
        row.map((v) => v + 50 * seed),
      ),
    );
    const x = own[0].flatMap((row, i) => [row, own[1][i]]);
    const { means, covariances } = fitGaussianMixture(x, { components: 2 });
    own.forEach((rows, k) => {
      const centred = new Matrix(rows).center('column');
      const expected = centred.transpose().mmul(centred).div(150).to1DArray();
      expectClose(covariances[means[0][0] < means[1][0] ? k : 1 - k].flat(), expected, 1e-9);
    });
  });

  it('is not biased by a column that is missing whenever another is high', () => {
    const x = chemistry(5000).map(({ si, ti }) => ({ si, ti: si > 0.5 ? null : ti }));
    const model = fitGaussianMixture(x, { components: 1, tolerance: 1e-9, maxIterations: 500 });
    expectClose(model.means[0][1] / 0.03, 1, 0.005);
    expectClose(model.covariances[0][1][1] / (0.006 ** 2 + 0.001 ** 2), 1, 0.03);
  });

  it.each([1, 2, 3, 5])('chooses %i components by BIC', (clusters) => {
    const model = fitGaussianMixture(clustered({ rows: 1500, width: 3, clusters }));
    expect(model.components).toBe(clusters);
    expectClose(model.bic, Math.min(...model.training.candidates.map(({ bic }) => bic)), 1e-12);
  });

  it('keeps the likeliest of its starts', () => {
    const x = clustered({ rows: 600, width: 2, clusters: 3 });
    const start = {
      means: [
        [0, 0],
        [0, 0.01],
        [9, -9],
      ],
    };
    const [stuck, free] = [0, 3].map((restarts) => fitGaussianMixture(x, { start, restarts }));
    expect(free.training.logLikelihood).toBeGreaterThan(stuck.training.logLikelihood + 0.1);
  });

  it.each([1e-6, 1e6])(
    'floors a collapsing component relative to a scale of %d, and says so',
    (unit) => {
      const x = series(600, (r, i) =>
        (i < 60 ? [9, 9] : [r.normal(), r.normal()]).map((v) => v * unit),
      );
      for (const covariance of ['full', 'diagonal', 'spherical']) {
        const model = fitGaussianMixture(x, { components: 2, covariance });
        const [k] = model.training.collapsed;
        expect(model.warnings).toMatchObject([{ code: 'collapsed-component' }]);
        expectClose(
          model.covariances[k][0][0] / model.toJSON().scales[0].scale ** 2 / 1e-6,
          1,
          1e-6,
        );
      }
    },
  );

  it('takes a rounded Gaussian for one component, and not one for each reading', () => {
    const model = fitGaussianMixture({ top: series(2000, (r) => Math.round(r.normal())) });
    expect([model.components, model.warnings]).toEqual([1, []]);
    expect([...model.flag({ top: [-3, 0.5, 3, 6] })]).toEqual([0, 0, 0, 1]);
  });

  it('copes with a column that is the sum of others, and flags a row where it is not', () => {
    const x = chemistry(500).map((row) => ({ ...row, sum: row.si + row.mn }));
    const rows = [0.8, 0.81, NaN].map((sum) => ({ ...ORDINARY, sum }));
    expect([...fitGaussianMixture(x).flag(rows)]).toEqual([0, 1, 0]);
  });

  it('names both columns of a broken correlation', () => {
    const [{ columns }] = fitGaussianMixture(chemistry(1000)).explain([
      { ...ORDINARY, si: 0.6, ti: 0.024 },
    ]);
    expect(columns.toSorted()).toEqual(['si', 'ti']);
  });

  it('flags scattered outliers that drew a component of their own', () => {
    const x = series(2000, (r, i) => [0, 1, 2, 3].map(() => r.normal() * (i < 40 ? 12 : 1)));
    const model = fitGaussianMixture(x);
    expect(model.components).toBeGreaterThan(1);
    expect(count(model.flag(x).subarray(0, 40))).toBeGreaterThanOrEqual(38);
  });

  it('warns when it has not converged', () => {
    const model = fitGaussianMixture(chemistry(200), { components: 3, maxIterations: 1 });
    expect(model.warnings).toMatchObject([{ code: 'not-converged' }]);
  });

  it('refuses a start or a size that cannot work', () => {
    const x = clustered({ rows: 9, width: 1, clusters: 1 });
    const refused = (options, message) =>
      expectHmError(() => fitGaussianMixture(x, options), 'invalid-option', message);
    refused({ components: 10 }, /x has 9/);
    refused({ start: { means: [[0, 0]] } }, /start.means\[0\]/);
    refused({ components: 2, start: { means: [[0]] } }, /start.means/);
    refused({ start: { means: [[0]], covariances: [[[-1]]] } }, /positive definite/);
    const vast = { a: [1e300, -1e300, 0, 5e299], b: [1e-320, 0, 5e-324, 2e-320] };
    expectHmError(
      () => fitGaussianMixture(vast, { standardize: false }),
      'invalid-value',
      /rescale/,
    );
    expectHmError(() => fitGaussianMixture([Array(257).fill(1)]), 'limit-exceeded');
  });
});

describe.skipIf(!hasShared())("scikit-learn's reference cases", () => {
  /** scikit-learn's compact covariances or precisions, as a whole matrix for each component. */
  function whole(type, given) {
    if (type === 'full') return given;
    if (type === 'tied') return [given, given, given];
    return given.map((v) => Matrix.diag(type === 'diag' ? v : [v, v, v]).to2DArray());
  }

  /** Relative, but for numbers that are lost in rounding beside 1. */
  function expectRelative(actual, expected) {
    const [got, wanted] = [actual, expected].map((values) => [values].flat(3));
    expect(got).toHaveLength(wanted.length);
    wanted.forEach((value, i) => {
      expect(Math.abs(got[i] - value)).toBeLessThanOrEqual(1e-7 * Math.abs(value) + 1e-16);
    });
  }

  it.each([...Array(12).keys()])('agree to 1e-7: case %i', (index) => {
    const { cases, weights_init, means_init } = sharedJson('reference/statistics/gmm.json');
    const [x, query] = ['train', 'query'].map((name) =>
      sharedColumns(`reference/statistics/gmm_${name}.csv`),
    );
    const expected = cases[index];
    const type = expected.covariance_type;
    const covariances = whole(type, expected.precisions_init).map((p) => inverse(p).to2DArray());
    const model = fitGaussianMixture(x, {
      covariance: type === 'diag' ? 'diagonal' : type,
      start: { weights: weights_init, means: means_init, covariances },
      maxIterations: expected.max_iter,
      tolerance: expected.tol,
      standardize: false,
      absoluteFloor: expected.reg_covar,
    });
    const { history, converged, logLikelihood } = model.training;
    expect([history.length, converged, model.parameters]).toEqual([
      expected.n_iter,
      expected.converged,
      expected.n_parameters,
    ]);
    expectRelative(model.weights, expected.weights);
    expectRelative(model.means, expected.means);
    expectRelative(model.covariances, whole(type, expected.covariances));
    expectRelative([history.at(-1), logLikelihood], [expected.lower_bound, expected.score]);
    expectRelative([model.bic, model.aic], [expected.bic, expected.aic]);
    expectRelative([...model.logDensity(query)], expected.query_score_samples);
    expectRelative([...model.responsibilities(query)], expected.query_predict_proba);
  });
});
