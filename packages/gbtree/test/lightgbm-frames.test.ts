import { createRandom } from '@hm/core';
import { loadGbtree, loadLightgbm } from '@hm/gbtree';
import { beforeAll, describe, expect, it } from 'vitest';
import { expectClose, expectHmError, hasPython } from '../../../test/support/index.js';
import { rowOf, runPeers } from './support.js';

const random = createRandom(3);
const range = (length, value) => Array.from({ length }, (_, i) => value(i));
const draw = (values) => range(240, () => values[random.below(values.length)]);

const real = () => range(240, () => random.normal());
const whole = (count) => draw(range(count, (i) => i));
const category = (levels, { seen = levels, ordered = false } = {}) => ({
  cells: draw(seen),
  levels,
  ordered,
});
const WORDS = ['f', 'b', 'd', 'a', 'c', 'e'];
const NUMBERS = [10, -3, 7, 1000, 5, 6];

const cellsOf = (x) =>
  Object.fromEntries(Object.entries(x).map(([name, column]) => [name, column.cells ?? column]));
const categoriesOf = (x) => Object.keys(x).filter((name) => x[name].levels);

/** A task whose target depends on every column. */
function task(x, declared) {
  const effect = ({ cells, levels } = {}, i) => Math.sin(5 * levels.indexOf(cells[i]));
  const y = range(240, (i) =>
    Object.values(x).reduce((sum, column) => sum + (column[i] ?? effect(column, i)), 0),
  );
  const params = { min_data_in_leaf: 5, min_data_per_group: 5, cat_smooth: 1 };
  return { kind: 'lightgbm', x, y, declared, params };
}

const everyday = {
  'spaces in names': task({ 'Hot blast_temp': real(), 'Tap hole': category(WORDS), a_b: real() }),
  'an ordered category': task({ flag: whole(2), g: category(WORDS, { ordered: true }) }),
  'declared integers too': task({ g: category(WORDS), h: whole(4) }, ['g', 'h']),
  'words beside a flag': task({ g: category(['n', 's']), flag: whole(2) }),
  'numbers beside a larger count': task({ count: whole(5), g: category([1, 2, 3]) }),
  'booleans beside a flag': task({ flag: whole(2), g: category([false, true]) }),
  'unused levels': task({ g: category(WORDS, { seen: ['b', 'd'] }), h: whole(6) }),
  'a constant category': task({ a: real(), k: category(['z']), g: category(NUMBERS) }),
};

const unsettled = {
  'numbers beside a flag': task({ 'g 1': whole(2), h: category([1, 2, 3]) }),
  'a category that looks like that flag': task(
    { 'g 1': category([1, 2, 3], { seen: [1, 2] }), h: whole(3) },
    ['h'],
  ),
  'an undeclared category': task({ 'g 1': category(NUMBERS), h: whole(4) }, ['h']),
  'one that never varies': task({ 'g 1': category(NUMBERS, { seen: [7] }), h: whole(4) }, ['h']),
  'one without its first level': task(
    { 'g 1': category(NUMBERS, { seen: [-3, 7] }), h: whole(4) },
    ['h'],
  ),
  'a category beside as many integers': task({
    'g 1': whole(6),
    h: category(NUMBERS, { seen: NUMBERS.slice(0, 4) }),
  }),
};

/** Frames of any mix of columns, with any list of categorical features. */
const generated = range(80, () => {
  const columns = range(2 + random.below(4), () => {
    const count = 2 + random.below(4);
    const levels = [WORDS, NUMBERS][random.below(2)].slice(0, count);
    const ordered = random.below(3) === 0;
    return [real, () => whole(count), () => category(levels, { ordered })][random.below(3)]();
  });
  const x = Object.fromEntries(columns.map((column, j) => [`c ${j}`, column]));
  const chosen = Object.keys(x).filter(
    (name) => (x[name].levels ?? Number.isInteger(x[name][0])) && random.below(2),
  );
  return task(x, random.below(2) ? chosen : undefined);
});

describe.skipIf(!hasPython('xgboost, lightgbm, pandas'))('LightGBM on a data frame', () => {
  let results;
  beforeAll(() => {
    results = runPeers({ ...everyday, ...unsettled, ...generated });
  });

  it.each(Object.entries(everyday))('takes its own names and levels: %s', (name, { x }) => {
    const { model: text, batch } = results[name];
    const model = loadGbtree(JSON.stringify(loadLightgbm(text)));
    const columns = cellsOf(x);
    const rows = batch.map((_, i) => rowOf(columns, i));
    expectClose(model.predict(columns), batch, 1e-14);
    expectClose(model.predict(rows), batch, 1e-14);
    expectClose(
      rows.map((row) => model.predictOne(row)),
      batch,
      1e-14,
    );
  });

  it("takes the file's names too, and refuses two columns that could be the same", () => {
    const model = loadLightgbm(results['spaces in names'].model);
    const rest = { 'Tap hole': 'b', a_b: 0 };
    const [spaced, filed] = ['Hot blast_temp', 'Hot_blast_temp'].map((name) =>
      model.predictOne({ ...rest, [name]: 1 }),
    );
    expect(filed).toBe(spaced);
    const twins = { ...rest, 'Hot blast temp': 1, 'Hot_blast temp': 2 };
    expectHmError(() => model.predict([twins]), 'missing-column', /Hot_blast_temp/);
  });

  it.each(Object.entries(unsettled))('asks which column has the levels: %s', (name, { x }) => {
    const { model, batch } = results[name];
    expectHmError(() => loadLightgbm(model), 'ambiguous', /"g_1", "h".*categoryColumns/);
    const load = (categoryColumns) => loadLightgbm(model, { categoryColumns });
    expectClose(load(categoriesOf(x)).predict(cellsOf(x)), batch, 1e-14);
    expectHmError(() => load(['g 1', 'h']), 'invalid-option', /does not fit/);
    expectHmError(() => load(['hh']), 'invalid-option', /"hh"/);
  });

  it('predicts what LightGBM does or refuses, and once told the columns always predicts', () => {
    generated.forEach(({ x, declared }, k) => {
      const { model, batch } = results[k];
      const told = loadLightgbm(model, { categoryColumns: categoriesOf(x) });
      expectClose(told.predict(cellsOf(x)), batch, 1e-14);
      let predicted = batch;
      try {
        predicted = loadLightgbm(model).predict(cellsOf(x));
      } catch (error) {
        expect(['ambiguous', 'invalid-value']).toContain(error.code);
        const isPlain = ({ levels, ordered }) => !levels || (levels[0] === WORDS[0] && !ordered);
        expect(!declared && Object.values(x).every(isPlain)).toBe(false);
      }
      expectClose(predicted, batch, 1e-14);
    });
  });
});
