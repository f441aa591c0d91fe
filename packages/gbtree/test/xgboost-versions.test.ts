import { readFileSync } from 'node:fs';
import { fitGbtree, loadGbtree, loadXgboost, toXgboost } from '@hm/gbtree';
import { beforeAll, describe, expect, it } from 'vitest';
import { expectClose, expectHmError, hasPython } from '../../../test/support/index.js';
import { rowOf, runPeers, simulate } from './support.js';

const { x, y } = simulate(200);
const decode = (bytes) => new TextDecoder().decode(bytes);

/** A file as `version` would have saved it, once `change` has been at its learner. */
function savedBy(version, text, change) {
  const { learner } = JSON.parse(text);
  change(learner);
  return JSON.stringify({ learner, version: version.split('.').map(Number) });
}

describe('base_score', () => {
  const fixture = readFileSync(new URL('fixtures/xgboost.json', import.meta.url), 'utf8');

  // Each margin is what that version of XGBoost gave.
  it.each([
    ['1.2.0', 'binary:logitraw', '3E-1', -0.84729785],
    ['1.3.0', 'binary:logitraw', '3E-1', -0.84729785],
    ['1.3.3', 'binary:logitraw', '3E-1', 0.3],
    ['3.1.3', 'binary:logistic', '[1E-8]', -18.420681],
    ['3.1.3', 'reg:logistic', '[9.999999E-1]', 15.942385],
    ['3.2.0', 'binary:logistic', '[1E-8]', -13.81551],
    ['3.2.0', 'reg:logistic', '[9.999999E-1]', 13.74516],
  ])('of version %s, for %s, turns %s into %d', (version, name, score, margin) => {
    const file = savedBy(version, fixture, (learner) => {
      learner.objective = { name };
      learner.learner_model_param.base_score = score;
    });
    expect(loadXgboost(file).toJSON().intercepts).toEqual([Math.fround(margin)]);
  });
});

const train = (x, params = {}, more = {}) => ({ kind: 'xgboost', x, y, params, ...more });

const typed = Object.entries({
  int8: [-100, 3, 100],
  uint8: [200, 3, 255],
  int16: [-30_000, 3, 30_000],
  uint16: [40_010, 3, 65_535],
  uint32: [3e9, 3, 2 ** 32 - 1],
  int64: [-5e12, 3, 5e12],
  uint64: [5e12, 3, 2 ** 53 - 1],
}).map(([dtype, levels]) => [
  dtype,
  { dtype, levels, cells: [...y].map((value) => levels[Number(value > 1) + Number(value > 2)]) },
]);
const huge = { ...typed[0][1], dtype: 'uint64', levels: [3, 2 ** 60], cells: [...y].map(() => 3) };

const objectives = [
  { objective: 'reg:expectileerror', expectile_alpha: 0.3 },
  { objective: 'reg:expectileerror', expectile_alpha: [0.1, 0.5, 0.5, 0.9] },
].map((params) => [JSON.stringify(params), params]);

const coded = { a: x.a, c: x.c.map((value) => (Number.isNaN(value) ? -999.9 : value)) };

const NAMES = ['Si [%]', 'Fines <5 mm', 'Süd\b"\\', 'd'];
const named = Object.fromEntries(Object.values(x).map((column, j) => [NAMES[j], column]));
const bracketed = fitGbtree(named, y, { rounds: 3 });

describe.skipIf(!hasPython('xgboost, lightgbm, pandas'))('beside XGBoost', () => {
  let results;
  beforeAll(() => {
    const renamed = Object.entries(named).map(([name, v]) => [name.replace(/[[\]<\b]/g, '_'), v]);
    results = runPeers({
      ...Object.fromEntries(typed.map(([dtype, g]) => [dtype, train({ a: x.a, g })])),
      ...Object.fromEntries(objectives.map(([name, params]) => [name, train(x, params)])),
      huge: train({ a: x.a, g: huge }),
      coded: train(coded, {}, { missing: -999.9, shap: true }),
      noPositives: train(x, { objective: 'binary:logistic' }, { y: y.map(() => 0) }),
      names: { kind: 'load', model: decode(toXgboost(bracketed)), x: Object.fromEntries(renamed) },
    });
  });
  const filesOf = (name) => [results[name].model, Buffer.from(results[name].ubjson, 'hex')];

  it.each(typed)('reads levels of type %s', (dtype, { cells }) => {
    for (const file of filesOf(dtype)) {
      expectClose(loadXgboost(file).predict({ a: x.a, g: cells }), results[dtype].batch, 3e-7);
    }
  });

  it('refuses levels that a number cannot hold', () => {
    for (const file of filesOf('huge'))
      expectHmError(() => loadXgboost(file), 'unsupported', /levels/);
  });

  it('reads a classifier that saw no positives', () => {
    const predicted = loadXgboost(results.noPositives.model).predict(x);
    expectClose(predicted.map(Math.log), results.noPositives.batch.map(Math.log), 1e-6);
  });

  it.each(objectives)('reads, saves and writes back %s', (name) => {
    const { batch, model: text } = results[name];
    const model = loadGbtree(JSON.stringify(loadXgboost(text)));
    expectClose(model.predict(x), batch, 3e-7);
    const { again } = runPeers({ again: { kind: 'load', model: decode(toXgboost(model)), x } });
    expectClose(again.batch, batch, 5e-6);
  });

  it('reads the code for missing from an old estimator, or takes it as an option', () => {
    const { model: text, batch, shap } = results.coded;
    const estimator = (missing) =>
      savedBy('1.7.6', text, ({ attributes }) => {
        attributes.scikit_learn = `{"missing": ${missing}, "gamma": null}`;
      });
    for (const imported of [
      loadXgboost(estimator(-999.9)),
      loadXgboost(text, { missing: -999.9 }),
    ]) {
      const model = loadGbtree(JSON.stringify(imported));
      expectClose(model.predict(coded), batch, 3e-7);
      expectClose(model.predict({ ...coded, c: Float32Array.from(coded.c) }), batch, 3e-7);
      expectClose(model.shap(coded), shap, 2e-5);
      expectClose(
        batch.map((_, i) => model.predictOne(rowOf(coded, i))),
        batch,
        3e-7,
      );
      expectHmError(() => toXgboost(model), 'unsupported', /-999.9 as missing/);
    }
    expect(loadXgboost(estimator(NaN)).schema).toEqual(loadXgboost(text).schema);
  });

  it('writes names that a DMatrix takes, and gets its own back', () => {
    expectClose(bracketed.predict(named), results.names.batch, 2e-6);
    expect(loadXgboost(toXgboost(bracketed)).schema).toEqual(bracketed.schema);
    const twins = fitGbtree({ 'a[1]': x.a, a_1_: x.b }, y, { rounds: 1 });
    expectHmError(() => toXgboost(twins), 'unsupported', /"a\[1\]" and "a_1_"/);
  });
});
