import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectClose, expectHmError } from '../../../test/support';
import { fitMars, loadMars } from '../src/index';
import { makeProblem, problems, settings, smooth, termColumn } from './support';

const { x, y } = smooth(300, 2);
const heats = x.map(([wind, coke]) => ({ wind, coke }));
const mars = fitMars(heats, y, { maxDegree: 2 });

test('a prediction is the sum of the terms, with the same bits alone, in a batch and after loading', () => {
  fc.assert(
    fc.property(problems(1), settings, (problem, options) => {
      const data = makeProblem(problem);
      const model = fitMars(data.x, data.y, options);
      const fresh = makeProblem({ ...problem, seed: problem.seed + 1, rows: 1100 }).x;
      const predicted = model.predict(fresh);
      const parts = model.terms.map((t) =>
        termColumn(t.factors, fresh).map((v) => v * t.coefficient),
      );
      expectClose(
        predicted,
        fresh.map((_, i) => parts.reduce((sum, part) => sum + part[i], 0)),
        1e-10,
      );
      expectClose(
        fresh.map((row) => model.predictOne(row)),
        predicted,
        0,
      );

      const loaded = loadMars(JSON.stringify(model));
      expectClose(loaded.predict(fresh), predicted, 0);
      expect(loaded.summary()).toBe(model.summary());
      expect(loaded.pruningPath).toEqual(model.pruningPath);
    }),
  );
});

test('named input is matched by name, in any order, and other columns are ignored', () => {
  const expected = mars.predictOne([1, 2]);
  expect(mars.predictOne({ note: 'tap 2', coke: 2, wind: 1 })).toBe(expected);
  expect([...mars.predict({ coke: [2], wind: [1] })]).toEqual([expected]);
  expectHmError(() => mars.predict({ wind: [1], Coke: [2] }), 'missing-column', /"coke".*"Coke"/);
  expectHmError(() => mars.predictOne([1]), 'invalid-shape', /takes 2 values/);
  expectHmError(() => mars.predictOne({ wind: 1, coke: 'a' }), 'invalid-value', /"coke"/);
});

test('a model cannot be changed through what it hands out', () => {
  const before = JSON.stringify(mars);
  expect(() => (mars.terms[1].coefficient = 0)).toThrow(TypeError);
  expect(() => (mars.terms[1].factors[0].knot = 0)).toThrow(TypeError);
  mars.toJSON().kept.pop();
  mars.pruningPath[1].terms.pop();
  expect(JSON.stringify(mars)).toBe(before);
});

test('the equation and the summary read as arithmetic, and odd names are quoted', () => {
  const load = Array.from({ length: 41 }, (_, i) => i - 30);
  const bend = load.map((value) => 5 - 2 * Math.max(0, value + 10));
  const model = fitMars({ 'load - %': load }, bend, { minSpan: 1 });
  expect(model.equation('Si')).toBe('Si = 5\n  - 2 * max(0, "load - %" + 10)');
  expect(model.summary()).toMatch(/2 of 3 terms kept, 1 of 1 inputs used, 41 rows/);
  expect(model.summary()).toMatch(/max\(0, "load - %" \+ 10\) +-2 /);
  expect(model.summary()).toMatch(/ended because R² came within/);
});

test('a scaled model predicts the scaled target from scaled inputs', () => {
  const scaled = mars.scaled({ inputs: { wind: [-4, 6] }, target: [10, 30] });
  const inputs = heats.map(({ wind, coke }) => ({ wind: (wind + 4) / 10, coke }));
  expectClose(
    scaled.predict(inputs),
    mars.predict(heats).map((value) => (value - 10) / 20),
    1e-12,
  );
  expectClose([scaled.gcv * 400, scaled.r2], [mars.gcv, mars.r2], 1e-12);
  expectHmError(() => mars.scaled({ inputs: { wnd: [0, 1] } }), 'missing-column', /"wind"/);
  expectHmError(() => mars.scaled({ target: [1, 1] }), 'invalid-option', /target\[1\]/);
});

describe('a file is refused when it', () => {
  test.each([
    ['is newer', (file) => (file.version = 99), 'newer-file', /version 99/],
    ['is of another kind', (file) => (file.format = 'hm-gbtree'), 'invalid-file', /hm-gbtree/],
    [
      'lacks a coefficient',
      (file) => (file.kept[1].coefficient = null),
      'invalid-file',
      /kept\[1\]/,
    ],
    ['names no input', (file) => (file.forwardTerms[1][0].index = 2), 'invalid-file', /index/],
    ['names no term', (file) => (file.path[1].terms[1] = 99), 'invalid-file', /path\[1\].terms/],
    ['has no terms', (file) => (file.kept = []), 'invalid-file', /length of kept/],
    [
      'is cyclic',
      (file) => (file.forwardTerms[1] = file.forwardTerms),
      'invalid-file',
      /forwardTerms/,
    ],
  ])('%s', (_, damage, code, message) => {
    const file = mars.toJSON();
    damage(file);
    expectHmError(() => loadMars(file), code, message);
  });

  test('is cut short', () => {
    expectHmError(
      () => loadMars(JSON.stringify(mars).slice(0, -9)),
      'invalid-file',
      /not valid JSON/,
    );
  });
});
