import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { coverageOf, NOISES } from '../../../bench/mars/coverage.js';
import { expectClose, expectHmError } from '../../../test/support';
import { fitMars, fitMarsSizes, loadMars } from '../src/index';
import { makeProblem, plant, problems, settings, smooth } from './support';

test('cross-validated pruning has the errors of real refits, and takes the least', () => {
  const { x, y, weights } = smooth(200);
  const foldIds = y.map((_, i) => Math.floor(i / 50));
  const model = fitMars(x, y, { prune: 'cv', foldIds, weights, maxDegree: 2 });
  const errors = model.pruningPath.map((_, k) =>
    [0, 1, 2, 3].reduce((sum, fold) => {
      const kept = weights.map((weight, i) => (foldIds[i] === fold ? 0 : weight));
      const fit = fitMars(x, y, { weights: kept, maxDegree: 2, prune: 'none', maxKept: k + 1 });
      return fit
        .predict(x)
        .reduce((s, v, i) => s + ((weights[i] - kept[i]) * (v - y[i]) ** 2) / 200, sum);
    }, 0),
  );
  expectClose(
    model.pruningPath.map(({ cv }) => cv),
    errors,
    1e-9,
  );
  expect(model.terms).toHaveLength(errors.indexOf(Math.min(...errors)) + 1);
  expectHmError(
    () => fitMars(x, y, { prune: 'cv', foldIds: y.map(() => 1) }),
    'invalid-option',
    /one fold/,
  );
});

test('progress only rises, over all the passes of a fit', () => {
  const { x, y } = smooth(200);
  const seen = [];
  const options = { prune: 'cv', intervals: true, loss: 'huber', maxTerms: 5, threshold: 0 };
  fitMars(x, y, { ...options, onProgress: (progress) => seen.push(progress) });
  expect(seen).toEqual(seen.map((_, i) => ({ done: i + 1, total: 2 * (3 + 5 + 15) })));
});

test('models of many sizes from one forward pass are those of separate fits', () => {
  const size = fc.record({ maxTerms: fc.integer({ min: 1, max: 25 }), penalty: fc.nat(12) });
  fc.assert(
    fc.property(
      problems(2),
      settings,
      fc.array(size, { maxLength: 4 }),
      (problem, given, sizes) => {
        const { x, y } = makeProblem(problem);
        const { maxTerms, ...shared } = given;
        expect(fitMarsSizes(x, y, sizes, shared).map((model) => model.toJSON())).toEqual(
          sizes.map((own) => fitMars(x, y, { ...shared, ...own }).toJSON()),
        );
      },
    ),
  );
});

describe('90% intervals cover 85 to 95% in the quiet and the noisy half', () => {
  test.each(Object.keys(NOISES))('noise: %s', (noise) => {
    for (const seed of [1, 2, 3, 4, 5]) {
      const [quiet, noisy] = coverageOf(noise, 2000, seed);
      expect(Math.abs(quiet.coverage - 0.9)).toBeLessThan(0.05);
      expect(Math.abs(noisy.coverage - 0.9)).toBeLessThan(0.05);
      expect(noisy.width).toBeGreaterThan(1.5 * quiet.width);
    }
  });
});

test('intervals survive saving and scaling, nest by level, and need asking for', () => {
  const { x, y } = plant(400);
  const model = fitMars(x, y, { intervals: true, repeats: 2 });
  const { lower, upper } = model.predictInterval(x);
  expect(loadMars(JSON.stringify(model)).predictInterval(x)).toEqual({ lower, upper });
  const scaled = model.scaled({ inputs: { coke: [0, 2] }, target: [1, 11] });
  const halved = x.map((row) => ({ ...row, coke: row.coke / 2 }));
  expectClose(
    scaled.predictInterval(halved).upper,
    upper.map((v) => (v - 1) / 10),
    1e-10,
  );
  expect(model.predictInterval(x, { level: 0.5 }).lower.every((v, i) => v > lower[i])).toBe(true);
  expectHmError(() => fitMars(x, y).predictInterval(x), 'invalid-option', /intervals: true/);
  expectHmError(() => model.predictInterval(x, { level: 90 }), 'invalid-option', /level/);
  const exact = fitMars([[1], [2], [3]], [4, 4, 4], { intervals: true }).predictInterval([[9]]);
  expect([...exact.lower, ...exact.upper]).toEqual([4, 4]);
});

test('rows outside the training range are named, and can be held at its edge', () => {
  const a = Array.from({ length: 50 }, (_, i) => i);
  const data = [{ a, b: a.map((v) => v % 2) }, a.map((v) => 2 * v)];
  const model = fitMars(...data);
  const far = { a: [-5, 49, 60], b: [0, 1, 2] };
  expect(model.outsideRange(far)).toEqual([
    { row: 0, inputs: ['a'] },
    { row: 2, inputs: ['a', 'b'] },
  ]);
  expect(model.ranges[0]).toEqual({
    variable: 'a',
    min: 0,
    max: 49,
    median: 24.5,
    hasMissing: false,
  });
  expectClose(model.predict(far), [-10, 98, 120], 1e-12);
  expectClose(model.clamped().predict(far), [0, 98, 98], 1e-12);
  expect(fitMars(...data, { clamp: true }).toJSON()).toEqual(model.clamped().toJSON());
});
