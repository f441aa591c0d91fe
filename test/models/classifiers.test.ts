import { readFileSync } from 'node:fs';
import { createRandom } from '@hm/core';
import * as gbtree from '@hm/gbtree';
import * as mars from '@hm/mars';
import { describe, expect, test } from 'vitest';
import { marsBesideEarth, treesBesideXgboost } from '../../bench/fitters/quality.js';
import { expectClose, expectHmError, hasEarth, hasPython } from '../support';

const random = createRandom(2);
const x = Array.from({ length: 300 }, () => ({ wind: random.normal(), coke: random.normal() }));
const codes = x.map(({ wind }) => wind + 0.4 * random.normal()).map((v) => +(v > -0.3) + +(v > 1));
const isHigh = codes.map((code) => code === 2);
const mean = (values) => values.reduce((a, b) => a + b) / values.length;
const column = (chances, k, classes) => chances.filter((_, at) => at % classes === k);

describe.each([
  ['MARS', mars.fitMarsClassifier, mars.loadMarsClassifier],
  [
    'trees',
    (...[a, b, more]) => gbtree.fitGbtreeClassifier(a, b, { rounds: 10, maxDepth: 2, ...more }),
    gbtree.loadGbtreeClassifier,
  ],
])('a classifier of %s', (_, fit, load) => {
  test.each([[[90, 404, 500]], [['a', 'b', 'c']], [[9n, 10n, 2n ** 60n + 1n]], [[1, 2, 'reject']]])(
    'takes, sorts, predicts and saves the labels %o',
    (classes) => {
      const labels = codes.map((code) => classes[code]);
      const model = load(JSON.stringify(fit(x, labels)));
      expect(model.classes).toEqual(classes);
      const [predicted, chances] = [model.predict(x), model.predictProbabilities(x)];
      expect(mean(predicted.map((label, i) => +(label === labels[i])))).toBeGreaterThan(0.72);
      predicted.forEach((label, i) => {
        const own = [...chances.subarray(3 * i, 3 * i + 3)];
        expectClose(3 * mean(own), 1, 1e-12);
        expect(label).toBe(classes[own.indexOf(Math.max(...own))]);
      });
    },
  );

  test('weighs classes as it would weigh their rows', () => {
    const chances = (options) => fit(x, isHigh, options).predictProbabilities(x);
    const weights = isHigh.map((high) => (high ? 3 : 1));
    expect(chances({ classWeights: { true: 3 } })).toEqual(chances({ weights }));
    // scikit-learn's rule: rows / (classes × the class's rows).
    const share = mean(isHigh.map(Number));
    const balanced = isHigh.map((high) => 1 / (2 * (high ? share : 1 - share)));
    expectClose(chances({ classWeights: 'balanced' }), chances({ weights: balanced }), 1e-6);
  });

  test.each([
    [x.map(() => 'a'), {}, 'invalid-value', /only "a"/],
    [x.map(({ wind }) => wind), {}, 'limit-exceeded', /fit a regression/],
    [codes.with(4, {}), {}, 'invalid-value', /row index 4, is an object/],
    [codes.with(4, '1'), {}, 'ambiguous', /another type/],
    [codes.slice(1), {}, 'invalid-shape', /299 values/],
    [isHigh, { classWeights: { ture: 2 } }, 'invalid-option', /mean "true"/],
    [isHigh, { objective: 'reg:gamma' }, 'invalid-option', /"objective" is not known/],
  ])('refuses bad input %#', (labels, options, code, message) => {
    expectHmError(() => fit(x, labels, options), code, message);
  });

  test('refuses a file whose classes do not suit its model', () => {
    const file = { ...fit(x, codes).toJSON(), classes: [0, 1] };
    expectHmError(() => load(file), 'invalid-file', /length of classes must be 3/);
  });
});

test('MARS of two classes is the logistic model', () => {
  const chances = mars.fitMarsClassifier(x, isHigh).predictProbabilities(x);
  expect(column(chances, 1, 2)).toEqual(mars.fitMars(x, isHigh, { family: 'binomial' }).predict(x));
});

test("MARS fits classes that it can separate to Platt's targets", () => {
  const labels = x.map(({ wind }) => wind > 0);
  const model = mars.fitMarsClassifier(x, labels);
  expect(model.models[0].likelihood.converged).toBe(false);
  expect(model.predict(x).filter((label, i) => label !== labels[i]).length).toBeLessThan(3);
  // At the likeliest coefficients, the residuals are orthogonal to every term.
  const ones = labels.filter(Boolean).length;
  const targets = labels.map((label) => (label ? (ones + 1) / (ones + 2) : 1 / (302 - ones)));
  const chances = column(model.predictProbabilities(x), 1, 2);
  for (const term of mars.termValues(model.models[0], x)) {
    expectClose(mean(term.map((value, i) => value * (chances[i] - targets[i]))), 0, 1e-9);
  }
});

test('trees stop early on labelled sets, and refuse a label that training lacks', () => {
  const labels = codes.map((code) => 'abc'[code]);
  const fit = (y) =>
    gbtree.fitGbtreeClassifier(x.slice(100), labels.slice(100), {
      evalSets: [{ x: x.slice(0, 100), y }],
      earlyStoppingRounds: 3,
    });
  const { model } = fit(labels.slice(0, 100));
  expect(model.history.eval0.mlogloss).toHaveLength(model.rounds + 3);
  expectHmError(
    () => fit(labels.slice(0, 100).with(7, 'd')),
    'invalid-value',
    /evalSets\[0\].*"d"/,
  );
});

describe('an imported model as a classifier', () => {
  const imported = (y, objective) =>
    gbtree.loadXgboost(gbtree.toXgboost(gbtree.fitGbtree(x, y, { objective, rounds: 5 })));

  test.each([
    ['binary:logistic', isHigh],
    ['binary:logitraw', isHigh],
    ['multi:softprob', codes],
    ['multi:softmax', codes],
  ])('with %s gives what a fitted one gives', (objective, y) => {
    const fitted = gbtree.fitGbtreeClassifier(x, y, { rounds: 5 });
    const saved = JSON.stringify(gbtree.toClassifier(imported(y, objective), fitted.classes));
    const model = gbtree.loadGbtreeClassifier(saved);
    expectClose(model.predictProbabilities(x), fitted.predictProbabilities(x), 1e-6);
    expect(model.predict(x)).toEqual(fitted.predict(x));
  });

  test("keeps the scale of LightGBM's sigmoid", () => {
    const path = new URL('../../packages/gbtree/test/fixtures/lightgbm.txt', import.meta.url);
    const text = readFileSync(path, 'utf8').replace(
      /^objective=.*/m,
      'objective=binary sigmoid:0.3',
    );
    const model = gbtree.loadLightgbm(text);
    const row = [model.inputs.map(() => 1)];
    expect(gbtree.toClassifier(model).predictProbabilities(row)[1]).toBe(model.predict(row)[0]);
  });

  test('needs an objective for classes, and a label for each', () => {
    expectHmError(() => gbtree.toClassifier(imported(codes)), 'unsupported', /squarederror/);
    const model = imported(codes, 'multi:softprob');
    expect(gbtree.toClassifier(model).classes).toEqual([0, 1, 2]);
    expectHmError(() => gbtree.toClassifier(model, ['a', 'b']), 'invalid-option', /must be 3/);
  });
});

test.skipIf(!hasPython('xgboost, sklearn'))("trees have XGBoost's log loss on public sets", () => {
  const ratios = treesBesideXgboost().map(({ ours, peer }) => ours / peer);
  expect(ratios).toHaveLength(4);
  for (const ratio of ratios) expect(Math.abs(ratio - 1)).toBeLessThan(0.03);
});

test.skipIf(!hasEarth())("MARS has earth's log loss on public sets, or a lower one", () => {
  // The two pick other knots, so single sets differ by chance.
  for (const { ours, peer } of marsBesideEarth()) expect(ours - peer).toBeLessThan(0.02);
});
