import { momentsOf } from '@hm/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectClose } from '../../../test/support/index.js';

const rows = fc.array(
  fc.record({ value: fc.integer({ min: -999, max: 999 }), weight: fc.integer({ min: 1, max: 4 }) }),
  { minLength: 2 },
);

test('a weight counts as that many copies, and NaN as none, at any scale', () => {
  fc.assert(
    fc.property(rows, fc.constantFrom(1e-200, 1, 1e200), (given, scale) => {
      const copies = given.flatMap(({ value, weight }) => Array(weight).fill(value));
      const mean = copies.reduce((sum, value) => sum + value) / copies.length;
      const squares = copies.reduce((sum, value) => sum + (value - mean) ** 2, 0);
      const values = Float64Array.of(NaN, ...given.map(({ value }) => value * scale));
      const weights = Float64Array.of(1, ...given.map(({ weight }) => weight));
      for (const ddof of [0, 1]) {
        const found = momentsOf(values, { weights, ddof });
        const sd = Math.sqrt(squares / (copies.length - ddof));
        expectClose([found.mean / scale, found.sd / scale], [mean, sd], 1e-12);
      }
    }),
  );
});

test('equal values have no spread, and no values have no moments', () => {
  expect(momentsOf(Float64Array.of(0.1, 0.1, 0.1))).toEqual({
    min: 0.1,
    max: 0.1,
    mean: 0.1,
    sd: 0,
  });
  expect(momentsOf(Float64Array.of(NaN))).toEqual({ min: NaN, max: NaN, mean: NaN, sd: NaN });
});
