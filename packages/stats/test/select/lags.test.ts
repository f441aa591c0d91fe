import { createRandom } from '@hm/core';
import { findLags } from '@hm/stats';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectClose, expectHmError } from '../../../../test/support/index.js';
import {
  sidakAdjusted,
  falseDiscoveryRates,
  twoSidedTail,
} from '../../src/numeric/significance.js';
import { columnsOf, cumulative, delayed, drifting, gappy, noisy, pearson } from './series.js';

const unrelated = {
  'white noise': (random) => drifting(random, 600, 0),
  'slow drifts': (random) => drifting(random, 600, 0.98),
  'short series': (random) => drifting(random, 50, 0.9),
  'random walks': (random) => cumulative(drifting(random, 600, 0)),
  'smooth walks': (random) => cumulative(drifting(random, 600, 0.9)),
  'noisy walks': (random) => noisy(random, cumulative(drifting(random, 600, 0)), 4),
  'gappy drifts': (random) => gappy(random, drifting(random, 600), 0.4),
  'drifts with sentinels': (random) => gappy(random, drifting(random, 600), 0.01, 9999),
  'values held for 4 rows': (random) => drifting(random, 600).map((_, i, all) => all[i - (i % 4)]),
  'series that are loud together': (random) =>
    drifting(random, 600, 0.5).map((value, i) => (i % 200 < 30 ? 8 * value : value)),
};

describe('findLags', () => {
  it.each(Object.keys(unrelated))('seldom finds a lag between unrelated %s', (kind) => {
    const random = createRandom(1);
    const make = () => unrelated[kind](random);
    const found = Array.from(
      { length: 20 },
      () => findLags(columnsOf(40, make), make()).columns,
    ).flat();
    // 5% of 800, and two and a half standard errors.
    expect(found.filter(({ pValue }) => pValue < 0.05).length).toBeLessThan(56);
    expect(found.filter(({ significant }) => significant).length).toBeLessThan(4);
  });

  it('finds a planted lag through gaps and sentinels, and ranks it first', () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(12), fc.constantFrom(0, 0.8, 0.99), (seed, lag, memory) => {
        const random = createRandom(seed);
        const driver = drifting(random, 800, memory);
        const disturbance = drifting(random, 800, 0.99);
        const y = delayed(driver, lag).map((value, i) => disturbance[i] - value);
        const seen = gappy(random, gappy(random, driver, 0.05), 0.005, 9999);
        const x = { ...columnsOf(10, () => drifting(random, 800)), driver: seen };
        const [first] = findLags(x, gappy(random, y, 0.05)).columns;
        expect(first).toMatchObject({ name: 'driver', lag, significant: true });
        expect(first.curve[lag]).toBeLessThan(0);
      }),
      { numRuns: 40 },
    );
  });

  it('finds the lag of rare, large doses', () => {
    const random = createRandom(0);
    const doses = noisy(
      random,
      new Float64Array(2000).map(() => (random.below(50) ? 0 : 500)),
      1,
    );
    const y = noisy(random, delayed(doses, 5), 200);
    expect(findLags({ doses }, y).columns[0]).toMatchObject({ lag: 5, significant: true });
  });

  it('searches the lags asked for, and gives the plain correlation at the best', () => {
    const driver = drifting(createRandom(0), 300);
    const y = delayed(driver, 3).map((value, i) => value + driver[i] / 2);
    const { lags, columns } = findLags({ driver }, y, { minLag: 2, maxLag: 4 });
    expect([lags, columns[0].lag, columns[0].curve.length]).toEqual([[2, 3, 4], 3, 3]);
    expectClose(columns[0].correlation, pearson(y.slice(3), driver.slice(0, -3)), 1e-12);
    expectHmError(
      () => findLags({ driver }, y, { minLag: 5, maxLag: 4 }),
      'invalid-option',
      /minLag/,
    );
  });

  it('gives plain data and no verdict where there is too little to judge', () => {
    const cell = fc.constantFrom(0, 1, 2.5, NaN);
    fc.assert(
      fc.property(
        fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 20, size: 'max' }),
        (rows) => {
          const x = { a: rows.map(([a]) => a), flat: rows.map(() => 1) };
          const result = findLags(
            x,
            rows.map(([, y]) => y),
          );
          expect(JSON.stringify(result)).not.toContain('null');
          expect(result.columns.at(-1)).toMatchObject({
            name: 'flat',
            pValue: 1,
            significant: false,
          });
        },
      ),
      { numRuns: 300 },
    );
  });
});

describe('p-values', () => {
  it("agree with R's pnorm and p.adjust", () => {
    const tails = {
      0: 1,
      1: 0.3173105078629141,
      3: 0.002699796063260189,
      10: 1.523970604832105e-23,
    };
    for (const [z, tail] of Object.entries(tails)) expectClose(twoSidedTail(+z) / tail, 1, 1e-12);
    expectClose(falseDiscoveryRates([0.01, 0.04, 0.045, 0.5]), [0.04, 0.06, 0.06, 0.5], 1e-15);
    expectClose(sidakAdjusted(0.1, 3), 1 - 0.9 ** 3, 1e-15);
  });
});
