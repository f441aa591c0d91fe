import { createRandom } from '@hm/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  expectClose,
  expectHmError,
  hasShared,
  sharedColumns,
  sharedJson,
} from '../../../../test/support/index.js';
import { fitBeta, histogram, kernelDensity } from '../../src/profile/index.js';
import { digamma, incompleteBeta, trigamma } from '../../src/profile/special.js';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const readings = fc.array(
  fc.integer({ min: -500, max: 500 }).map((value) => value / 10),
  { minLength: 1 },
);

describe('histogram', () => {
  it('counts each value in the bin whose edges hold it', () => {
    fc.assert(
      fc.property(readings, fc.option(fc.nat(30), { nil: undefined }), (values, more) => {
        const { edges, counts } = histogram(values, { bins: (more && more + 1) || undefined });
        const inBin = (value, i) =>
          value >= edges[i] && (value < edges[i + 1] || i === counts.length - 1);
        expect(counts).toEqual(counts.map((_, i) => values.filter((v) => inBin(v, i)).length));
        expect(counts.reduce((a, b) => a + b)).toBe(values.length);
      }),
    );
  });

  it('skips missing values, and counts those beyond a given range apart', () => {
    expect(histogram([1, null, 2, 4, 9, NaN], { bins: 2, min: 0, max: 4 })).toEqual({
      edges: [0, 2, 4],
      counts: [1, 2],
      outside: 1,
    });
  });

  it('keeps to 200 bins beside a wild value', () => {
    expect(histogram([1, 2, 3, 4, 5, 1e30]).counts).toHaveLength(200);
  });

  it('refuses no values and a reversed range', () => {
    expectHmError(() => histogram([NaN]), 'missing-value');
    expectHmError(() => histogram([1], { min: 2 }), 'invalid-option', /above its max/);
  });
});

describe('kernelDensity', () => {
  it('is the mean of one Gaussian a value', () => {
    fc.assert(
      fc.property(readings, between(0.01, 2), (some, factor) => {
        const values = [...some, 60];
        const { x, density, bandwidth } = kernelDensity(values, { factor });
        const height = (gap) => Math.exp(-0.5 * (gap / bandwidth) ** 2) / Math.sqrt(2 * Math.PI);
        const sums = x.map((at) => values.reduce((sum, value) => sum + height(at - value), 0));
        expectClose(
          density,
          sums.map((sum) => sum / values.length / bandwidth),
          1e-12,
        );
      }),
    );
  });

  it('refuses constant values', () => {
    expectHmError(() => kernelDensity([5, 5]), 'invalid-value', /all are 5/);
  });
});

describe('fitBeta', () => {
  it('has the special functions right where they have closed forms', () => {
    expectClose([digamma(1), trigamma(1)], [-0.5772156649015329, Math.PI ** 2 / 6], 1e-14);
    fc.assert(
      fc.property(between(0, 1), between(0.1, 50), (x, a) => {
        expectClose(incompleteBeta(x, a, 1), x ** a, 1e-12);
        expectClose(incompleteBeta(x, 2, 2), x * x * (3 - 2 * x), 1e-12);
      }),
    );
  });

  it('solves the likelihood equations, and inverts its own cdf', () => {
    fc.assert(
      fc.property(fc.nat(), between(0.05, 8), between(0.01, 1), (seed, power, reach) => {
        const random = createRandom(seed);
        const values = Array.from({ length: 40 }, () => reach * random.uniform() ** power);
        const { a, b, cdf, quantile } = fitBeta(values);
        const mean = (of) => values.reduce((sum, value) => sum + of(value), 0) / values.length;
        expectClose(digamma(a) - digamma(a + b), mean(Math.log), 1e-9);
        expectClose(
          digamma(b) - digamma(a + b),
          mean((value) => Math.log1p(-value)),
          1e-9,
        );
        expectClose(cdf(quantile(0.3)), 0.3, 1e-9);
      }),
    );
  });

  it('refuses values beyond its ends, and too few between them', () => {
    expectHmError(() => fitBeta([0.5, 38]), 'invalid-value', /Set min and max/);
    expectHmError(() => fitBeta([0, 0.5, 1]), 'invalid-value', /two different/);
  });
});

describe.skipIf(!hasShared())('beside SciPy', () => {
  it('gives the densities of gaussian_kde', () => {
    const columns = sharedColumns('reference/statistics/univariate.csv');
    for (const expected of sharedJson('reference/statistics/kde.json').cases) {
      const options = { factor: expected.bw_method, at: expected.x };
      const { bandwidth, density } = kernelDensity(columns[expected.column], options);
      expectClose([bandwidth, ...density], [expected.bandwidth, ...expected.density], 1e-12);
    }
  });

  it('gives the fits of beta.fit, leaving the zeros out', () => {
    const columns = sharedColumns('reference/statistics/beta.csv');
    for (const expected of sharedJson('reference/statistics/beta.json').cases) {
      const { column, loc, scale, a, b, loglik, ks } = expected;
      const fit = fitBeta(columns[column], { min: loc, max: loc + scale });
      expect([fit.count, fit.excluded]).toEqual([expected.n_used, 300 - expected.n_used]);
      expectClose([fit.a, fit.b, fit.logLikelihood, fit.ks], [a, b, loglik, ks], 1e-7);
      expectClose(expected.p.map(fit.quantile), expected.ppf, 1e-7);
      expectClose(expected.x.map(fit.pdf), expected.pdf, 1e-7);
      expectClose(expected.x.map(fit.cdf), expected.cdf, 1e-7);
    }
  });
});
