import { createRandom } from '@hm/core';
import {
  fitEncoder,
  fitMca,
  fitOneHotEncoder,
  fitOrdinalEncoder,
  fitPca,
  fitPolynomial,
  fitRobustScaler,
  fitStandardScaler,
} from '@hm/stats';
import fc from 'fast-check';
import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { describe, expect, it } from 'vitest';
import { expectClose, expectHmError } from '../../../../test/support/index.js';

describe('PCA', () => {
  it('finds the leading singular vectors of wide, tall and low-rank data', () => {
    const size = fc.integer({ min: 8, max: 130 });
    fc.assert(
      fc.property(
        fc.nat(),
        size,
        fc.oneof(size, fc.constant(260)),
        size,
        (seed, rows, width, rank) => {
          const random = createRandom(seed);
          const draw = (...shape) => Matrix.rand(...shape, { random: random.normal });
          const x = draw(rows, rank).mmul(draw(rank, width));
          const { components, variances } = fitPca(x, { components: 4 }).learned;
          const svd = new SingularValueDecomposition(x.center('column'), { autoTranspose: true });
          components.forEach((loadings, k) => {
            expectClose(variances[k], svd.diagonal[k] ** 2 / (rows - 1), 1e-9);
            const cosine = Matrix.columnVector(loadings).dot(svd.rightSingularVectors.getColumn(k));
            expectClose(Math.abs(cosine), 1, 1e-9);
          });
        },
      ),
      { numRuns: 20 },
    );
  });

  it('finds every copy of a repeated variance', () => {
    const sizes = Array.from({ length: 200 }, (_, j) => (j < 3 ? 10 : j < 4 ? 9 : 1 + j / 200));
    const rows = [1, -1].flatMap((sign) =>
      sizes.map((size, i) => sizes.map((_, j) => (i === j ? sign * size : 0))),
    );
    const expected = [10, 10, 10, 9].map((size) => (2 * size ** 2) / 399);
    expectClose(fitPca(rows, { components: 4 }).learned.variances, expected, 1e-9);
  });

  it('weighs columns of different units alike when they are scaled', () => {
    const x = { bar: [1, 2, 4], pascal: [1e5, 2e5, 4e5] };
    const { PC1 } = fitPca(x, { scale: true, components: 1 }).sources();
    expectClose(
      PC1.map(({ share }) => share),
      [0.5, 0.5],
      1e-12,
    );
  });
});

describe('codes', () => {
  const x = { load: ['low', 'high', 'low', 'mid', 'mid', 'low'], flow: [1, 2, 3, 4, 5, 6] };

  it('follow a given order, and refuse a level or column that it gets wrong', () => {
    const order = { load: ['low', 'mid', 'high'] };
    expect([...fitOrdinalEncoder(x, { order }).transform(x).load]).toEqual([0, 2, 0, 1, 1, 0]);
    const short = { order: { load: ['low', 'mid'] } };
    expectHmError(() => fitOrdinalEncoder(x, short), 'invalid-value', /"load" holds "high"/);
    expectHmError(() => fitOrdinalEncoder(x, { order: { lod: [] } }), 'missing-column', /"load"/);
  });

  it('leave out rare levels', () => {
    expect(fitOneHotEncoder(x, { minCount: 2 }).outputs).toEqual(['load=low', 'load=mid']);
    expect(fitOneHotEncoder(x, { maxLevels: 1 }).outputs).toEqual(['load=low']);
  });

  it('put an unseen level at the centre of an MCA, where the training rows have their mean', () => {
    const gappy = { ...x, crew: ['a', 'b', null, 'b', 'a', 'a'] };
    const mca = fitMca(gappy);
    expect(mca.transformOne({ load: 'new', crew: null })).toEqual({ MC1: 0, MC2: 0 });
    expectClose(
      mca.transform(gappy).MC1.reduce((sum, score) => sum + score),
      0,
      1e-12,
    );
  });
});

describe('encoders', () => {
  it('take a spread of rounding alone for none', () => {
    const x = { frozen: [0.3, 0.1 + 0.2, 0.3, 0.1 + 0.2] };
    for (const fit of [fitRobustScaler, fitStandardScaler])
      expect(fit(x).learned.scale).toEqual([1]);
  });

  it('name polynomial terms and share them by power', () => {
    const polynomial = fitPolynomial({ a: [2], b: [3] }, { degree: 3 });
    expect(polynomial.transformOne({ a: 2, b: 3 })).toMatchObject({ 'a*b': 6, 'a^2*b': 12 });
    expect(polynomial.sources()['a^2*b'][0]).toEqual({ name: 'a', share: 2 / 3 });
  });

  it('refuse what they cannot encode', () => {
    expectHmError(() => fitEncoder({ kind: 'PCA' }, { a: [1] }), 'invalid-option', /"pca"/);
    expectHmError(() => fitPca({ a: ['x'] }, { columns: ['a'] }), 'invalid-value', /holds text/);
    expectHmError(() => fitPca({ a: [1, 1e300] }), 'invalid-value', /"a" has values too large/);
    expectHmError(() => fitPca({ a: ['x'] }), 'invalid-shape', /no column/);
    expectHmError(() => fitPolynomial([new Float64Array(500)]), 'limit-exceeded', /500 columns/);
    expectHmError(() => fitPolynomial({ a: [1], 'a^2': [1] }), 'invalid-value', /named "a\^2"/);
  });
});
