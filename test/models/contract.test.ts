import { createRandom } from '@hm/core';
import * as gbtree from '@hm/gbtree';
import * as mars from '@hm/mars';
import * as stats from '@hm/stats';
import { describe, expect, test } from 'vitest';
import { expectClose, expectHmError } from '../support';

const random = createRandom(1);
const rows = Array.from({ length: 240 }, (_, i) => ({
  wind: Math.round(100 * random.normal()) / 100,
  idle: 1,
  ...(i % 9 > 0 && { coke: random.below(50) }),
}));
const amounts = rows.map(({ wind, coke = 25 }) => 2 * wind + coke / 50 + random.normal());
const signs = amounts.map((amount) => amount > 0);
const grades = amounts.map((amount) => (amount < -1 ? 'low' : amount < 1 ? 'normal' : 'high'));

const few = { rounds: 10, maxDepth: 3 };

/** Every kind of model: how it is fitted and loaded, a target that suits it, and its options. */
const MODELS = {
  ridge: [stats.fitRidge, stats.loadLinear, amounts],
  Huber: [stats.fitHuber, stats.loadLinear, amounts, { huberDelta: 1 }],
  'Huber MARS': [mars.fitMars, mars.loadMars, amounts, { loss: 'huber', huberDelta: 1 }],
  MARS: [mars.fitMars, mars.loadMars, amounts],
  'logistic MARS': [mars.fitMars, mars.loadMars, signs, { family: 'binomial' }],
  'MARS of two classes': [mars.fitMarsClassifier, mars.loadMarsClassifier, signs],
  'MARS of three classes': [mars.fitMarsClassifier, mars.loadMarsClassifier, grades],
  trees: [gbtree.fitGbtree, gbtree.loadGbtree, amounts, few],
  'logistic trees': [
    gbtree.fitGbtree,
    gbtree.loadGbtree,
    signs,
    { ...few, objective: 'reg:logistic' },
  ],
  'trees of two classes': [gbtree.fitGbtreeClassifier, gbtree.loadGbtreeClassifier, signs, few],
  'trees of three classes': [gbtree.fitGbtreeClassifier, gbtree.loadGbtreeClassifier, grades, few],
  PLS: [stats.fitPls, stats.loadPls, amounts],
  'a Gaussian process': [stats.fitGaussianProcess, stats.loadGaussianProcess, amounts],
  networks: [stats.fitNetwork, stats.loadNetwork, amounts, { units: 8, maxSteps: 100 }],
};

describe.each(Object.entries(MODELS))('%s', (_, [fitter, load, y, options]) => {
  const fit = (x, target = y, more = {}) => fitter(x, target, { ...options, ...more });
  const model = fit(rows);
  const marginsOf = (fitted, x = rows) => fitted.predict(x, { margin: true });
  const margins = marginsOf(model);

  test('names its inputs, and never changes', () => {
    expect(model.inputs).toEqual(['wind', 'idle', 'coke']);
    expect(Object.isFrozen(model)).toBe(true);
  });

  test('predicts a row alone as in a batch, with or without its optional key', () => {
    expect(rows.map((row) => model.predictOne(row))).toEqual([...model.predict(rows)]);
    const alone = rows.map((row) => model.predictOne(row, { margin: true }));
    expect(alone.flatMap((margin) => (margin.length ? [...margin] : margin))).toEqual([...margins]);
    expectHmError(() => model.predictOne({ idle: 1, coke: 2 }), 'missing-column', /"wind"/);
    expectHmError(() => model.predict(rows, { margins: true }), 'invalid-option', /"margin"/);
  });

  test('has contributions that sum to its margins', () => {
    const shares = model.contributions(rows);
    expect(shares.length).toBe(4 * margins.length);
    const sums = margins.map((_, i) => shares.subarray(4 * i, 4 * i + 4).reduce((a, b) => a + b));
    expectClose(sums, margins, 1e-9);
    expect(shares.filter((share, at) => at % 4 === 1 && share !== 0)).toHaveLength(0);
  });

  test('gives importance by name, and none to an input that it cannot use', () => {
    const importance = model.importance();
    expect(Object.keys(importance)).toEqual(model.inputs);
    expect(importance.idle).toBe(0);
    expect(importance.wind).toBeGreaterThan(importance.coke);
  });

  test('is the same from text and bigints as from numbers', () => {
    const typed = rows.map(({ wind, coke }) => ({
      wind: wind.toFixed(2),
      idle: 1n,
      coke: coke === undefined ? null : BigInt(coke),
    }));
    expect(marginsOf(fit(typed), typed)).toEqual(margins);
  });

  test('leaves out a row without a target, as one of weight 0', () => {
    const isKept = (_, i) => i % 5 !== 2;
    const gapped = fit(
      rows,
      y.map((value, i) => (isKept(value, i) ? value : null)),
    );
    expectClose(marginsOf(gapped), marginsOf(fit(rows.filter(isKept), y.filter(isKept))), 1e-6);
    expect(marginsOf(gapped)).toEqual(marginsOf(fit(rows, y, { weights: y.map(isKept) })));
  });

  test('predicts the same bits once saved and loaded', () => {
    const loaded = load(JSON.stringify(model));
    expect(marginsOf(loaded)).toEqual(margins);
    expect(loaded.predictOne(rows[0])).toBe(model.predictOne(rows[0]));
    expectHmError(() => load(Promise.resolve('{}')), 'invalid-file', /await/);
  });
});
