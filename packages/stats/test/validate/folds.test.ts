import { forwardFolds, groupedFolds, shuffledFolds, stratifiedFolds } from '@hm/stats';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectHmError } from '../../../../test/support/index.js';

describe('folds', () => {
  it("equal the example with a gap in scikit-learn's documentation of TimeSeriesSplit", () => {
    expect(forwardFolds(12, { folds: 3, testSize: 2, gap: 2 })).toEqual([
      { train: [0, 1, 2, 3], test: [6, 7] },
      { train: [0, 1, 2, 3, 4, 5], test: [8, 9] },
      { train: [0, 1, 2, 3, 4, 5, 6, 7], test: [10, 11] },
    ]);
    expect(forwardFolds(7, { folds: 2, maxTrain: 2 })[1]).toEqual({ train: [3, 4], test: [5, 6] });
    expectHmError(() => forwardFolds(5), 'invalid-shape', /at least 6 rows/);
  });

  it('test each row once when shuffled, in folds of nearly equal size', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 8, max: 60 }),
        fc.integer({ min: 2, max: 8 }),
        fc.nat(99),
        (rows, count, seed) => {
          const folds = shuffledFolds(rows, { folds: count, seed });
          const sorted = (list) => list.toSorted((a, b) => a - b);
          const all = [...Array(rows).keys()];
          expect(sorted(folds.flatMap(({ test }) => test))).toEqual(all);
          for (const { train, test } of folds) {
            expect(sorted([...train, ...test])).toEqual(all);
            expect(Math.abs(test.length - rows / count)).toBeLessThan(1);
          }
        },
      ),
    );
    expect(shuffledFolds(30, { seed: 1 })).not.toEqual(shuffledFolds(30));
  });

  it('give each fold an equal share of each class when stratified', () => {
    const labels = fc.array(fc.constantFrom('low', 'ok', 'ok', 'ok', 'high', null), {
      minLength: 6,
    });
    fc.assert(
      fc.property(labels, fc.integer({ min: 2, max: 6 }), fc.nat(99), (y, count, seed) => {
        const folds = stratifiedFolds(y, { folds: count, seed });
        expect(folds.flatMap(({ test }) => test).sort()).toEqual([...y.keys()].sort());
        for (const { test } of folds) {
          expect(Math.abs(test.length - y.length / count)).toBeLessThan(1);
          for (const label of new Set(y)) {
            const share = y.filter((each) => each === label).length / count;
            expect(Math.abs(test.filter((row) => y[row] === label).length - share)).toBeLessThan(1);
          }
        }
      }),
    );
  });

  it('never part a group, and refuse too few groups or a missing one', () => {
    const groups = ['b', 'a', 'b', 'c', 'b', 'a', 'd'];
    expect(groupedFolds(groups, { folds: 2 })).toEqual([
      { train: [1, 5, 6], test: [0, 2, 3, 4] },
      { train: [0, 2, 3, 4], test: [1, 5, 6] },
    ]);
    expectHmError(() => groupedFolds(groups), 'invalid-shape', /5 groups .* there are 4/);
    expectHmError(() => groupedFolds([1, 2, NaN]), 'missing-value', /row index 2/);
  });
});
