import { beforeAll, describe, expect, it } from 'vitest';
import { fitGbtree, loadLightgbm, loadXgboost, toXgboost } from '@hm/gbtree';
import { expectClose, expectHmError, hasPython } from '../../../test/support/index.js';
import { LABELS, runPeers, simulate } from './support.js';

const { x, y } = simulate(400);
const fresh = simulate(400, 2).x;
const labelsFor = (objective) => y.map(LABELS[objective] ?? ((value) => value));
const snake = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** Models of ours for XGBoost to load. */
const exported = Object.entries({
  ...Object.fromEntries(Object.keys(LABELS).map((objective) => [objective, { objective }])),
  'several quantiles': { objective: 'reg:quantileerror', quantileAlpha: [0.45, 0.5, 0.55] },
  'leaf-wise': { growPolicy: 'lossguide', maxLeaves: 40, maxDepth: 0 },
  'no trees': { objective: 'multi:softprob', rounds: 0 },
}).map(([name, options]) => [
  name,
  fitGbtree(x, labelsFor(options.objective), { rounds: 8, ...options }),
]);

/** With few distinct values, both libraries get the same bins and should grow the same trees. */
const coarse = {
  a: x.a.map((v) => Math.round(8 * v)),
  b: x.b,
  c: x.c.map((v) => Math.round(20 * v)),
};
const weights = y.map((_, i) => 0.5 + (i % 4) / 2);
const trained = [
  { evalMetric: ['rmse', 'mae'] },
  { weights, alpha: 2, lambda: 0.5, gamma: 1 },
  { maxDeltaStep: 0.8 },
  { growPolicy: 'lossguide', maxLeaves: 7, maxDepth: 5 },
  { maxLeaves: 6 },
  { monotoneConstraints: { a: 1, b: -1 } },
  { interactionConstraints: [['a'], ['b', 'c']] },
  { objective: 'reg:absoluteerror', baseScore: 1 },
  { objective: 'reg:pseudohubererror', baseScore: 1, huberSlope: 2 },
  { objective: 'reg:quantileerror', quantileAlpha: [0.2, 0.7] },
  {
    objective: 'binary:logistic',
    scalePosWeight: 2,
    baseScore: 0.4,
    evalMetric: ['logloss', 'error', 'auc'],
  },
  { objective: 'reg:logistic' },
  { objective: 'multi:softmax', numClass: 3, weights, evalMetric: ['mlogloss', 'merror'] },
  { objective: 'count:poisson' },
  { objective: 'reg:gamma' },
  { objective: 'reg:tweedie', tweedieVariancePower: 1.3 },
].map((options) => [
  JSON.stringify({ ...options, weights: options.weights && true }),
  { maxDepth: 3, minChildWeight: 5, ...options },
]);

/** Objectives that only XGBoost trains. */
const foreign = [
  [{ objective: 'binary:hinge' }, 'binary:logistic'],
  [{ objective: 'rank:pairwise' }, 'binary:logistic'],
  [{ objective: 'binary:logitraw' }, 'binary:logistic'],
  [{ objective: 'survival:cox' }, 'reg:gamma'],
  [{ objective: 'reg:squaredlogerror' }, 'reg:gamma'],
  [{ booster: 'gblinear' }, 'reg:gamma'],
];

const lightgbm = [
  [{ objective: 'regression', reg_sqrt: true }],
  [{ objective: 'regression', use_missing: false }],
  [{ objective: 'regression', min_data_in_leaf: 1000 }],
  [{ objective: 'quantile' }],
  [{ objective: 'regression', boosting: 'rf', bagging_freq: 1, bagging_fraction: 0.7 }],
  [{ objective: 'regression', boosting: 'dart' }],
  [{ objective: 'binary', sigmoid: 0.7 }, 'binary:logistic'],
  [{ objective: 'multiclassova', num_class: 3 }, 'multi:softmax'],
  [{ objective: 'cross_entropy_lambda' }, 'reg:logistic'],
  [{ objective: 'tweedie' }, 'reg:tweedie'],
];
const refused = [{ linear_tree: true }, { zero_as_missing: true }];
/** The first column had no missing values in training. */
const lightgbmTest = { ...fresh, a: fresh.a.map((v, i) => (i % 5 ? v : NaN)) };

function tasks() {
  const key = JSON.stringify;
  const decoder = new TextDecoder();
  return Object.fromEntries([
    ...exported.map(([name, model]) => [
      name,
      { kind: 'load', model: decoder.decode(toXgboost(model)), x: fresh },
    ]),
    ...trained.map(([name, { weights, ...options }]) => {
      const params = Object.fromEntries(
        Object.entries(options).map(([option, value]) => [snake(option), value]),
      );
      return [
        name,
        { kind: 'xgboost', x: coarse, y: labelsFor(options.objective), weights, params },
      ];
    }),
    ...foreign.map(([params, like]) => [
      key(params),
      { kind: 'xgboost', x: coarse, y: labelsFor(like), params },
    ]),
    ...[...lightgbm, ...refused.map((params) => [params])].map(([params, like]) => [
      key(params),
      { kind: 'lightgbm', x, y: labelsFor(like), test: lightgbmTest, params },
    ]),
  ]);
}

describe.skipIf(!hasPython('xgboost, lightgbm, pandas'))('beside the real libraries', () => {
  let results;
  beforeAll(() => {
    results = runPeers(tasks());
  });

  it.each(exported)('XGBoost loads our model and predicts the same: %s', (name, model) => {
    const { batch, single, shap } = results[name];
    expectClose(model.predict(fresh), batch, 2e-6);
    expectClose(model.predict(fresh).slice(0, single.length), single, 2e-6);
    expectClose(model.shap(fresh), shap, 2e-5);
  });

  it.each(trained)('we train and score as XGBoost does: %s', (name, options) => {
    const labels = labelsFor(options.objective);
    const evalSets = [{ x: coarse, y: labels, weights: options.weights, name: 'train' }];
    const model = fitGbtree(coarse, labels, { ...options, rounds: 4, evalSets });
    expectClose(model.predict(coarse), results[name].batch, 1e-4);
    const scores = (history) => Object.values(history).flat();
    expectClose(scores(model.history.train), scores(results[name].scores), 1e-4);
    expectClose(loadXgboost(results[name].model).predict(coarse), results[name].batch, 3e-7);
  });

  it.each(foreign)("we read XGBoost's %j, or refuse it by name", (params) => {
    const { model, batch } = results[JSON.stringify(params)];
    if (params.booster) expectHmError(() => loadXgboost(model), 'unsupported', /gblinear/);
    else expectClose(loadXgboost(model).predict(coarse), batch, 3e-7);
  });

  it.each(lightgbm)('we predict as LightGBM does: %j', (params) => {
    const { model, batch } = results[JSON.stringify(params)];
    expectClose(loadLightgbm(model).predict(lightgbmTest), batch, 1e-14);
  });

  it.each(refused)("we refuse LightGBM's %j by name", (params) => {
    const { model } = results[JSON.stringify(params)];
    expect(model).toMatch(/^tree/);
    expectHmError(() => loadLightgbm(model), 'unsupported', new RegExp(Object.keys(params)[0]));
  });
});
