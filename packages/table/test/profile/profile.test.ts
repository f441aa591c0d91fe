import { createRandom } from '@hm/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  expectClose,
  hasShared,
  sharedColumns,
  sharedJson,
} from '../../../../test/support/index.js';
import { dropDuplicates, profileTable } from '../../src/profile/index.js';
import { Table } from '../../src/table/index.js';

const minutes = (...list) => list.map((minute) => new Date(minute * 60_000));
const profileOf = (values) => profileTable(Table.fromColumns({ values })).columns[0];

describe('profileTable', () => {
  it('gives each column its own sampling interval, whatever the order of the rows', () => {
    const { columns, time } = profileTable(
      Table.fromColumns({
        at: minutes(4, 0, 1, 1, 2, 3, 8),
        fast: [1, 2, 3, 4, 5, 6, 7],
        slow: [1, 2, null, null, null, null, 3],
      }),
    );
    expect(time).toBe('at');
    expect(columns.map(({ interval }) => interval / 60_000)).toEqual([1, 1, 4]);
  });

  it('counts missing cells by reason', () => {
    const reasons = { codes: Uint16Array.of(0, 2, 2, 0), labels: ['Shutdown', 'Bad Input'] };
    const values = Float64Array.of(7, NaN, NaN, NaN);
    const [column] = profileTable(
      new Table([{ name: 'wind', type: 'number', values, reasons }]),
    ).columns;
    expect(column).toMatchObject({ count: 1, missing: 3, missingShare: 0.75, mean: 7, sd: NaN });
    expect(column.missingReasons).toEqual([
      { reason: 'Bad Input', count: 2 },
      { reason: 'blank', count: 1 },
    ]);
  });

  it('counts the levels of text, and gives it no mean', () => {
    expect(profileOf(['Open', 'Closed', 'Closed', null])).toMatchObject({
      mean: NaN,
      levels: {
        distinct: 2,
        commonest: [
          { value: 'Closed', count: 2 },
          { value: 'Open', count: 1 },
        ],
      },
    });
  });

  it('describes a table without rows', () => {
    expect(profileOf([])).toMatchObject({ count: 0, missingShare: 0, min: NaN, sentinels: [] });
  });

  describe('suspects as a sentinel', () => {
    const random = createRandom(1);
    const noise = Array.from({ length: 500 }, () => random.normal());
    const titanium = noise.map((z) => Math.round(45 + 10 * z) / 1000);

    it('false zeros and other codes that stand apart', () => {
      expect(profileOf([...titanium, 0, 0, 0, -200, -200, 9999]).sentinels).toEqual([
        { value: -200, count: 2 },
        { value: 0, count: 3 },
        { value: 9999, count: 1 },
      ]);
    });

    it('no zero that the values run down to, and no count of zero', () => {
      expect(profileOf(noise.map((z) => Math.max(0, z))).sentinels).toEqual([]);
      expect(profileOf(noise.map((z) => Math.floor(Math.abs(8 * z)))).sentinels).toEqual([]);
    });
  });

  it.skipIf(!hasShared())("gives NumPy's percentiles, mean and standard deviation", () => {
    const { q, columns } = sharedJson('reference/statistics/percentiles.json');
    const table = Table.fromColumns(sharedColumns('reference/statistics/univariate.csv'));
    for (const { name, count, mean, sd, percentiles } of profileTable(table, { percentiles: q })
      .columns) {
      const expected = columns[name];
      expectClose(
        [count, mean, sd, ...q.map((percent) => percentiles[percent])],
        [expected.count, expected.mean, expected.std_ddof1, ...expected.percentiles.linear],
        1e-12,
      );
    }
  });
});

describe('dropDuplicates', () => {
  it('keeps the first of equal rows and of equal columns, as comparing all pairs does', () => {
    const [number, word] = [fc.constantFrom(0, -0, 1.5, null), fc.constantFrom('a', 'b', null)];
    const row = fc.record({ p: number, q: number, r: word, s: word });
    fc.assert(
      fc.property(fc.array(row, { minLength: 1, maxLength: 40 }), (drawn) => {
        const rows = drawn.map((cells) => ({ ...cells, t: cells.p, u: cells.s }));
        const names = Object.keys(rows[0]);
        const lines = rows.map((cells) => JSON.stringify(cells));
        const strips = names.map((name) => JSON.stringify(rows.map((cells) => cells[name])));
        const repeats = (list) => [...list.keys()].filter((i) => list.indexOf(list[i]) < i);
        const result = dropDuplicates(Table.fromRows(rows));
        expect(result.rows).toEqual(repeats(lines));
        expect(result.columns).toEqual(
          repeats(strips)
            .filter((j) => rows.some((cells) => cells[names[j]] !== null))
            .map((j) => ({ name: names[j], sameAs: names[strips.indexOf(strips[j])] })),
        );
        expect(result.table.rows).toBe(new Set(lines).size);
        expect(result.table.columns).toHaveLength(6 - result.columns.length);
      }),
    );
  });
});
