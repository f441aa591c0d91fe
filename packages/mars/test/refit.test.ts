import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectClose } from '../../../test/support';
import { SubsetFit } from '../src/prune/subset-fit';
import { NormalEquations } from '../src/refit/normal-equations';
import { makeProblem, problems, slowRss } from './support';

const equationsOf = (columns) =>
  new NormalEquations(
    Float64Array.from(columns.flat()),
    columns.map((column) => Float64Array.from(column)),
  );

test('the normal equations reach the least weighted RSS, for any number of sparse columns', () => {
  fc.assert(
    fc.property(problems(60), fc.integer({ min: 1, max: 10 }), (problem, count) => {
      const { y, weights, random } = makeProblem(problem);
      const columns = Array.from({ length: count }, () => {
        const share = 0.3 + random.uniform();
        return y.map(() => (random.uniform() < share ? random.normal() : 0));
      });
      const equations = equationsOf(columns);
      const fit = new SubsetFit(equations.reduce(Float64Array.from(y), Float64Array.from(weights)));
      const errors = y.map((value, i) =>
        columns.reduce((left, column, t) => left - fit.coefficient(t) * column[i], value),
      );
      expectClose(slowRss([], errors, weights), slowRss(columns, y, weights), 1e-10);
    }),
  );
});

test('they decline columns that are nearly dependent', () => {
  const [a, b] = [3, 3 + 1e-6].map((last) => Float64Array.of(1, 2, last));
  expect(equationsOf([[...a], [...b]]).reduce(a, Float64Array.of(1, 1, 1))).toBeUndefined();
});
