import { createRandom } from '@hm/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { expectClose } from '../../../../test/support/index.js';
import { cholesky, solveForward } from '../../src/numeric/cholesky.js';
import { multiplyRows, view } from '../../src/numeric/multiply.js';

const matrixOf = (size, cell) =>
  Array.from({ length: size }, (_, i) => Array.from({ length: size }, (_, j) => cell(i, j)));
const flat = (rows) => Float64Array.from(rows.flat());
const lowerPart = (values, size) =>
  matrixOf(size, (i, j) => (j <= i ? values[i * size + j] : 0)).flat();
const timesTransposed = (a, b) =>
  a.map((row) => b.map((other) => row.reduce((sum, value, k) => sum + value * other[k], 0)));

/** A lower factor, and rows that are full or 0 below the diagonal, in sizes on both sides of a tile's and a group's. */
const problems = fc
  .tuple(fc.nat(1000), fc.integer({ min: 1, max: 30 }), fc.boolean())
  .map(([seed, size, isUpper]) => {
    const random = createRandom(seed);
    const lower = matrixOf(size, (i, j) =>
      j < i ? 0.2 * random.normal() : j === i ? 1 + random.uniform() : 0,
    );
    const rows = matrixOf(size, (i, j) => (isUpper && j < i ? 0 : random.normal()));
    return { size, lower, rows, isUpper };
  });

it('finds the factor that a matrix was made from', () => {
  fc.assert(
    fc.property(problems, ({ size, lower }) => {
      const found = cholesky(flat(timesTransposed(lower, lower)), size, () => 0);
      expectClose(lowerPart(found, size), lower.flat(), 1e-8);
    }),
  );
});

it('solves many rows at once, each to the bits that it has alone', () => {
  fc.assert(
    fc.property(problems, ({ size, lower, rows, isUpper }) => {
      const factor = view(flat(lower), size, size);
      const sides = timesTransposed(rows, lower);
      const solved = flat(sides);
      solveForward(factor, view(solved, size, size), isUpper);
      expectClose(solved, rows.flat(), 1e-10);
      const alone = Float64Array.from(sides[size - 1]);
      solveForward(factor, view(alone, 1, size));
      if (!isUpper) expect(solved.subarray(-size)).toEqual(alone);
    }),
  );
});

it('multiplies each row by those up to it', () => {
  fc.assert(
    fc.property(problems, ({ size, rows, isUpper }) => {
      const product = new Float64Array(size * size);
      multiplyRows(view(flat(rows), size, size), product, isUpper);
      expectClose(
        lowerPart(product, size),
        lowerPart(timesTransposed(rows, rows).flat(), size),
        1e-12,
      );
    }),
  );
});
