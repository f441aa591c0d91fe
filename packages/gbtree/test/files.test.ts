import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { HmError } from '@hm/core';
import { fitGbtree, loadGbtree, loadLightgbm, loadXgboost, toXgboost } from '@hm/gbtree';
import { expectClose, expectHmError } from '../../../test/support/index.js';
import { float32Edge, nextUp } from '../src/float32.js';
import { rootsOf, simulate } from './support.js';

const { x, y } = simulate(200);
const model = fitGbtree(x, y, { rounds: 2, maxDepth: 3 });
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const xgboostText = fixture('xgboost.json').toString();
const lightgbmText = fixture('lightgbm.txt').toString();

/** Loads the XGBoost fixture after `change` has been at its learner and first tree. */
const damaged = (change) => () => {
  const file = JSON.parse(xgboostText);
  change(file.learner, file.learner.gradient_booster.model.trees[0]);
  return loadXgboost(JSON.stringify(file));
};

describe('float32 thresholds', () => {
  it('lie exactly where rounding to float32 changes', () => {
    fc.assert(
      fc.property(fc.float({ noNaN: true, min: -(2 ** 127), max: 2 ** 127 }), (value) => {
        const edge = float32Edge(value);
        expect(Math.fround(edge) === value).toBe(true);
        expect(Math.fround(-nextUp(-edge))).toBeLessThan(value);
      }),
      { numRuns: 2000 },
    );
  });

  it('send values beside a threshold the same way after export', () => {
    const imported = loadXgboost(toXgboost(model));
    for (const nudge of [1 - 3e-8, 1 - 1e-15, 1, 1 + 3e-8]) {
      const near = { ...x, a: x.a.map((v) => v * nudge), c: x.c.map((v) => v * nudge) };
      expectClose(imported.predict(near), model.predict(near), 1e-6);
    }
  });

  it('are refused for a column that float32 is too coarse for', () => {
    const time = y.map((_, i) => 1.7e12 + 1000 * i);
    const timed = fitGbtree({ time }, y, { rounds: 2 });
    expectHmError(() => toXgboost(timed), 'unsupported', /too coarse for column "time"/);
  });

  it('are not refused for rounding noise in the last digits', () => {
    const change = y.map((_, i) => 100 * (i % 13) + (i % 20) / 10 - 100 * (i % 13));
    const noisy = fitGbtree({ change }, y, { rounds: 20 });
    expectClose(loadXgboost(toXgboost(noisy)).predict({ change }), noisy.predict({ change }), 1e-5);
  });
});

describe('files as people save them', () => {
  it('give the same model with a byte order mark, CRLF or indentation, as text or bytes', () => {
    const pretty = JSON.stringify(JSON.parse(xgboostText), null, 2);
    for (const [load, text] of [
      [loadXgboost, pretty],
      [loadLightgbm, lightgbmText],
    ]) {
      const windows = `\ufeff${text.replaceAll('\n', '\r\n')}`;
      for (const form of [windows, Buffer.from(windows), new TextEncoder().encode(text).buffer]) {
        expect(load(form).toJSON()).toEqual(load(text).toJSON());
      }
    }
    expect(loadXgboost(fixture('xgboost.ubj')).predict(x)).toEqual(
      loadXgboost(xgboostText).predict(x),
    );
  });

  it('may hold an infinite threshold, and NaN in a name', () => {
    const text = xgboostText
      .replace(/"split_conditions":\[[^,]*/g, '"split_conditions":[-Infinity')
      .replaceAll('"split_type":[1', '"split_type":[0')
      .replace('"feature_names":["a"', '"feature_names":["NaN \\" Infinity"');
    const loaded = loadGbtree(JSON.stringify(loadXgboost(text)));
    expect(loaded.schema[0].name).toBe('NaN " Infinity');
    expect(rootsOf(loaded)[0].threshold).toBe(-Number.MAX_VALUE);
  });
});

describe('damaged files', () => {
  const saved = (change) => () => {
    const file = JSON.parse(JSON.stringify(model));
    change(file, file.rounds[0][0]);
    return loadGbtree(file);
  };
  const lightgbm = (from, to) => () => loadLightgbm(lightgbmText.replace(from, to));
  const hugeArray = Buffer.from('{i\x01a[$d#L\x00\x00\x00\x7f\x00\x00\x00\x00', 'latin1');

  it.each([
    [damaged((_, tree) => (tree.left_children[1] = 0)), 'invalid-file', /no other parent/],
    [damaged((_, tree) => (tree.right_children[0] = 9999)), 'invalid-file', /9999/],
    [damaged((_, tree) => (tree.split_indices[0] = 4)), 'invalid-file', /feature/],
    [damaged((_, tree) => (tree.tree_param.num_nodes = '2000000000')), 'invalid-file', /length/],
    [
      damaged((learner) => (learner.learner_model_param.num_feature = '2000000000')),
      'invalid-file',
      /num_feature/,
    ],
    [
      damaged((learner) => (learner.learner_model_param.num_class = '2000000000')),
      'invalid-file',
      /num_class/,
    ],
    [damaged((learner) => learner.gradient_booster.model.trees.pop()), 'invalid-file', /num_trees/],
    [damaged((learner) => (learner.objective.name = 'reg:new')), 'unsupported', /reg:new/],
    [() => loadXgboost(xgboostText.slice(0, -9)), 'invalid-file', /not a whole/],
    [() => loadXgboost(Buffer.from('binf\0\0')), 'unsupported', /old binary/],
    [() => loadXgboost(hugeArray), 'invalid-file', /cannot hold/],
    [() => loadXgboost(Buffer.from(`{i\x01a${'['.repeat(1e5)}`)), 'invalid-file', /nested/],
    [() => loadXgboost({}), 'invalid-file', /bytes or text/],
    [lightgbm(/left_child=-?\d+/, 'left_child=0'), 'invalid-file', /no other parent/],
    [lightgbm(/num_leaves=\d+/, 'num_leaves=2000000000'), 'invalid-file', /leaf_value/],
    [
      lightgbm(/max_feature_idx=\d+/, 'max_feature_idx=2000000000'),
      'invalid-file',
      /max_feature_idx/,
    ],
    [lightgbm('end of trees', ''), 'invalid-file', /not a whole/],
    [lightgbm(/end of parameters[^]*/, ''), 'invalid-file', /not a whole/],
    [saved((file) => (file.version = 2)), 'newer-file', /version 2/],
    [saved((_, tree) => (tree.features[0] = 4)), 'invalid-file', /feature/],
    [saved((_, tree) => tree.values.pop()), 'invalid-file', /values/],
    [saved((_, tree) => (tree.values[0] = tree)), 'invalid-file', /values\[0\]/],
    [saved((_, tree) => tree.features.reverse()), 'invalid-file', /reaches/],
  ])('case %# gets a clear error', (load, code, message) => {
    expectHmError(load, code, message);
  });

  it('refuses a tree that is too deep to walk', () => {
    const chain = saved((_, tree) => {
      const features = Array.from({ length: 20_001 }, (_, id) =>
        id % 2 || id === 20_000 ? -1 : 0,
      );
      const [byNode, bySplit] = [20_001, 10_000].map((length) => Array(length).fill(1));
      Object.assign(tree, {
        features,
        values: byNode,
        covers: byNode,
        gains: bySplit,
        missingLeft: bySplit,
      });
    });
    expectHmError(chain, 'limit-exceeded', /512/);
  });

  const tokens = fc.constantFrom(
    ...'-1 0 1 2 7 0.5 1e30 1e999 2147483647 null NaN "x" [] {} true'.split(' '),
  );

  it.each([
    ['saved', loadGbtree, JSON.stringify(model)],
    ['XGBoost JSON', loadXgboost, xgboostText],
    ['LightGBM', loadLightgbm, lightgbmText.replace(/\n\[(?!categ).*/g, '')],
    ['UBJSON', loadXgboost, fixture('xgboost.ubj')],
  ])('a changed %s file gives a working model or an HmError', (_, load, original) => {
    const mutate = (place, token, byte) => {
      if (typeof original !== 'string')
        return Uint8Array.from(original).with(place % original.length, byte);
      const parts = original.split(/(-?\d[\d.E-]*|"\w+")/);
      return parts.with((2 * place + 1) % (parts.length - 1), token).join('');
    };
    fc.assert(
      fc.property(fc.noBias(fc.nat()), tokens, fc.nat(255), (place, token, byte) => {
        try {
          const loaded = load(mutate(place, token, byte));
          const rows = Array(30).fill(loaded.schema.map(() => 1));
          const margins = loaded.predict(rows, { margin: true });
          expect(margins.some(Number.isNaN)).toBe(false);
          expect(loaded.shap(rows).length).toBe(margins.length * (loaded.schema.length + 1));
          expect(loadGbtree(JSON.stringify(loaded)).predict(rows, { margin: true })).toEqual(
            margins,
          );
          toXgboost(loaded);
        } catch (error) {
          if (!(error instanceof HmError)) throw error;
        }
      }),
      { numRuns: 8 * fc.readConfigureGlobal().numRuns },
    );
  });
});
