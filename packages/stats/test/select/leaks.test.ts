import { readFileSync } from 'node:fs';
import { createRandom } from '@hm/core';
import { screenLeaks } from '@hm/stats';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hasShared, sharedColumns, sharedPath } from '../../../../test/support/index.js';
import { cumulative, delayed, drifting, gappy, names, noisy } from './series.js';

const suspectsOf = (...args) => names(screenLeaks(...args).suspects).sort();
const forSeeds = (test) => {
  fc.assert(
    fc.property(fc.nat(), (seed) => void test(createRandom(seed))),
    { numRuns: 20 },
  );
};

describe('screenLeaks', () => {
  it('suspects the target in any disguise', () => {
    forSeeds((random) => {
      const y = drifting(random, 600, 0.7).map((value) => 10 + value);
      const x = {
        bent: y.map((value) => Math.exp(-2 * value)),
        change: y.map((value, i) => value - (y[i - 1] ?? NaN)),
        copy: y,
        falseZeros: gappy(random, y, 0.1, 0),
        retest: noisy(random, y, 0.2),
        runningMean: y.map((value, i) => (value + y[i - 1] + y[i - 2]) / 3),
        sentinels: gappy(random, y, 0.01, -9999),
        sparse: gappy(random, y, 0.8),
      };
      expect(suspectsOf(x, gappy(random, y, 0.01))).toEqual(Object.keys(x));
    });
  });

  it('finds leaks in a long table, even those that its sample of rows lacks', () => {
    const random = createRandom(0);
    const y = drifting(random, 6400, 0.7);
    const between = y.map((value, i) => (i % 200 < 64 ? NaN : value));
    const x = { between, other: drifting(random, 6400, 0.7), retest: noisy(random, y, 0.2) };
    expect(suspectsOf(x, y)).toEqual(['between', 'retest']);
  });

  it('suspects a noisy copy of a smooth target', () => {
    forSeeds((random) => {
      const y = cumulative(drifting(random, 1000, 0.98));
      expect(suspectsOf({ copy: noisy(random, y, 0.3) }, y)).toEqual(['copy']);
    });
  });

  it("suspects neither a shared trend, nor the target's past, nor a driver that acts later", () => {
    forSeeds((random) => {
      const trend = () => cumulative(drifting(random, 600, 0).map((step) => step + 2));
      expect(suspectsOf({ other: trend(), row: trend().map((_, i) => i) }, trend())).toEqual([]);
      for (const driver of [drifting(random, 600, 0.99), cumulative(drifting(random, 600, 0.95))]) {
        for (const lag of [1, 2, 5]) {
          const y = noisy(random, delayed(driver, lag), 0.01);
          const x = { driver, past: delayed(y, 1) };
          for (const gaps of [0, 0.05, 0.8])
            expect(suspectsOf(x, gappy(random, y, gaps))).toEqual([]);
        }
      }
    });
  });

  it('does not suspect a tag that only shuts down with the target', () => {
    forSeeds((random) => {
      const stopping = (rest) =>
        drifting(random, 600).map((value, i) =>
          i % 200 < 25 ? rest * (5 + value / 9) : 50 + value,
        );
      for (const rest of [0, 1])
        expect(suspectsOf({ wind: stopping(rest) }, stopping(rest))).toEqual([]);
    });
  });

  it('exempts vouched columns, and gives plain data', () => {
    const y = drifting(createRandom(0), 100);
    const x = { a: y, b: y, flat: y.map(() => 1), empty: y.map(() => NaN) };
    expect(JSON.parse(JSON.stringify(screenLeaks(x, y, { vouched: ['a'] })))).toEqual({
      suspects: [
        {
          name: 'b',
          reason: 'tracks-target',
          explained: expect.closeTo(1),
          correlation: expect.closeTo(1),
        },
      ],
      kept: ['a', 'flat', 'empty'],
    });
  });

  it('suspects the columns that are filed among the same results as the target', () => {
    const x = { 'bf.Lab.Mn': [1, 2], 'bf.blast.temp': [2, 1], 'bf.valve.lab': [1, 1] };
    expect(suspectsOf(x, [1, 2], { target: 'bf.lab.Si' })).toEqual(['bf.Lab.Mn']);
    expect(suspectsOf(x, [1, 2], { target: 'bf.blast.Si' })).toEqual([]);
  });
});

describe.skipIf(!hasShared())('screenLeaks on real plants', () => {
  const cases = [
    ['flotation/hourly.csv', '% Silica Concentrate', /^$/],
    ['debutanizer/DeC4_data.csv', 'C4 content', /^$/],
    ['gas-turbine/gt_2015.csv', 'NOX', /^$/],
    ['blast-furnace/bf3_data_2022_01_07.csv', 'SKIN_TEMP_AVG', /^$/],
    ['steel-energy/Steel_industry_data.csv', 'Usage_kWh', /^CO2/],
    ['gold-recovery/gold_recovery.csv', 'final.output.recovery', /\.output\./],
  ];

  it("suspects none of the ladle furnace's inputs", () => {
    const [readings, arcs] = ['temp', 'arc'].map((table) =>
      readFileSync(sharedPath(`data/ladle-furnace/data_${table}.csv`), 'utf8')
        .trim()
        .split(/\r?\n/)
        .slice(1)
        .map((line) =>
          line.split(',').map((cell) => (cell.includes(':') ? Date.parse(`${cell}Z`) : +cell)),
        ),
    );
    const usable = readings.filter(([key, , temperature]) => key < 2500 && temperature >= 1400);
    const x = usable.map(([key, time], i) => {
      const [lastKey, then, previous] = usable[i - 1] ?? [];
      if (lastKey !== key) return {};
      const since = arcs.filter((arc) => arc[0] === key && arc[2] > then && arc[2] <= time);
      const sum = (term) => since.reduce((all, arc) => all + term(arc), 0);
      return {
        previous,
        age: time - then,
        arc: sum((arc) => arc[2] - arc[1]),
        power: sum((arc) => arc[3]),
      };
    });
    expect(x.filter(({ arc }) => arc > 0).length).toBeGreaterThan(5000);
    expect(
      suspectsOf(
        x,
        usable.map((reading) => reading[2]),
      ),
    ).toEqual([]);
  });

  it.each(cases)(
    'finds the leaks of %s and no others, whole and in folds',
    (file, target, leaks) => {
      const all = Object.entries(sharedColumns(`data/${file}`));
      for (const share of [0.1, 0.3, 0.6, 1]) {
        const { [target]: y, ...x } = Object.fromEntries(
          all.map(([name, values]) => [name, values.subarray(0, share * values.length)]),
        );
        const expected = Object.keys(x).filter((name) => leaks.test(name));
        expect(suspectsOf(x, y, { target })).toEqual(expected.sort());
      }
    },
  );
});
