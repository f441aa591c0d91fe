import { createRandom } from '@hm/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectClose, expectHmError } from '../../../test/support';
import { fitMars, loadMars, loadRollingMars, rollingForecast, RollingMars } from '../src/index';
import { plant, rmse, shapeOf, shuffledIndices, slowRss, smooth } from './support';

const { x, y } = plant(1500);
const fresh = plant(1000, 2);
const inputsOf = (model) => model.forwardTerms.map((factors) => factors.map((f) => f.variable));

test('gaps and levels are learnt, with no row dropped, and predict the same bits everywhere', () => {
  const model = fitMars(x, y, { maxDegree: 2, maxTerms: 31 });
  const predicted = model.predict(fresh.x);
  expect(model.rows).toBe(1500);
  expect(rmse(predicted, fresh.truth)).toBeLessThan(0.12);
  expectClose(rmse(model.predict(x), y) ** 2 * 1500, model.rss, 1e-9);
  expectClose(
    fresh.x.map((row) => model.predictOne(row)),
    predicted,
    0,
  );
  expectClose(loadMars(JSON.stringify(model)).predict(fresh.x), predicted, 0);
  expect(model.equation()).toMatch(/\[wind is missing\][^]*where a missing wind counts as \d+/);
  expect(model.equation()).toMatch(/\[ore in "b", "d"/);
});

test('a gap that training never saw counts as the median, and is reported', () => {
  const model = fitMars({ a: [1, 2, 3, 4, 5, 6, 100] }, [2, 4, 6, 8, 10, 12, 200]);
  expectClose(model.predictOne({ a: null }), 8, 1e-12);
  expect(model.outsideRange({ a: [3, NaN] })).toEqual([{ row: 1, inputs: ['a'] }]);
});

test('columns with no values, or one, or one level, change nothing', () => {
  const padded = x.map((row, i) => ({ ...row, none: null, one: i ? null : 5, same: 'k' }));
  expect(fitMars(padded, y).terms).toEqual(fitMars(x, y).terms);
});

test('an unseen level gets the average of the levels', () => {
  const crew = Array.from({ length: 100 }, (_, i) => (i < 25 ? 'night' : 'day'));
  const model = fitMars(
    { crew },
    crew.map((name) => (name === 'night' ? 4 : 0)),
  );
  expectClose(model.predict({ crew: ['night', 'day', 'relief', null] }), [4, 0, 1, 1], 1e-12);
  expect(model.outsideRange({ crew: ['day', 'relief'] })).toEqual([{ row: 1, inputs: ['crew'] }]);
});

test('the first split of a category is the best of all subsets', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 2, max: 6 }), (seed, count) => {
      const random = createRandom(seed);
      const effects = Array.from({ length: count }, (_, k) => 3 * (k % 2) + random.normal());
      const codes = Array.from({ length: 60 }, (_, i) => i % count);
      const target = codes.map((code) => effects[code] + 0.01 * random.normal());
      const weights = codes.map(() => 0.5 + random.uniform());
      const all = Array.from({ length: 2 ** count }, (_, mask) =>
        slowRss([codes.map(() => 1), codes.map((code) => (mask >> code) & 1)], target, weights),
      );
      const options = { weights, maxTerms: 3, prune: 'none', threshold: 0, categorical: ['c'] };
      expectClose(fitMars({ c: codes }, target, options).rss, Math.min(...all), 1e-9);
    }),
  );
});

test('a category of pure noise stays out, however many levels it has', () => {
  const data = smooth(2000, 2);
  for (const levels of [20, 200, 2000]) {
    const rows = data.x.map(([a, b]) => ({ a, b, id: `L${data.random.below(levels)}` }));
    expect(shapeOf(fitMars(rows, data.y)).flat()).not.toContain('id in');
  }
});

test('with gaps and levels, the model owes nothing to row order, copies or rows of no weight', () => {
  const options = fc.record({
    maxDegree: fc.integer({ min: 1, max: 3 }),
    prune: fc.constantFrom('gcv', 'cv'),
    loss: fc.constantFrom('squared', 'huber'),
  });
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 150 }), options, (seed, rows, settings) => {
      const data = plant(rows, seed);
      const model = fitMars(data.x, data.y, settings);
      const order = shuffledIndices(rows, data.random);
      const shuffled = fitMars(
        order.map((i) => data.x[i]),
        order.map((i) => data.y[i]),
        settings,
      );
      expectClose(shuffled.predict(data.x), model.predict(data.x), 1e-6);

      const stray = {
        wind: 1e9,
        coke: null,
        ore: data.x.some((r) => r.ore) ? 'aa' : null,
        crew: 'w',
      };
      const wide = [...data.x, stray].map((row) => ({ ...row, w2: row.wind, c2: `${row.crew}2` }));
      const weights = [...data.y.map(() => 1), 0];
      expect(fitMars(wide, [...data.y, 1e6], { ...settings, weights }).terms).toEqual(model.terms);
    }),
    { numRuns: 40 },
  );
});

describe('on a moving window, with gaps and with levels that come late', () => {
  const rows = x.slice(0, 130).map((row, i) => ({
    ...row,
    wind: i > 50 && i < 100 ? (row.wind ?? 90) : row.wind,
    ore: i < 25 ? null : i > 90 && i % 3 === 0 ? 'ab' : row.ore,
  }));
  const options = { window: 40, maxDegree: 2 };
  const { predicted } = rollingForecast(rows, y.slice(0, 130), options);

  test('each step is a fresh fit, to the last bit', () => {
    for (let t = 40; t < rows.length; t++) {
      const model = fitMars(rows.slice(t - 40, t), y.slice(t - 40, t), { maxDegree: 2 });
      expect(predicted[t]).toBe(model.predictOne(rows[t]));
    }
  });

  test('live forecasts equal the replay, through saving and restoring', () => {
    let live = new RollingMars(options);
    rows.forEach((row, t) => {
      expect(live.predictOne(row)).toBe(predicted[t]);
      live.observe(row, y[t]);
      if (t % 9 === 0) live = loadRollingMars(JSON.stringify(live));
    });
    expect(live.model.predictOne(live.inputsFor(rows[0]))).toBe(live.predictOne(rows[0]));
    expectHmError(() => live.observe({ ...rows[0], coke: 'n/a' }, 1), 'invalid-value', /"coke"/);
  });
});

describe('rules', () => {
  const options = { maxDegree: 3, maxTerms: 31, threshold: 0 };
  const termsWith = (rules) => inputsOf(fitMars(x, y, { ...options, ...rules }));

  test('a linear input gets no knot', () => {
    const kinds = (linear) =>
      new Set(
        fitMars(x, y, { ...options, linear })
          .forwardTerms.flat()
          .map((f) => `${f.variable} ${f.kind}`),
      );
    expect([...kinds(['coke'])].filter((kind) => kind.startsWith('coke'))).toEqual(['coke linear']);
    expect(kinds(['coke'])).toContain('wind above');
    expect([...kinds(true)].join()).not.toMatch(/above|below/);
  });

  test('additive, interactions and allowed say which inputs may share a term', () => {
    const pairs = (rules) =>
      new Set(
        termsWith(rules)
          .filter((t) => t.length > 1)
          .map((t) => t.sort().join()),
      );
    expect(pairs({})).toContain('coke,wind');
    expect([...pairs({ additive: ['wind'] })].join()).not.toContain('wind');
    expect(pairs({ interactions: [['coke', 'crew']] })).toEqual(new Set(['coke,crew']));
    expect(termsWith({ allowed: (inputs) => !inputs.includes('ore') }).flat()).not.toContain('ore');
  });

  test('a rule that names no input is refused', () => {
    expectHmError(() => fitMars(x, y, { linear: ['cok'] }), 'missing-column', /linear.*"coke"/);
    expectHmError(() => rollingForecast(x, y, { additive: ['y[t-2]'], lags: 1 }), 'missing-column');
  });

  test('a penalty on new variables keeps to one of two near twins', () => {
    const random = createRandom(3);
    const a = Array.from({ length: 500 }, () => 6 * random.uniform());
    const twins = { a, b: a.map((value) => value + 0.02 * random.normal()) };
    const wave = a.map((value, i) => Math.sin((value + twins.b[i]) / 2) + 0.1 * random.normal());
    const used = (newVariablePenalty) =>
      new Set(inputsOf(fitMars(twins, wave, { newVariablePenalty })).flat());
    expect([used(0).size, used(0.5).size]).toEqual([2, 1]);
  });

  test('self-interaction fits a parabola that hinges alone cannot', () => {
    const a = Array.from({ length: 200 }, (_, i) => i / 100);
    const square = a.map((value) => value ** 2);
    const fit = (maxSelfInteraction) =>
      fitMars({ a }, square, { maxSelfInteraction, maxTerms: 9, threshold: 0 });
    expect(fit(2).rss).toBeLessThan(1e-3 * fit(1).rss);
    expect(Math.max(...inputsOf(fit(2)).map((term) => term.length))).toBe(2);
  });
});
