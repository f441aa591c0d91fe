import { Matrix } from 'ml-matrix';
import { describe, expect, test } from 'vitest';
import { expectClose, expectHmError } from '../../../test/support';
import { fitMars } from '../src/index';
import { smooth } from './support';

test('rows, objects, columns and a matrix give the same model, and are not modified', () => {
  const { x, y } = smooth(100, 2);
  const columns = { x0: Float64Array.from(x, (row) => row[0]), x1: x.map((row) => row[1]) };
  const target = Float64Array.from(y);
  const before = structuredClone({ x, columns, target });
  const expected = fitMars(x, y).toJSON();
  for (const form of [x.map(([x0, x1]) => ({ x0, x1 })), columns, new Matrix(x)]) {
    expect(fitMars(form, target).toJSON()).toEqual(expected);
  }
  expect({ x, columns, target }).toEqual(before);
});

test.each([
  [
    'ragged rows',
    [
      [[1, 2], [3]],
      [1, 2],
    ],
    'invalid-shape',
    /Row index 1 .* 1 values/,
  ],
  ['a short y', [[[1], [2]], [1]], 'invalid-shape', /y has 1 values.* 2 rows/],
  ['short weights', [[[1], [2]], [1, 2], { weights: [1] }], 'invalid-shape', /weights has 1/],
  ['no rows', [[], []], 'invalid-shape', /no rows/],
  ['an infinite x', [{ wind: [1, Infinity] }, [1, 2]], 'invalid-value', /"wind", row index 1/],
  [
    'an infinite y',
    [
      [[1], [2]],
      [-Infinity, 2],
    ],
    'invalid-value',
    /y, row index 0/,
  ],
  [
    'a y that is all missing',
    [
      [[1], [2]],
      [null, NaN],
    ],
    'missing-value',
    /y is missing in every row/,
  ],
  [
    'text among numbers',
    [{ wind: [1, 'n/a'] }, [1, 2]],
    'invalid-value',
    /"wind", row index 1.*Convert/,
  ],
  ['a negative weight', [[[1], [2]], [1, 2], { weights: [1, -1] }], 'invalid-value', /row index 1/],
  ['only zero weights', [[[1]], [1], { weights: [0] }], 'invalid-value', /All weights are 0/],
  ['a misspelt option', [[[1]], [1], { maxDegre: 2 }], 'invalid-option', /mean "maxDegree"/],
  ['a bad option', [[[1]], [1], { maxTerms: 0.5 }], 'invalid-option', /maxTerms .* is 0.5/],
  ['a range past doubles', [{ a: [-1e308, 1e308] }, [1, 2]], 'limit-exceeded', /"a" runs from/],
])('%s is refused with its place', (_, args, code, message) => {
  expectHmError(() => fitMars(...args), code, message);
});

describe('tiny problems give a small model:', () => {
  test('one row, two rows and no columns predict the mean', () => {
    expect(fitMars([[1]], [5]).predictOne([9])).toBe(5);
    expectClose(fitMars([[1], [2]], [1, 3]).predictOne([9]), 2, 1e-15);
    expectClose(fitMars([[], [], []], [1, 2, 6]).predictOne([]), 3, 1e-15);
  });

  test('a constant target is predicted exactly', () => {
    const { x } = smooth(50);
    const model = fitMars(
      x,
      x.map(() => 0.1),
    );
    expect(model).toMatchObject({
      terms: [{ coefficient: 0.1, factors: [] }],
      rss: 0,
      gcv: 0,
      r2: 1,
    });
  });

  test('among more columns than rows, the one that matters is found', () => {
    const { x, random } = smooth(15, 100);
    const model = fitMars(
      x,
      x.map((row) => 4 * row[37] + 0.01 * random.normal()),
    );
    expect(model.terms.flatMap(({ factors }) => factors.map(({ index }) => index))).toEqual([37]);
  });
});
