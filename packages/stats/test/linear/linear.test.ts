import { spawnSync } from 'node:child_process';
import { createRandom, regressionMetrics } from '@hm/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectClose, expectHmError, hasPython } from '../../../../test/support/index.js';
import { gram } from '../../src/numeric/gram.js';
import { fitHuber, fitRidge, loadLinear } from '../../src/linear/index.js';

/** Correlated inputs on different scales, the last of them rare, and noise with heavy tails. */
function problem(seed, rows, width, noise = 1) {
  const random = createRandom(seed);
  const x = Array.from({ length: rows }, () => {
    const common = random.normal();
    return Array.from({ length: width }, (_, j) =>
      j === width - 1 && j > 2
        ? Number(random.below(30) === 0)
        : 100 * j + (1 + j) * (common + random.normal()),
    );
  });
  const truth = x.map((row) => 5 + 2 * row[0] - (row[1] ?? 0) / 2);
  const y = truth.map((value) => value + (noise * random.normal()) / (0.1 + random.uniform()));
  return { x, y, truth, weights: y.map(() => 0.2 + random.uniform()) };
}

/** The largest slope of the objective in a standardised coefficient, relative to the pulls' size. */
function steepestSlope(model, { x, y, weights }) {
  const limit = model.cutoff ?? Infinity;
  const predicted = model.predict(x);
  const pulls = y.map((v, i) => weights[i] * Math.max(-limit, Math.min(limit, v - predicted[i])));
  const slopes = model.toJSON().terms.map(({ coefficient, centre, spread }, j) => {
    const pull = pulls.reduce((sum, p, i) => sum + (p * (x[i][j] - centre)) / (spread || 1), 0);
    return pull - model.penalty * coefficient * spread;
  });
  const steepest = Math.max(...[...slopes, pulls.reduce((a, b) => a + b)].map(Math.abs));
  return steepest / pulls.reduce((sum, pull) => sum + Math.abs(pull), 0);
}

describe('gram', () => {
  it('equals the sum of weighted products', () => {
    fc.assert(
      fc.property(fc.nat(1000), fc.nat(450), fc.nat(15), fc.boolean(), (seed, n, p, weighted) => {
        const random = createRandom(seed);
        const columns = Array.from({ length: p }, () => new Float64Array(n).map(random.normal));
        const weights = weighted ? new Float64Array(n).map(() => random.below(3)) : undefined;
        const slow = columns.flatMap((a) =>
          columns.map((b) => a.reduce((sum, v, i) => sum + v * b[i] * (weights?.[i] ?? 1), 0)),
        );
        expectClose(gram(columns, weights), slow, 1e-11);
      }),
    );
  });
});

describe.each([
  ['fitRidge', fitRidge],
  ['fitHuber', fitHuber],
])('%s', (_, fit) => {
  const { x, y, weights } = problem(1, 200, 5);

  it('saves, loads and predicts one row with the same bits', () => {
    const model = fit(x, y, { weights, clamp: true });
    const loaded = loadLinear(JSON.stringify(model));
    expect(loaded.predict(x)).toEqual(model.predict(x));
    expect(x.map((row) => loaded.predictOne(row))).toEqual([...model.predict(x)]);
    expectHmError(() => loadLinear({ ...model.toJSON(), terms: [] }), 'invalid-file', /terms/);
  });

  it('is at the minimum with more inputs than rows, one of them all missing and one repeated', () => {
    const wide = problem(2, 25, 70);
    wide.x[3] = wide.x[4];
    const model = fit(wide.x, wide.y, { weights: wide.weights, penalty: 20 });
    expect(steepestSlope(model, wide)).toBeLessThan(1e-3);
    const gappy = wide.x.with(
      0,
      wide.x[0].map(() => null),
    );
    const thrice = (rows) => [...rows, ...rows, ...rows];
    expectClose(
      fitRidge(gappy, wide.y, { penalty: 2 }).coefficients,
      fitRidge(thrice(gappy), thrice(wide.y), { penalty: 6 }).coefficients,
      1e-8,
    );
  });

  it('gives coefficients in the units of the inputs, and shares that sum to the prediction', () => {
    const model = fit(x, y);
    const byHand = x[0].reduce((sum, v, j) => sum + v * model.coefficients[j], model.intercept);
    expectClose(model.predictOne(x[0]), byHand, 1e-12);
    const total = model
      .contributions([x[1], x[0]])
      .slice(6)
      .reduce((a, b) => a + b);
    expectClose(total, byHand, 1e-12);
    expect(Math.max(...Object.values(model.importance()))).toBe(model.importance().x0);
  });

  it('takes a missing input as its centre, and holds inputs in range when asked', () => {
    const columns = { a: [1, 2, null, 3, 6], b: [7, 7, 7, 7, 7], c: new Array(5).fill(NaN) };
    const [free, held] = [false, true].map((clamp) =>
      fit(columns, [2, 4, 6, 6, 12], { penalty: 0, clamp }),
    );
    expectClose(free.coefficients, [2, 0, 0], 1e-8);
    expectClose(free.predictOne({ a: null, b: 1, c: 1 }), 6, 1e-8);
    expectClose(free.predictOne({ a: 100, b: 1, c: 1 }), 200, 1e-8);
    expectClose(held.predictOne({ a: 100, b: 1, c: 1 }), 12, 1e-8);
  });

  it('leaves out rows without a target or a weight', () => {
    const model = fit([...x, x[0], x[1].map((v) => v * 1e6)], [...y, NaN, 1e9], {
      weights: [...weights, 1, 0],
    });
    expect(model.toJSON()).toEqual(fit(x, y, { weights }).toJSON());
  });

  it('gives the same model whatever the units of the target and the weights', () => {
    const scaled = fit(
      x,
      y.map((v) => v * 1e-6),
      { weights: weights.map((w) => w * 1000) },
    );
    expectClose(
      scaled.predict(x).map((v) => v * 1e6),
      fit(x, y, { weights }).predict(x),
      1e-6,
    );
  });

  it('copes with one row, a constant target, copies of a column and more columns than rows', () => {
    expect(fit([[1, 2]], [3]).predictOne([5, 5])).toBe(3);
    expect(
      fit(
        x,
        y.map(() => 0.1),
      ).predictOne(x[0]),
    ).toBe(0.1);
    const twice = fit(
      x.map((row) => [...row, ...row]),
      y,
      { penalty: 0 },
    );
    expectClose(
      twice.predict(x.map((row) => [...row, ...row])),
      fit(x, y, { penalty: 0 }).predict(x),
      1e-3,
    );
    const wide = problem(2, 12, 40);
    expect(fit(wide.x, wide.y).predict(wide.x).every(Number.isFinite)).toBe(true);
  });

  it('chooses a penalty close to the best one in hindsight', () => {
    const all = problem(3, 2150, 60, 2);
    const error = (options) =>
      regressionMetrics(
        all.truth.slice(150),
        fit(all.x.slice(0, 150), all.y.slice(0, 150), options).predict(all.x.slice(150)),
      ).rmse;
    const fixed = [0, 1, 10, 30, 100, 300, 1000, 1e4].map((penalty) => error({ penalty }));
    expect(error({})).toBeLessThan(1.15 * Math.min(...fixed));
    expect(error({})).toBeLessThan(0.8 * fixed[0]);
  });

  it('refuses bad input by name', () => {
    expectHmError(() => fit(x, y, { penalti: 1 }), 'invalid-option', /penalty/);
    expectHmError(
      () =>
        fit(
          x,
          y.map(() => null),
        ),
      'missing-value',
    );
    expectHmError(() => fit([new Array(2001).fill(1)], [1]), 'limit-exceeded');
    expectHmError(() => fit(x, y.with(3, 1e300)), 'invalid-value', /too large/);
  });
});

describe('the minimum', () => {
  it('is reached for any size, penalty and threshold', () => {
    fc.assert(
      fc.property(
        fc.nat(1e6),
        fc.integer({ min: 30, max: 300 }),
        fc.integer({ min: 1, max: 9 }),
        fc.constantFrom(0, 1, 50, undefined),
        fc.constantFrom(0.02, 0.1, 0.5, 1.345, 3),
        (seed, rows, width, penalty, threshold) => {
          const data = problem(seed, rows, width);
          const options = { penalty, weights: data.weights };
          expect(steepestSlope(fitRidge(data.x, data.y, options), data)).toBeLessThan(1e-8);
          const huber = fitHuber(data.x, data.y, {
            ...options,
            huberDelta: threshold,
            tolerance: 1e-14,
          });
          expect(steepestSlope(huber, data)).toBeLessThan(1e-5);
        },
      ),
    );
  });
});

describe('fitHuber', () => {
  it('is not moved by wild targets', () => {
    const { x, y, truth } = problem(4, 500, 4, 0.1);
    const model = fitHuber(
      x,
      y.map((value, i) => (i % 20 === 0 ? 1e7 : value)),
    );
    expect(regressionMetrics(truth, model.predict(x)).mae).toBeLessThan(0.1);
  });

  it('stays at the repeated value of a target that mostly repeats', () => {
    const { x, y } = problem(5, 600, 4);
    const model = fitHuber(
      x,
      y.map((value, i) => (i % 4 === 0 ? value : 0)),
      { huberDelta: 0.1 },
    );
    expect(Math.max(...model.predict(x).map(Math.abs))).toBeLessThan(0.2);
  });
});

describe.skipIf(!hasPython('sklearn'))('beside scikit-learn', () => {
  it('equals Ridge on standardised inputs, and nears QuantileRegressor at a small threshold', () => {
    const data = problem(6, 400, 6);
    const script = `
import json, sys
from sklearn.linear_model import QuantileRegressor, Ridge
from sklearn.preprocessing import StandardScaler
d = json.load(sys.stdin)
z = StandardScaler().fit_transform(d["x"], sample_weight=d["weights"])
ridge = Ridge(alpha=7).fit(z, d["y"], sample_weight=d["weights"])
median = QuantileRegressor(alpha=0).fit(z, d["y"])
print(json.dumps([model.predict(z).tolist() for model in (ridge, median)]))`;
    const peer = spawnSync('python3', ['-c', script], { input: JSON.stringify(data) });
    const [ridge, median] = JSON.parse(peer.stdout);
    const { x, y, weights } = data;
    expectClose(fitRidge(x, y, { penalty: 7, weights }).predict(x), ridge, 1e-8);
    const ours = fitHuber(x, y, { penalty: 0, huberDelta: 0.01 }).predict(x);
    expectClose(regressionMetrics(y, ours).mae, regressionMetrics(y, median).mae, 1e-4);
  }, 60_000);
});
