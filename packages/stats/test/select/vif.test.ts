import { createRandom } from '@hm/core';
import { selectByVif, varianceInflation } from '@hm/stats';
import fc from 'fast-check';
import { Matrix, solve } from 'ml-matrix';
import { describe, expect, it } from 'vitest';
import {
  expectClose,
  expectHmError,
  hasShared,
  sharedColumns,
  sharedJson,
} from '../../../../test/support/index.js';
import { columnsOf, drifting, gappy, names, noisy } from './series.js';

const figures = (entries) => entries.map(({ vif }) => vif);

/** One regression a column, with an intercept. */
function slowVifs(columns) {
  return columns.map((values, j) => {
    const design = new Matrix(
      columns.with(
        j,
        values.map(() => 1),
      ),
    ).transpose();
    const target = Matrix.columnVector(values).center();
    return (target.norm() / design.mmul(solve(design, target)).sub(target).norm()) ** 2;
  });
}

function mixed(seed, rows, count, noise) {
  const random = createRandom(seed);
  const hidden = [0, 1, 2].map(() => drifting(random, rows, 0));
  return columnsOf(count, () => {
    const weights = hidden.map(() => random.normal());
    const mix = hidden[0].map((_, i) => weights.reduce((sum, w, k) => sum + w * hidden[k][i], 50));
    return noisy(random, mix, noise * (0.2 + random.uniform()));
  });
}

describe.skipIf(!hasShared())("statsmodels' stored results", () => {
  it.each(['longley', 'vif_synthetic'])('agree on %s', (name) => {
    const expected = sharedJson('reference/statistics/vif.json')[name];
    const { TOTEMP, ...x } = sharedColumns(`reference/statistics/${name}.csv`);
    expectClose(figures(varianceInflation(x).vifs), expected.vif, 1e-8);
    for (const { threshold, dropped, kept, kept_vif } of expected.elimination) {
      const ours = selectByVif(x, { threshold });
      expect(ours.kept).toEqual(kept);
      expect(names(ours.dropped)).toEqual(dropped.map(({ column }) => column));
      expectClose(
        figures([...ours.dropped, ...ours.vifs]),
        [...figures(dropped), ...kept_vif],
        1e-8,
      );
    }
  });

  it('agree that an exact dependence leaves the other columns as they were', () => {
    const { vifs, dependent } = varianceInflation(
      sharedColumns('reference/statistics/vif_singular.csv'),
    );
    const free = sharedJson('reference/statistics/vif.json').vif_singular.free_vif_on_a_b;
    expect(dependent).toEqual([['a', 'b', 'a_plus_b']]);
    expect(figures(vifs)).toEqual([null, null, null, expect.closeTo(free, 8)]);
  });
});

describe('selectByVif', () => {
  it('drops what regressing anew at each step would drop', () => {
    const noise = fc.constantFrom(1, 0.2, 1e-3);
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 3, max: 9 }), noise, (seed, count, sd) => {
        const x = mixed(seed, 40, count, sd);
        const { kept, dropped, vifs } = selectByVif(x, { threshold: 5, pinned: ['c1'] });
        let left = Object.keys(x);
        for (const { name, vif, standIn } of dropped) {
          const slow = slowVifs(left.map((column) => x[column]));
          const largest = Math.max(5, ...slow.filter((_, j) => left[j] !== 'c1'));
          expectClose([vif, slow[left.indexOf(name)]], [largest, largest], 1e-5);
          expect(kept).toContain(standIn);
          left = left.filter((column) => column !== name);
        }
        expect(kept).toEqual(left);
        expect(kept).toContain('c1');
        expectClose(figures(vifs), slowVifs(kept.map((column) => x[column])), 1e-7);
        expect(vifs.filter(({ name, vif }) => name !== 'c1' && vif > 5)).toEqual([]);
      }),
      { numRuns: 40 },
    );
  });

  it('copes with more columns than rows', () => {
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 2, max: 25 }), (seed, rows) => {
        const x = mixed(seed, rows, 60, 1);
        const result = selectByVif(x, { pinned: ['c59'] });
        expect(result.kept).toContain('c59');
        expectClose(figures(result.vifs), slowVifs(result.kept.map((name) => x[name])), 1e-7);
        expect(figures(result.vifs.slice(0, -1)).every((vif) => vif <= 10)).toBe(true);
        expect(JSON.parse(JSON.stringify(result))).toEqual(result);
      }),
      { numRuns: 20 },
    );
  });

  it('names each exactly dependent set, and keeps pinned columns even there', () => {
    const { c0, c1, c2, c3 } = mixed(1, 50, 4, 3);
    const x = { c0, c1, c2, c3, sum: c0.map((v, i) => v + c1[i]), copy: c2.map((v) => -2 * v) };
    const result = selectByVif(x, { pinned: ['sum', 'c2', 'copy'] });
    expect(result.dependent.toSorted()).toEqual([
      ['c0', 'c1', 'sum'],
      ['c2', 'copy'],
    ]);
    expect(result.dropped).toMatchObject([{ name: 'c1', reason: 'dependent', vif: null }]);
    expect(names(result.vifs.filter(({ vif }) => vif === null))).toEqual(['c2', 'copy']);
  });

  it.each([0.01, 0.2])('sees through gaps in %f of the cells', (share) => {
    const random = createRandom(2);
    const zones = Array.from({ length: 6 }, () => drifting(random, 600, 0.5));
    const x = columnsOf(18, (j) => gappy(random, noisy(random, zones[j % 6], 0.05), share));
    const zonesKept = selectByVif(x).kept.map((name) => name.slice(1) % 6);
    expect(zonesKept.toSorted()).toEqual([0, 1, 2, 3, 4, 5]);
  });

  it('drops constant and empty columns, and leaves text alone', () => {
    const x = { flat: [7, NaN, 7], empty: [null, null, null], grade: ['a', 'b', 'a'] };
    expect(selectByVif(x)).toMatchObject({
      kept: ['grade'],
      dropped: [
        { name: 'flat', reason: 'constant', present: 2 },
        { name: 'empty', reason: 'empty' },
      ],
    });
    expectHmError(() => selectByVif(x, { pinned: ['grad'] }), 'missing-column', /mean "grade"/);
  });
});
