import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { fitGbtree, loadGbtree, loadLightgbm, loadXgboost, toXgboost } from '@hm/gbtree';
import { expectClose, hasShared, sharedPath } from '../../../test/support/index.js';
import { ABOVE_ALL } from '../src/float32.js';
import { levelOrder } from '../src/model/tree.js';
import {
  pickRows,
  referenceFile,
  referenceJson,
  referenceTable,
  rootsOf,
  rowOf,
} from './support.js';

const folders = (pattern) =>
  hasShared()
    ? readdirSync(sharedPath('reference/boosting')).filter((name) => pattern.test(name))
    : [];
const flat = (values) => values.flat(3);
const float32 = (values) => Float64Array.from(flat(values), Math.fround);
const atRows = (x, rows) => rows.map((i) => rowOf(x, i));
const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** XGBoost explains in float32, so it is right to about 1e-5 of the margins' scale. */
function expectContributions(actual, expected, margins) {
  const scale = Math.max(...flat(margins).map(Math.abs));
  expectClose(
    actual.map((value) => value / scale),
    flat(expected).map((value) => value / scale),
    1e-5,
  );
}

describe.skipIf(!hasShared())('the reference models', () => {
  const files = folders(/^(xgb|exact)_/).flatMap((folder) => [
    [folder, 'model.json'],
    [folder, 'model.ubj'],
  ]);

  it.each(files)('%s/%s predicts and explains as XGBoost does', (folder, file) => {
    const { x } = referenceTable(folder);
    const expected = referenceJson(`${folder}/expected.json`);
    const model = loadXgboost(referenceFile(`${folder}/${file}`));
    const margins = model.predict(x, { margin: true });
    expect(margins).toEqual(float32(expected.margin));
    expectClose(model.predict(x), flat(expected.prediction), 3e-7);
    expectClose(model.predictOne(rowOf(x, 7)), flat([expected.prediction[7]]), 3e-7);
    expectContributions(
      model.shap(atRows(x, expected.contribRows)),
      expected.contribs,
      expected.margin,
    );
    for (const [kind, values] of Object.entries(expected.importance)) {
      expectClose(
        Object.values(model.importance(camel(kind))),
        Object.keys(x).map((name) => values[name] ?? 0),
        1e-5,
      );
    }
    expect(loadGbtree(JSON.stringify(model)).predict(x, { margin: true })).toEqual(margins);
    expectClose(loadXgboost(toXgboost(model)).predict(x), model.predict(x), 1e-5);
  });

  it('gives the interaction values of XGBoost', () => {
    const expected = referenceJson('xgb_squared/expected.json');
    const rows = atRows(referenceTable('xgb_squared').x, expected.contribRows.slice(0, 3));
    const model = loadXgboost(referenceFile('xgb_squared/model.json'));
    expectContributions(model.shapInteractions(rows), expected.interactionsFirst3, expected.margin);
  });

  it('stops at the best round when asked to, or when scikit-learn saved the file', () => {
    const { x } = referenceTable('xgb_early_stopping');
    const expected = referenceJson('xgb_early_stopping/expected.json');
    const text = referenceFile('xgb_early_stopping/model.json').toString();
    const fromScikit = text.replace('"attributes":{', '"attributes":{"scikit_learn":"{}",');
    expect(loadXgboost(text).bestRounds).toBe(expected.bestIteration + 1);
    for (const model of [loadXgboost(text, { stopAtBest: true }), loadXgboost(fromScikit)]) {
      expect(model.predict(x)).toEqual(float32(expected.predictionAtBest));
    }
  });

  const legacy = folders(/^legacy_/).flatMap((folder) =>
    readdirSync(sharedPath(`reference/boosting/${folder}`))
      .filter((file) => file !== 'expected.json')
      .map((file) => [folder, file]),
  );

  it.each(legacy)('%s/%s predicts and explains as that version does', (folder, file) => {
    const expected = referenceJson(`${folder}/expected.json`)[file.split('.')[0]];
    const { x, isTrain } = referenceTable(expected.input.split('/')[1], true);
    const test = pickRows(x, (i) => !isTrain(i));
    const rows = Array.from({ length: 20 }, (_, i) => Object.values(rowOf(test, i)));
    const model = loadXgboost(referenceFile(`${folder}/${file}`));
    // Old versions weigh a dart tree by way of the running margin, which rounds differently.
    if (file === 'dart.json') expectClose(model.predict(rows), expected.margin, 2e-7);
    else expect(model.predict(rows, { margin: true })).toEqual(float32(expected.margin));
    expectClose(model.predict(rows), expected.prediction, 3e-7);
    if (expected.contribsFirst3) {
      expectContributions(model.shap(rows.slice(0, 3)), expected.contribsFirst3, expected.margin);
    }
  });

  it.each(folders(/^lgb_/))('%s predicts and explains as LightGBM does', (folder) => {
    const { x } = referenceTable(folder);
    const expected = referenceJson(`${folder}/expected.json`);
    const model = loadLightgbm(referenceFile(`${folder}/model.txt`).toString());
    expect([...model.predict(x, { margin: true })]).toEqual(flat(expected.margin));
    expectClose(model.predict(x), flat(expected.prediction), 1e-15);
    expectClose(model.shap(atRows(x, expected.contribRows)), flat(expected.contribs), 1e-12);
    expect(model.importance('weight')).toEqual(expected.importance.split);
    // The file holds gains to six digits.
    expectClose(
      Object.values(model.importance('totalGain')),
      Object.values(expected.importance.gain),
      1e-5,
    );
    expect(loadGbtree(JSON.stringify(model)).predict(x)).toEqual(model.predict(x));
  });

  it.each(folders(/^exact_/))('grows the trees of %s', (folder) => {
    const { x, label, weight, isTrain } = referenceTable(folder);
    const { params, rounds } = referenceJson(`${folder}/params.json`);
    const { eta, tree_method, nthread, ...rest } = params;
    const keep = (values) => values?.filter((_, i) => isTrain(i));
    const ours = fitGbtree(pickRows(x, isTrain), keep(label), {
      ...Object.fromEntries(Object.entries(rest).map(([name, value]) => [camel(name), value])),
      learningRate: eta,
      rounds,
      weights: keep(weight),
    });
    const theirs = loadXgboost(referenceFile(`${folder}/model.json`));
    const largest = Object.values(x).map((column) =>
      Math.max(...keep(column).filter(Number.isFinite)),
    );
    const nodesOf = (model) => rootsOf(model).flatMap(levelOrder);
    // To part present from missing, XGBoost cuts above the largest value and we cut above all.
    const structure = (model) =>
      nodesOf(model).map(({ feature, threshold, missingLeft }) => [
        feature,
        threshold > largest[feature] ? ABOVE_ALL : threshold,
        missingLeft,
      ]);
    expect(structure(ours)).toEqual(structure(theirs));
    const leaves = (model) => nodesOf(model).map(({ value }) => value ?? 0);
    expectClose(leaves(ours), leaves(theirs), 1e-4);
    expectClose(ours.predict(x), theirs.predict(x), 1e-4);
  });
});
