import { createRandom } from '@hm/core';
import fc from 'fast-check';
import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { describe, expect, it } from 'vitest';
import {
  expectClose,
  expectHmError,
  hasShared,
  sharedColumns,
  sharedJson,
} from '../../../../test/support/index.js';
import { fitArimax, loadArimax } from '../../src/arimax/index.js';

function series(seed, rows, differences = 0, gaps = 0) {
  const random = createRandom(seed);
  let [error, shock] = [0, 0];
  let errors = Array.from({ length: rows }, () => {
    const before = shock;
    shock = random.normal();
    return (error = 0.6 * error + shock + 0.3 * before);
  });
  for (let d = 0; d < differences; d++) {
    let sum = 0;
    errors = errors.map((value) => (sum += value));
  }
  const x = errors.map(() => [50 + random.normal(), random.normal()]);
  const y = errors.map((e, i) => (i > 1 && random.uniform() < gaps ? NaN : 9 + 2 * x[i][0] + e));
  return { x, y };
}

/** The density of the known errors as one Gaussian vector, given those that differencing uses up. */
function slowLikelihood(model, { x, y }) {
  const { ar, ma, coefficients, intercept, variance } = model;
  const d = model.order[1];
  const errors = y.map((v, i) => v - x[i].reduce((s, u, j) => s + u * coefficients[j], intercept));
  const weights = [];
  for (let k = 0; k < 3000; k++) {
    weights.push(
      ar.reduce((s, a, i) => s + a * (weights[k - 1 - i] ?? 0), k ? (ma[k - 1] ?? 0) : 1),
    );
  }
  const n = y.length - d;
  const auto = y.map((_, lag) => weights.reduce((s, w, k) => s + w * (weights[k + lag] ?? 0), 0));
  const matrix = (cell) =>
    Matrix.zeros(n, n).apply(function (i, j) {
      this.set(i, j, cell(i, j));
    });
  const sums = matrix((i, j) => (j > i ? 0 : [Number(i === j), 1, i - j + 1][d]));
  const full = sums.mmul(matrix((i, j) => variance * auto[Math.abs(i - j)])).mmul(sums.transpose());
  const known = [...Array(n).keys()].filter((i) => !Number.isNaN(y[i + d]));
  const mean = (i) => [0, errors[0], errors[1] + (i + 1) * (errors[1] - errors[0])][d];
  const gap = Matrix.columnVector(known.map((i) => errors[i + d] - mean(i)));
  const part = full.selection(known, known);
  const cholesky = new CholeskyDecomposition(Matrix.add(part, part.transpose()).div(2));
  const logRoot = cholesky.lowerTriangularMatrix.diag().reduce((s, v) => s + Math.log(v), 0);
  return -logRoot - (known.length * Math.log(2 * Math.PI) + gap.dot(cholesky.solve(gap))) / 2;
}

describe('fitArimax', () => {
  it('reports the exact likelihood, with gaps and differences, and is at a peak of it', () => {
    fc.assert(
      fc.property(fc.nat(1e6), fc.nat(2), fc.nat(2), fc.nat(2), (seed, p, d, q) => {
        const data = series(seed, 60, d, 0.15);
        const model = fitArimax(data.x, data.y, { order: [p, d, q] });
        expectClose(model.logLikelihood, slowLikelihood(model, data), 1e-6);
        for (const key of ['ar', 'ma', 'coefficients']) {
          for (const factor of [0.98, 1.02]) {
            const moved = { ...model, [key]: model[key].map((v, i) => (i ? v : v * factor)) };
            expect(slowLikelihood(moved, data)).toBeLessThan(model.logLikelihood + 0.01);
          }
        }
      }),
      { numRuns: 20 },
    );
  }, 60_000);

  it.each([0, 1, 2])('forecasts alike by every route, with %i differences', (d) => {
    const { x, y } = series(1, 120, d, 0.1);
    x[99][0] = x[100][0] = x[100][1] = NaN;
    const fitted = fitArimax(x.slice(0, 100), y.slice(0, 100), { order: [2, d, 1] });
    const model = loadArimax(JSON.stringify(fitted));
    const future = x.slice(100, 103);
    const { mean, standardError } = model.forecast(future);
    expect({ mean, standardError }).toEqual(fitted.forecast(future));
    const stateless = model.forecast(future, { x: x.slice(0, 100), y: y.slice(0, 100) });
    expectClose(stateless.mean, mean, 1e-10);
    expectClose(stateless.standardError, standardError, 1e-10);
    const along = [1, 2, 3].map((steps) => model.forecastAlong(x, y, { steps })[99 + steps]);
    expectClose(along, mean, 1e-10);
    expect(model.forecast(1).mean[0]).toBe(mean[0]);
  });

  it('never looks at a target less than `steps` rows back', () => {
    const { x, y } = series(2, 80, 1);
    const model = fitArimax(x, y, { order: [1, 1, 1] });
    const changed = y.map((value, i) => (i >= 50 ? 0 : value));
    const [a, b] = [y, changed].map((target) => model.forecastAlong(x, target, { steps: 4 }));
    expect(b.slice(0, 54)).toEqual(a.slice(0, 54));
    expect(b[54]).not.toBe(a[54]);
    expect(a.findIndex(Number.isFinite)).toBe(4);
  });

  it('fits without inputs, and copes with constant and repeated columns and a constant target', () => {
    const { x, y } = series(3, 200);
    expect(fitArimax(null, y, { order: [0, 1, 0] }).forecast(2).mean).toEqual([y[199], y[199]]);
    const padded = fitArimax(
      x.map((row) => [...row, row[0], 0.1]),
      y,
    );
    expectClose(padded.logLikelihood, fitArimax(x, y).logLikelihood, 1e-7);
    for (const order of [
      [1, 0, 1],
      [1, 1, 1],
    ]) {
      const flat = loadArimax(
        JSON.stringify(
          fitArimax(
            x,
            y.map(() => 4),
            { order },
          ),
        ),
      );
      expectClose(flat.forecast([x[0]]).mean, [4], 1e-9);
    }
  });

  it('refuses what it cannot do, with the reason', () => {
    const { x, y } = series(4, 50);
    const model = fitArimax(x, y, { order: [1, 1, 0] });
    expectHmError(() => fitArimax(x.slice(0, 5), y.slice(0, 5)), 'invalid-shape', /6 parameters/);
    expectHmError(() => fitArimax(x, y, { order: [1, 3, 0] }), 'invalid-option', /order\[1\]/);
    expectHmError(() => fitArimax(x, y.with(3, 1e300)), 'invalid-value', /too large/);
    expectHmError(() => model.forecast(1, { x: [x[0]], y: [NaN] }), 'missing-value');
    expectHmError(() => model.forecastAlong(null, y), 'missing-column');
    expectHmError(() => loadArimax({ ...model.toJSON(), ar: [1.2] }), 'invalid-file', /stationary/);
    expectHmError(() => loadArimax({ ...model.toJSON(), centres: [] }), 'invalid-file', /centres/);
  });
});

describe.skipIf(!hasShared())('beside statsmodels', () => {
  it.each([0, 1, 2, 3, 4])('agrees on reference case %i', (index) => {
    const { column, order, params, ...expected } = sharedJson('reference/statistics/arimax.json')
      .cases[index];
    const data = sharedColumns('reference/statistics/arimax.csv');
    const rows = (from, to) => ({ x1: data.x1.slice(from, to), x2: data.x2.slice(from, to) });
    const y = data[column];
    const model = fitArimax(rows(0, 340), y.slice(0, 340), { order });
    const terms = (kind) =>
      Object.keys(params)
        .filter((key) => key.startsWith(kind))
        .map((key) => params[key]);
    const theirs = { coefficients: terms('x'), ar: terms('ar'), ma: terms('ma') };
    for (const key of Object.keys(theirs)) expectClose(model[key], theirs[key], 1e-4);
    expectClose(model.intercept, params.const ?? 0, 1e-4);
    expectClose(model.variance / params.sigma2, 1, 1e-4);
    expectClose([model.logLikelihood, model.aic], [expected.loglik, expected.aic], 1e-6);

    const given = loadArimax({
      ...model.toJSON(),
      ...theirs,
      intercept: params.const ?? null,
      variance: params.sigma2,
    });
    expectClose(given.forecastAlong(rows(0, 400), y).slice(340), expected.one_step_mean, 1e-6);
    const five = given.forecast(rows(340, 345), { x: rows(0, 340), y: y.slice(0, 340) });
    expectClose(five.mean, expected.five_step_mean, 1e-6);
    expectClose(five.standardError, expected.five_step_se, 1e-6);
  });
});
