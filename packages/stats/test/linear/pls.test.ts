import { execFileSync } from 'node:child_process';
import { createRandom } from '@hm/core';
import { fitPls, fitRidge, loadPls } from '@hm/stats';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectClose, expectHmError, hasPython } from '../../../../test/support/index.js';

/** Inputs on different scales that follow three hidden causes, as the target does. */
function problem(seed, rows, width) {
  const random = createRandom(seed);
  const causes = Array.from({ length: rows }, () => [0, 1, 2].map(() => random.normal()));
  const x = causes.map((cause) =>
    Array.from({ length: width }, (_, j) => 50 * j + (1 + j) * (cause[j % 3] + random.normal())),
  );
  const y = causes.map(([a, b]) => 7 + 2 * a - b + random.normal());
  return { x, y, counts: y.map(() => 1 + random.below(3)) };
}

const problems = fc
  .tuple(fc.nat(1000), fc.integer({ min: 30, max: 80 }), fc.integer({ min: 1, max: 9 }))
  .map((sizes) => problem(...sizes));

const PEER = `
import json, sys
import numpy as np
from sklearn.cross_decomposition import PLSRegression
def fit(x, y, components):
    model = PLSRegression(components).fit(x, y)
    explained = (model.x_scores_ ** 2).sum(0) * model.y_loadings_[0] ** 2
    vip = np.sqrt(len(x[0]) * model.x_weights_ ** 2 @ explained / explained.sum())
    return [list(v.ravel()) for v in (model.predict(np.array(x) * 1.01), model.coef_, vip)]
print(json.dumps([fit(**case) for case in json.load(sys.stdin)]))`;

describe('fitPls', () => {
  it.skipIf(!hasPython('sklearn'))("has scikit-learn's predictions, coefficients and VIP", () => {
    const cases = [
      [200, 12, 1],
      [200, 12, 4],
      [300, 60, 20],
      [25, 70, 5],
    ].map(([rows, width, components]) => {
      const { x, y } = problem(components, rows, width);
      return { x, y, components };
    });
    const peer = JSON.parse(
      execFileSync('python3', ['-c', PEER], { input: JSON.stringify(cases) }),
    );
    cases.forEach(({ x, y, components }, k) => {
      const model = fitPls(x, y, { components });
      const predicted = model.predict(x.map((row) => row.map((value) => value * 1.01)));
      expectClose([...predicted, ...model.coefficients, ...model.vip], peer[k].flat(), 1e-8);
    });
  });

  it('is least squares with every component, and finds no more in a repeated column', () => {
    fc.assert(
      fc.property(problems, ({ x, y }) => {
        const repeated = x.map((row) => [...row, 3 * row[0]]);
        const model = fitPls(repeated, y, { components: 50 });
        expect(model.components).toBeLessThanOrEqual(x[0].length);
        expectClose(model.predict(repeated), fitRidge(x, y, { penalty: 0 }).predict(x), 1e-7);
      }),
    );
  });

  it('weighs a row as it would its copies', () => {
    fc.assert(
      fc.property(problems, ({ x, y, counts }) => {
        const copied = (list) => list.flatMap((item, i) => Array(counts[i]).fill(item));
        expectClose(
          fitPls(x, y, { components: 2, weights: counts }).predict(x),
          fitPls(copied(x), copied(y), { components: 2 }).predict(x),
          1e-9,
        );
      }),
    );
  });

  it('chooses the components that do best on held-out blocks', () => {
    const { x, y } = problem(1, 200, 24);
    const errors = [1, 2, 3, 4, 5, 6, 7, 8].map((components) =>
      [0, 1, 2, 3, 4].reduce((sum, block) => {
        const weights = y.map((_, i) => Number(Math.floor(i / 40) !== block));
        const predicted = fitPls(x, y, { components, weights }).predict(x);
        return y.reduce((s, value, i) => s + (1 - weights[i]) * (value - predicted[i]) ** 2, sum);
      }, 0),
    );
    expect(fitPls(x, y).components).toBe(1 + errors.indexOf(Math.min(...errors)));
  });

  it.each([
    ['one row', [[1, 2]], [0.1]],
    ['a constant target', [[1], [2], [4]], [0.1, 0.1, 0.1]],
    ['constant inputs', [[1], [1]], [0, 0.2]],
  ])('gives the mean for %s', (_, x, y) => {
    const model = loadPls(JSON.stringify(fitPls(x, y)));
    expect(model.components).toBe(0);
    expectClose(model.predictOne(x[0]), 0.1, 1e-15);
  });

  it('refuses a bad option and a damaged file', () => {
    const { x, y } = problem(1, 20, 3);
    expectHmError(() => fitPls(x, y, { components: 0 }), 'invalid-option', /components/);
    expectHmError(() => loadPls({ ...fitPls(x, y).toJSON(), vip: [1] }), 'invalid-file', /vip/);
  });
});
