import { createRandom } from '@hm/core';
import { correlationMatrix, pruneCorrelated } from '@hm/stats';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  expectClose,
  hasShared,
  sharedColumns,
  sharedJson,
} from '../../../../test/support/index.js';
import { columnsOf, drifting, gappy, noisy, pearson } from './series.js';

function zones(seed, rows, gaps) {
  const random = createRandom(seed);
  const hidden = [0, 1, 2].map(() => drifting(random, rows).map((v) => v ** 3));
  return columnsOf(12, (j) => {
    const values = noisy(random, hidden[j % 3], random.uniform());
    return gappy(
      random,
      values.map((v) => 1e6 + (j % 2 ? v : -v)),
      j < 6 ? 0 : gaps,
    );
  });
}

describe('pruneCorrelated', () => {
  it('keeps what comparing every pair in full would keep', () => {
    const [rows, threshold] = [fc.integer({ min: 5, max: 400 }), fc.constantFrom(0.5, 0.9, 0.99)];
    fc.assert(
      fc.property(fc.nat(), rows, threshold, (seed, rows, threshold) => {
        const x = zones(seed, rows, 0);
        const expected = [];
        for (const name of Object.keys(x)) {
          if (expected.every((k) => Math.abs(pearson(x[name], x[k])) < threshold))
            expected.push(name);
        }
        expect(pruneCorrelated(x, { threshold }).kept).toEqual(expected);
      }),
    );
  });

  it('judges columns with gaps on the rows that they share, and names a kept stand-in', () => {
    const x = zones(3, 500, 0.3);
    const { kept, dropped } = pruneCorrelated(x, { threshold: 0.6 });
    expect(kept).toEqual(['c0', 'c1', 'c2']);
    for (const { name, standIn, correlation } of dropped) {
      expect(standIn).toBe(`c${name.slice(1) % 3}`);
      expectClose(correlation, pearson(x[name], x[standIn]), 1e-9);
    }
  });

  it('finds the pairs among columns that mostly lack the same rows', () => {
    const x = zones(3, 900, 0);
    const [sparse, cut] = [
      (v) => v.map((value, i) => (i % 3 ? NaN : value)),
      (v) => v.filter((_, i) => i % 3 === 0),
    ].map((change) =>
      pruneCorrelated(
        columnsOf(12, (j) => change(x[`c${j}`])),
        { threshold: 0.9 },
      ),
    );
    expect(cut.dropped.length).toBeGreaterThan(3);
    expect(sparse.kept).toEqual(cut.kept);
  });

  const random = createRandom(0);
  const y = drifting(random, 300, 0.5);
  const x = {
    rough: noisy(random, y, 0.2),
    fine: noisy(random, y, 0.01),
    other: noisy(random, y, 0.1),
  };

  it('keeps the pinned, then the more relevant, then the earlier', () => {
    expect(pruneCorrelated(x, { y, pinned: ['rough', 'other'] }).kept).toEqual(['rough', 'other']);
    expect(pruneCorrelated(x, { y }).kept).toEqual(['fine']);
    expect(pruneCorrelated(x).kept).toEqual(['rough']);
  });

  it('compares within groups only', () => {
    expect(pruneCorrelated(x, { groups: { wall: ['rough', 'fine'] } })).toMatchObject({
      kept: ['rough', 'other'],
      dropped: [{ name: 'fine', reason: 'correlated', standIn: 'rough', group: 'wall' }],
    });
  });

  it('lets no mostly missing column stand in for a full one', () => {
    const pair = { sparse: gappy(random, y, 0.6), full: y };
    expect(pruneCorrelated(pair, { pinned: ['sparse'] }).kept).toEqual(['sparse', 'full']);
  });

  it('drops exact copies at a threshold of 1, and constants', () => {
    const copies = { ...x, copy: x.fine.map((v) => 3 - v / 7), flat: y.map(() => 0.1) };
    expect(pruneCorrelated(copies, { threshold: 1 }).kept).toEqual(Object.keys(x));
  });
});

describe('correlationMatrix', () => {
  it.each([0.2, 0.6])(
    'takes each pair over its shared rows, with %f of gaps and a constant',
    (gaps) => {
      const x = { flat: new Float64Array(80), ...zones(1, 80, gaps) };
      const { names, values } = JSON.parse(JSON.stringify(correlationMatrix(x)));
      const expected = names.flatMap((a) => names.map((b) => pearson(x[a], x[b])));
      expectClose(
        values.flat().map((value) => value ?? NaN),
        expected,
        1e-9,
      );
      expect(correlationMatrix(x, { columns: ['c1', 'c7'] }).names).toEqual(['c1', 'c7']);
    },
  );

  it('has null for a pair that shares no rows, or only constant ones', () => {
    const x = { a: [1, 2, 5, null, null], b: [null, null, null, 1, 2], c: [3, 3, 3, 1, 7] };
    expect(correlationMatrix(x).values[0]).toEqual([1, null, null]);
  });

  it('gives ties their mean rank', () => {
    const { values } = correlationMatrix(
      { a: [5, 5, 1, 90], b: [1, 2, 3, 40] },
      { method: 'spearman' },
    );
    expectClose(values[0][1], pearson([2.5, 2.5, 1, 4], [1, 2, 3, 4]), 1e-12);
  });

  it.skipIf(!hasShared())('agrees with pandas', () => {
    for (const name of ['longley', 'vif_synthetic']) {
      const expected = sharedJson('reference/statistics/vif.json')[name];
      const x = sharedColumns(`reference/statistics/${name}.csv`);
      for (const method of ['pearson', 'spearman']) {
        const { values } = correlationMatrix(x, { method, columns: expected.columns });
        expectClose(values.flat(), expected[method].flat(), 1e-12);
      }
    }
  });
});
