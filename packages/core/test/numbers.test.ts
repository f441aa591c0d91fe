import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectClose, expectHmError } from '../../../test/support';
import { createRandom, IndexSorter, regressionMetrics } from '../src/index';

test('the radix sort equals a stable comparison sort, with ties, outliers and extreme ranges', () => {
  const sorter = new IndexSorter();
  const wild = fc.double({ noNaN: true, noDefaultInfinity: true });
  const tame = fc.oneof(fc.nat(5), fc.nat(), fc.double({ min: 1, max: 1.001, noNaN: true }));
  const lists = [wild, tame].map((value) => fc.array(value, { maxLength: 600, size: 'max' }));
  fc.assert(
    fc.property(fc.oneof(...lists), (values) => {
      const expected = values.map((_, i) => i).sort((a, b) => values[a] - values[b]);
      expect([...sorter.argsort(Float64Array.from(values))]).toEqual(expected);
    }),
  );
});

test('metrics follow their definitions, over the rows that have both values', () => {
  const { count, mae, rmse, bias, r2 } = regressionMetrics([1, 2, 6, null, 4], [2, 2, 3, 5, NaN]);
  expectClose(
    [count, mae, rmse, bias, r2],
    [3, 4 / 3, Math.sqrt(10 / 3), -2 / 3, 1 - 10 / 14],
    1e-15,
  );
  expectHmError(() => regressionMetrics([1], [NaN]), 'missing-value');
});

test('a seed fixes the stream, and the first draws of small seeds are spread out', () => {
  expect(createRandom(7).normal()).toBe(createRandom(7).normal());
  const firsts = Array.from({ length: 1000 }, (_, seed) => createRandom(seed).below(4));
  for (const bin of [0, 1, 2, 3])
    expect(firsts.filter((v) => v === bin).length).toBeGreaterThan(200);
});

test('normal draws have mean 0 and variance 1', () => {
  const random = createRandom(1);
  const draws = Array.from({ length: 20_000 }, () => random.normal());
  const { bias, rmse } = regressionMetrics(
    draws.map(() => 0),
    draws,
  );
  expectClose([bias, rmse], [0, 1], 0.02);
});
