import { createRandom, regressionMetrics } from '@hm/core';
import { fitNetwork, fitRidge, loadNetwork } from '@hm/stats';
import { expect, it } from 'vitest';
import { expectClose, expectHmError } from '../../../../test/support/index.js';

const random = createRandom(3);
const [x, later] = [600, 300].map((length) =>
  Array.from({ length }, () => ({
    a: 50 + 5 * random.normal(),
    b: random.normal(),
    c: random.normal(),
  })),
);
const truth = ({ a, b }) => 1400 + a + 6 * Math.abs(b) + (a - 50) * b;
const noise = x.map(() => random.normal());
const y = x.map((row, i) => truth(row) + noise[i]);
const fit = (options, target = y, rows = x) =>
  fitNetwork(rows, target, { networks: 2, units: 16, maxSteps: 600, ...options });
const errorOf = (fitted) => regressionMetrics(later.map(truth), fitted.predict(later)).mae;
const model = fit();

it('learns bends and products that a line cannot', () => {
  expect(errorOf(model)).toBeLessThan(0.2 * errorOf(fitRidge(x, y)));
});

it('is settled by its seed and its steps, of which noise gets few', () => {
  expect(fit({ steps: model.steps }).toJSON()).toEqual(model.toJSON());
  expect(fit({ seed: 1 }).predict(later)).not.toEqual(model.predict(later));
  expect(fit({}, noise).steps).toBeLessThan(model.steps / 2);
});

it('resists wild targets with the absolute loss, or with small weights', () => {
  const spoilt = (slip) => y.map((value, i) => (i % 40 ? value : value + slip));
  expect(errorOf(fit({ loss: 'absolute' }, spoilt(1e6)))).toBeLessThan(1);
  expect(errorOf(fit({}, spoilt(200)))).toBeGreaterThan(3);
  expect(errorOf(fit({ weights: y.map((_, i) => (i % 40 ? 1 : 1e-4)) }, spoilt(200)))).toBeLessThan(
    1,
  );
});

it('takes a missing input as its mean, and a wild one as a large one', () => {
  const mean = x.reduce((sum, { a }) => sum + a, 0) / x.length;
  const at = (a) => model.predictOne({ a, b: 1, c: 0 });
  expectClose(at(null), at(mean), 1e-12);
  expectClose(at(1e308), at(1e6), 1e-5);
});

it('goes on from an earlier model, with inputs matched by name', () => {
  const others = x.map(({ a, b, c }) => ({ fresh: c, b, a }));
  const same = fit({ initialModel: model, steps: 0 }, y, others);
  expectClose(same.predict(others), model.predict(x.map((row) => ({ ...row, c: null }))), 1e-12);
  const moved = y.map((value) => value + 3);
  const missOf = (options) =>
    regressionMetrics(moved, fit({ steps: 60, ...options }, moved).predict(x)).mae;
  expect(missOf({ initialModel: model })).toBeLessThan(0.7 * missOf({}));
});

it('keeps within its steps, tells its progress, and stops when asked', () => {
  const reports = [];
  expect(fit({ maxSteps: 25, onProgress: (report) => reports.push(report) }).steps).toBe(25);
  expect(reports).toEqual([10, 15, 23, 25, 35, 45, 50].map((done) => ({ done, total: 50 })));
  const controller = new AbortController();
  expectHmError(
    () => fit({ signal: controller.signal, onProgress: () => controller.abort() }),
    'aborted',
  );
});

it.each([1, 2, 9])('gives a constant target back from %i rows', (rows) => {
  const fitted = fit({}, Array(rows).fill(0.5), x.slice(0, rows));
  expect(loadNetwork(JSON.stringify(fitted)).predictOne(later[0])).toBe(0.5);
});

it('refuses bad input and a damaged file', () => {
  expectHmError(() => fit({ initialModel: model.toJSON() }), 'invalid-option', /loadNetwork/);
  expectHmError(() => fit({}, [1, 2], [[1], [1e300]]), 'invalid-value', /too large/);
  expectHmError(
    () => loadNetwork({ ...model.toJSON(), units: 15 }),
    'invalid-file',
    /networks\[0\]/,
  );
});
