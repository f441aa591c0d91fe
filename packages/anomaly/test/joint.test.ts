import { fitGaussianMixture, fitIsolationForest } from '@hm/anomaly';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectClose, expectHmError } from '../../../test/support/index.js';
import { chemistry, clustered, count, flagged, mean, ORDINARY, series } from './data.js';

describe.each([
  ['forest', fitIsolationForest],
  ['oblique forest', (x, options) => fitIsolationForest(x, { splits: 'oblique', ...options })],
  ['mixture', fitGaussianMixture],
])('the %s', (_, fit) => {
  const training = chemistry(1500);
  const model = fit(training);

  it('takes named columns in any order, and scores a row alone as in a batch', () => {
    const rows = [...training.slice(0, 300), { ...ORDINARY, mn: null }];
    const names = ['temp', 'mn', 'ti', 'si'];
    const columns = Object.fromEntries(names.map((name) => [name, rows.map((row) => row[name])]));
    expect([...model.score(columns)]).toEqual(rows.map((row) => model.scoreOne(row)));
    expectHmError(() => model.score([{ si: 1 }]), 'missing-column', /"ti"/);
  });

  it('judges a row with missing values on the rest', () => {
    const gappy = chemistry(1000, 2).map((row, i) => ({ ...row, [model.columns[i % 4]]: NaN }));
    expect(model.score(gappy).every(Number.isFinite)).toBe(true);
    expect(count(model.flag(gappy))).toBeLessThan(10);
    expect([...model.flag([{ ...ORDINARY, si: null, temp: 1900 }])]).toEqual([1]);
  });

  it('learns from rows that all lack something', () => {
    const gappy = training.map((row, i) => ({ ...row, [model.columns[i % 4]]: null }));
    expect([...fit(gappy).flag([ORDINARY, { ...ORDINARY, mn: 0.9 }])]).toEqual([0, 1]);
  });

  it('names the columns responsible for each flag', () => {
    const rows = [ORDINARY, { ...ORDINARY, mn: 0.9 }, { ...ORDINARY, mn: 0.6, temp: 0, si: null }];
    const scores = model.score(rows);
    expect(model.explain(rows)).toEqual([
      { row: 1, score: scores[1], columns: ['mn'] },
      { row: 2, score: scores[2], columns: ['temp', 'mn'] },
    ]);
  });

  it('names all of many wild columns, and none of the others', () => {
    const wide = series(600, (r) => Array.from({ length: 40 }, () => r.normal()));
    const row = wide[0].map((_, j) => (j < 24 ? 40 + j : 0));
    const [{ columns }] = fit(wide).explain([row]);
    expect(columns.toSorted()).toEqual(series(24, (_, j) => `x${j}`).sort());
  });

  it('flags and names a jump in a column that was constant, and ignores one that was empty', () => {
    const fitted = fit(training.map((row) => ({ ...row, mode: 0.3, spare: null })));
    const rows = [0.3, 0.1 + 0.2, 0.31, NaN].map((mode) => ({ ...ORDINARY, mode, spare: 7 }));
    expect(fitted.explain(rows)).toMatchObject([{ row: 2, columns: ['mode'] }]);
    expect(fitted.warnings.map(({ code }) => code)).toEqual(['constant-column', 'empty-column']);
  });

  it('works when no column varies', () => {
    for (const x of [[[1, 0]], Array(30).fill([1, 0])]) {
      expect(
        flagged(
          fit(x).flag([
            [1, 0],
            [1, 2],
            [NaN, 0],
            [NaN, NaN],
          ]),
        ),
      ).toEqual([1]);
    }
  });

  it('flags gross outliers among its own training rows', () => {
    const dirty = [{ ...ORDINARY, temp: 1e30, si: 1e30 }, { ...ORDINARY, mn: -200 }, ...training];
    const flags = fit(dirty).flag(dirty);
    expect([...flags.subarray(0, 2)]).toEqual([1, 1]);
    expect(count(flags)).toBeLessThan(15);
  });

  it.each([
    ['Gaussian', (random) => random.normal()],
    ['coarse', (random) => Math.round(random.normal())],
    ['uniform', (random) => random.uniform()],
    ['skewed', (random) => -Math.log(1 - random.uniform())],
  ])('flags under 1 in 100 clean %s rows, seen or new', (_, draw) => {
    for (const width of [1, 2, 8]) {
      const rows = (seed) =>
        series(2000, (r) => Array.from({ length: width }, () => draw(r)), seed);
      const fitted = fit(rows(1));
      for (const seed of [1, 2]) expect(count(fitted.flag(rows(seed)))).toBeLessThan(20);
    }
  });

  it.each([
    ['lognormal', (random) => Math.exp(random.normal()), 3],
    ['coarse', (random) => Math.round(random.normal()), 1],
  ])('flags under 1 in 100 new %s rows after learning from only 100', (_, draw, width) => {
    const rows = (length, seed) =>
      series(length, (r) => Array.from({ length: width }, () => draw(r)), seed);
    const fresh = rows(500, 99);
    const flags = series(20, (_, seed) => count(fit(rows(100, seed)).flag(fresh)));
    expect(mean(flags)).toBeLessThan(5);
  });

  it('flags the share that is asked for', () => {
    expect(count(fit(training, { contamination: 0.1 }).flag(training))).toBe(150);
    expect(count(fit(training, { contamination: 0 }).flag(training))).toBe(0);
  });

  it('flags the same rows in any units', () => {
    const unit = fc.tuple(
      fc.constantFrom(1e-8, 0.3, 1.8, 1e9),
      fc.integer({ min: -300, max: 300 }),
    );
    fc.assert(
      fc.property(fc.nat(), fc.tuple(unit, unit, unit), (seed, units) => {
        const x = clustered({ rows: 200, width: 3, clusters: 2, missing: 0.03, seed });
        x[0] = [30, 30, 30];
        const other = x.map((row) => row.map((value, j) => (value + units[j][1]) * units[j][0]));
        const [a, b] = [fit(x, { seed }), fit(other, { seed })];
        expect(b.flag(other)).toEqual(a.flag(x));
        expectClose(b.score(other), a.score(x), 1e-6);
      }),
      { numRuns: 25 },
    );
  });

  it('reports progress, and stops when asked', () => {
    const reports = [];
    fit(training, { onProgress: (progress) => reports.push(progress) });
    expect(reports.at(-1).done).toBe(reports.at(-1).total);
    const controller = new AbortController();
    const options = { signal: controller.signal, onProgress: () => controller.abort() };
    expectHmError(() => fit(training, options), 'aborted');
  });

  it('refuses data with nothing to learn from', () => {
    expectHmError(() => fit([]), 'invalid-shape', /no rows/);
    expectHmError(() => fit([[], []]), 'invalid-shape', /no columns/);
    expectHmError(() => fit({ si: [NaN, null] }), 'missing-value', /Every value/);
  });
});
