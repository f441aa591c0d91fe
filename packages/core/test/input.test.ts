import { Matrix } from 'ml-matrix';
import { describe, expect, test } from 'vitest';
import { expectHmError } from '../../../test/support';
import { matchFeatures, readFeatures, readVector, rowReader } from '../src/index';

const anything = { missing: true, categories: true };
const plain = ({ columns }) => columns.map((column) => [...column]);

describe('training input', () => {
  test.each([
    [
      'arrays',
      [
        [1, 2],
        [3, 4],
      ],
    ],
    ['typed rows', [Float32Array.of(1, 2), Float32Array.of(3, 4)]],
    [
      'objects',
      [
        { x0: 1, x1: 2 },
        { x1: 4, x0: 3 },
      ],
    ],
    ['columns', { x0: [1, 3], x1: Uint8Array.of(2, 4) }],
    ['a table', { toColumns: () => ({ x0: [1, 3], x1: [2, 4] }) }],
    [
      'a matrix',
      new Matrix([
        [1, 2],
        [3, 4],
      ]),
    ],
  ])('as %s gives the same columns', (_, x) => {
    const table = readFeatures(x);
    expect(table.schema).toEqual([{ name: 'x0' }, { name: 'x1' }]);
    expect(plain(table)).toEqual([
      [1, 3],
      [2, 4],
    ]);
  });

  test('rows with the same keys give what they give with one row that differs', () => {
    const rows = [
      { wind: 1, hole: null, on: 0, coke: null },
      { wind: 2, hole: 'west', on: true, coke: 3 },
    ];
    const { coke, ...rest } = rows[1];
    const table = readFeatures(rows, anything);
    expect(table).toEqual(readFeatures([rows[0], { coke, ...rest }], anything));
    expect(plain(matchFeatures([rows[1], rest], table.schema.slice(3), anything))).toEqual([
      [3, NaN],
    ]);
  });

  test('a typed column is not copied', () => {
    const values = Float32Array.of(1, 2);
    expect(readFeatures({ values }).columns[0]).toBe(values);
  });

  test('text is categorical, and null, undefined, NaN and an absent key are missing', () => {
    const rows = [
      { hole: null, on: true },
      { hole: 'west', on: NaN },
      { hole: 'east', at: new Date(5) },
    ];
    const table = readFeatures(rows, anything);
    expect(table.schema).toEqual([
      { name: 'hole', levels: ['east', 'west'] },
      { name: 'on', optional: true },
      { name: 'at', optional: true },
    ]);
    expect(plain(table)).toEqual([
      [NaN, 1, 0],
      [1, NaN, NaN],
      [NaN, NaN, 5],
    ]);
  });

  test('a column named like a property of every object is an ordinary column', () => {
    const rows = JSON.parse('[{"constructor": 1, "__proto__": 2}, {}]');
    expect(plain(readFeatures(rows, anything))).toEqual([
      [1, NaN],
      [2, NaN],
    ]);
  });

  test.each([
    [[1, 2], 'invalid-shape', /Row index 0 of x is 1/],
    [[[1], { a: 1 }], 'invalid-shape', /Row index 1/],
    [{ a: [1], b: [1, 2] }, 'invalid-shape', /"b" has 2 values, but "a" has 1/],
    [{ a: 1 }, 'invalid-shape', /pass \[row\]/],
    [null, 'invalid-shape', /but is null/],
    [{ a: ['x', 2] }, 'invalid-value', /"a", row index 1, is 2/],
    [{ a: [2, 'x'] }, 'invalid-value', /"a", row index 1, is "x"/],
    [{ a: Float32Array.of(NaN, Infinity) }, 'invalid-value', /row index 1, is Infinity/],
    [{ a: BigInt64Array.of(2n ** 53n + 1n) }, 'invalid-value', /cannot hold exactly/],
  ])('bad input %# is refused with its place', (x, code, message) => {
    expectHmError(() => readFeatures(x, anything), code, message);
  });
});

describe('input for a fitted model', () => {
  const schema = [{ name: 'wind' }, { name: 'hole', levels: ['1', '2'] }];

  test('is the same one row at a time as in a batch, with unseen levels missing', () => {
    const rows = [
      { hole: '2', wind: 5, other: {} },
      { hole: 1, wind: null },
      { hole: '3', wind: 7 },
    ];
    const read = rowReader(schema, anything);
    expect(plain(matchFeatures(rows, schema, anything))).toEqual([
      [5, NaN, 7],
      [1, 0, NaN],
    ]);
    expect(rows.map((row) => [...read(row)])).toEqual([
      [5, 1],
      [NaN, 0],
      [7, NaN],
    ]);
  });

  test('may have no rows', () => {
    expect(matchFeatures([], schema).rows).toBe(0);
  });

  test('must have every column, even where missing values are allowed', () => {
    const row = { Wind: 1, hole: '1' };
    expectHmError(() => matchFeatures([row], schema, anything), 'missing-column', /mean "Wind"/);
    expectHmError(() => rowReader(schema, anything)(row), 'missing-column', /mean "Wind"/);
    expectHmError(() => matchFeatures([[1]], schema), 'invalid-shape', /takes 2 values/);
  });
});

test('a vector must be an array of the right length', () => {
  expectHmError(() => readVector(3, 'y'), 'invalid-shape', /y must be an array/);
  expectHmError(() => readVector([1], 'y', { rows: 2 }), 'invalid-shape', /1 values/);
});
