import { createRandom } from '@hm/core';
import fc from 'fast-check';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { expect, it } from 'vitest';
import { eigenpairsOf, Householder, solveShifted } from '../../src/numeric/tridiagonal.js';

/** Cross-products of any rank, with columns of zeros, in units from tiny to huge. */
const problems = fc
  .tuple(
    fc.nat(1000),
    fc.integer({ min: 1, max: 20 }),
    fc.integer({ min: 1, max: 30 }),
    fc.constantFrom(0, 0.3, 0.9),
    fc.constantFrom(1e-200, 1, 1e200),
  )
  .map(([seed, width, rows, zeros, unit]) => {
    const random = createRandom(seed);
    const cell = () => (random.uniform() < zeros ? 0 : random.normal());
    const x = Matrix.rand(rows, width, { random: cell });
    const matrix = x.transpose().mmul(x);
    const entries = Float64Array.from(matrix.to1DArray(), (entry) => entry * unit);
    return { matrix, unit, random, reduced: new Householder(entries, width) };
  });

const gap = (a, b) => Matrix.sub(a, b).abs().max();
const columnOf = (values) => Matrix.columnVector([...values]);

it('finds ml-matrix’s eigenvalues, with orthonormal vectors that rebuild the matrix', () => {
  fc.assert(
    fc.property(problems, ({ matrix, unit, reduced }) => {
      const pairs = eigenpairsOf(reduced);
      const values = pairs.map(({ value }) => value / unit);
      const { realEigenvalues } = new EigenvalueDecomposition(matrix, { assumeSymmetric: true });
      expect(gap(columnOf(values), columnOf(realEigenvalues.reverse()))).toBeLessThan(1e-11);
      const q = new Matrix(pairs.map(({ vector }) => [...reduced.expand(vector)]));
      expect(gap(q.mmul(q.transpose()), Matrix.eye(q.rows))).toBeLessThan(1e-13);
      expect(gap(q.transpose().mmul(Matrix.diag(values)).mmul(q), matrix)).toBeLessThan(1e-11);
    }),
  );
});

it('gives the last entries of the vectors alone', () => {
  fc.assert(
    fc.property(problems, ({ matrix, reduced }) => {
      const ends = eigenpairsOf(reduced, matrix.rows - 1).map(({ vector }) => vector[0]);
      expect(ends).toEqual(eigenpairsOf(reduced).map(({ vector }) => vector.at(-1)));
    }),
  );
});

it('solves the system with any shift of its diagonal', () => {
  fc.assert(
    fc.property(problems, fc.constantFrom(0.01, 1, 100), (problem, shift) => {
      const { matrix, unit, random, reduced } = problem;
      const x = columnOf(Array.from({ length: matrix.rows }, () => random.normal()));
      const right = Matrix.eye(matrix.rows).mul(shift).add(matrix).mmul(x).mul(unit);
      const within = reduced.reduce(Float64Array.from(right.to1DArray()));
      const found = reduced.expand(solveShifted(reduced, shift * unit, within));
      expect(gap(columnOf(found), x)).toBeLessThan(1e-9);
    }),
  );
});
