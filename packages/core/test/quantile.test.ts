import { createRandom, median, quantile, quantiles, quantileSorted } from '@hm/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  expectClose,
  expectHmError,
  hasShared,
  sharedColumns,
  sharedJson,
} from '../../../test/support/index.js';

function bySorting(values, q) {
  const sorted = values.filter((value) => !Number.isNaN(value)).sort((a, b) => a - b);
  const at = (sorted.length - 1) * q;
  return sorted[Math.floor(at)] * (1 - (at % 1)) + sorted[Math.ceil(at)] * (at % 1);
}

describe('quantiles', () => {
  it('equal those found by sorting, with ties and NaNs, and leave the input alone', () => {
    const value = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.double({ min: -1e3, max: 1e3 }));
    const share = fc.integer({ min: 0, max: 40 }).map((k) => k / 40);
    fc.assert(
      fc.property(fc.array(value, { maxLength: 300, size: 'max' }), fc.array(share), (list, qs) => {
        const values = Float64Array.from(list);
        const expected = qs.map((q) => bySorting(list, q));
        expectClose(quantiles(values, qs), expected, 1e-12);
        expect([...values]).toEqual(list);
        values.sort();
        expectClose(
          qs.map((q) => quantileSorted(values, q)),
          expected,
          1e-12,
        );
      }),
    );
  });

  it('handle long rising, falling, peaked and constant series', () => {
    for (const shape of [(i) => i, (i) => -i, (i) => Math.min(i, 1e5 - i), () => 7]) {
      const values = Array.from({ length: 1e5 }, (_, i) => shape(i));
      const qs = [0.1, 0.5, 0.9];
      expectClose(
        quantiles(values, qs),
        qs.map((q) => bySorting(values, q)),
        1e-12,
      );
    }
  });

  it('equal those found by sorting on long typed arrays, which are counted into buckets', () => {
    const random = createRandom(1);
    const qs = [0, 0.1, 0.5, 0.99937, 1];
    for (const draw of [
      () => random.normal(),
      () => random.below(3),
      (_, i) => (i % 2 ? 1 : 2),
      (_, i) => i,
      () => (random.below(10) ? NaN : 1 / random.uniform()),
      (_, i) => (i === 7 ? 3 : NaN),
      () => NaN,
    ]) {
      const values = Float64Array.from({ length: 20_000 }, draw);
      const sorted = values.slice().sort();
      const expected = qs.map((q) => quantileSorted(sorted, q));
      expect(quantiles(values, qs)).toEqual(expected);
      expect(qs.map((q) => quantile(values, q))).toEqual(expected);
    }
  });

  it('do not overflow between extreme values', () => {
    expect(median([-1.5e308, 1.5e308])).toBe(0);
    expect(median([1, Infinity, Infinity])).toBe(Infinity);
  });

  it('are NaN without values, and refuse a share outside 0 to 1', () => {
    expect(median([NaN])).toBeNaN();
    expect(quantileSorted([], 0.5)).toBeNaN();
    expectHmError(() => quantile([1, 2], 50), 'invalid-option', /from 0 to 1, not 50/);
  });

  it.skipIf(!hasShared())("equal NumPy's", () => {
    const { q, columns } = sharedJson('reference/statistics/percentiles.json');
    const shares = q.map((percent) => percent / 100);
    for (const [name, values] of Object.entries(
      sharedColumns('reference/statistics/univariate.csv'),
    )) {
      expectClose(quantiles(values, shares), columns[name].percentiles.linear, 1e-12);
    }
  });
});
