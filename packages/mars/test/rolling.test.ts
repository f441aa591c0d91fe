import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectClose, expectHmError, hasShared, sharedColumns } from '../../../test/support';
import {
  fitMars,
  loadRollingMars,
  movingAverageForecast,
  paperSettings,
  regressionMetrics,
  responseCurves,
  rollingForecast,
  RollingMars,
} from '../src/index';
import { makeProblem, problems, smooth } from './support';

const rollingSettings = fc.record({
  window: fc.integer({ min: 1, max: 60 }),
  lags: fc.nat(3),
  minRows: fc.integer({ min: 1, max: 20 }),
  minRowsForLags: fc.integer({ min: 20, max: 40 }),
  averageOf: fc.integer({ min: 1, max: 6 }),
  maxDegree: fc.integer({ min: 1, max: 2 }),
});

/** A problem in which some results come late, some never, and some rows have no weight. */
function messy(problem, longestDelay) {
  const { x, y, weights, random } = makeProblem(problem);
  return {
    x,
    y: y.map((value) => (random.uniform() < 0.1 ? NaN : value)),
    weights: weights.map((weight) => (random.uniform() < 0.05 ? 0 : weight)),
    delay: y.map(() => random.below(longestDelay + 1)),
  };
}

const longestDelays = fc.constantFrom(0, 4, 40);

/** The forecast for row t as the docs define it, with a fresh fit. */
function slowForecast(t, { x, y, weights, delay }, options) {
  const { window, lags, minRows, minRowsForLags, averageOf, maxDegree } = options;
  const knownAt = (now) =>
    y
      .map((_, s) => s)
      .filter((s) => s < now && s + delay[s] <= now && !Number.isNaN(y[s]) && weights[s] > 0);
  const latest = (now, count) =>
    knownAt(now)
      .reverse()
      .slice(0, count)
      .map((s) => y[s]);
  const fit = (rows, count) => {
    const inputs = (s) => [...x[s], ...latest(s, count)];
    const given = { maxDegree, weights: rows.map((s) => weights[s]) };
    const results = rows.map((s) => y[s]);
    const model = fitMars(rows.map(inputs), results, given);
    const inWindow = latest(t, window);
    const [low, high] = [Math.min(...inWindow), Math.max(...inWindow)];
    const plain = model.predictOne(inputs(t));
    const isWild = plain < 2 * low - high || plain > 2 * high - low;
    return isWild ? model.clamped().predictOne(inputs(t)) : plain;
  };
  const rows = knownAt(t).slice(-window);
  if (rows.length < Math.min(minRows, window)) {
    return latest(t, averageOf).reduce((a, b) => a + b, 0) / latest(t, averageOf).length;
  }
  const withLags = rows.filter((s) => latest(s, lags).length === lags);
  return withLags.length >= Math.min(minRowsForLags, window) ? fit(withLags, lags) : fit(rows, 0);
}

test('each step gives, to the last bit, what a fresh fit on the results then known gives', () => {
  fc.assert(
    fc.property(problems(30, 100), rollingSettings, longestDelays, (problem, options, longest) => {
      const data = messy(problem, longest);
      const { x, y, weights, delay } = data;
      const { predicted } = rollingForecast(x, y, { ...options, weights, delay });
      expectClose(
        predicted,
        y.map((_, t) => slowForecast(t, data, options)),
        0,
      );
    }),
  );
});

test('live forecasts equal the replay, also when the state is saved and restored on the way', () => {
  const every = fc.integer({ min: 1, max: 30 });
  fc.assert(
    fc.property(
      problems(30, 120),
      rollingSettings,
      longestDelays,
      every,
      every,
      (problem, given, longest, refitEvery, saveEvery) => {
        const { x, y, weights, delay } = messy(problem, longest);
        const options = { ...given, refitEvery };
        let live = new RollingMars(options);
        const tickets = [];
        const forecasts = x.map((row, t) => {
          if (t % saveEvery === 0) live = loadRollingMars(JSON.stringify(live));
          tickets.forEach(
            (ticket, s) => s + Math.max(1, delay[s]) === t && live.resolve(ticket, y[s]),
          );
          const forecast = live.predictOne(row);
          tickets.push(live.defer(row, weights[t]));
          return forecast;
        });
        expectClose(forecasts, rollingForecast(x, y, { ...options, weights, delay }).predicted, 0);
      },
    ),
  );
});

test('nothing that arrives after a forecast changes it', () => {
  const { x, y } = smooth(120);
  const options = { window: 50, lags: 2, delay: 8 };
  const changed = rollingForecast(
    x.map((row, i) => (i > 100 ? row.map((value) => 9 * value) : row)),
    y.map((value, i) => (i > 92 ? 1e3 : value)),
    options,
  ).predicted;
  const { predicted } = rollingForecast(x, y, options);
  expect(changed.subarray(0, 101)).toEqual(predicted.subarray(0, 101));
  expect(changed[101]).not.toBe(predicted[101]);
});

test('a short history falls back to a moving average, then to MARS without lags', () => {
  const { x, y } = smooth(210);
  const { methods, model } = rollingForecast(x, y, paperSettings);
  const firsts = ['none', 'moving-average', 'mars-without-lags', 'mars'].map((m) =>
    methods.indexOf(m),
  );
  expect(firsts).toEqual([0, 1, 20, 204]);
  expect(model.inputs).toEqual(['x0', 'x1', 'x2', 'y[t-1]', 'y[t-2]', 'y[t-3]', 'y[t-4]']);
});

test('refitEvery keeps a model for that many rows, counted from start', () => {
  const { x, y } = smooth(150);
  const progress = [];
  const onProgress = ({ done, total }) => progress.push(done / total);
  const { predicted } = rollingForecast(x, y, {
    window: 60,
    start: 100,
    refitEvery: 30,
    onProgress,
  });
  const from = (t, end) => fitMars(x.slice(t - 60, t), y.slice(t - 60, t)).predict(x.slice(t, end));
  expectClose(predicted, [...Array(100).fill(NaN), ...from(100, 130), ...from(130, 150)], 0);
  expect([progress.length, progress.at(-1)]).toEqual([50, 1]);
});

test('an input far outside the window gives no wild forecast, unless clamp is false', () => {
  const [guarded, plain] = [undefined, false].map((clamp) => {
    const live = new RollingMars({ clamp });
    for (let hours = 0; hours <= 50; hours++) live.observe({ hours }, 2 * hours);
    return live;
  });
  const forecasts = (live) => [70, 9999].map((hours) => live.predictOne({ hours }));
  expectClose(forecasts(guarded), [140, 100], 1e-9);
  expectClose(forecasts(plain), [140, 19_998], 1e-9);
  expect(guarded.inputsFor({ hours: 9999 })).toEqual({ hours: 50 });
});

test('rows whose results never come do not pile up in the state', () => {
  const { x, y } = smooth(400);
  const live = new RollingMars({ window: 30 });
  x.forEach((row, i) => (i % 2 ? live.observe(row, y[i]) : live.defer(row)));
  expect(live.toJSON().history.pending.length).toBeLessThanOrEqual(30);
});

test('live rows with optional keys and text give the forecasts of a batch', () => {
  const { x, y } = smooth(120, 4);
  const rows = x.map(([wind, coke, ore, heat], i) => ({
    ...(i % 7 !== 6 && { wind: wind.toFixed(2) }),
    ...(i > 30 && { coke }),
    ...(i > 40 && { ore: ore > 0 ? '01' : '02' }),
    heat: String(Math.round(1400 + 100 * heat)),
    ladles: String(i % 4),
  }));
  const target = x.map((row, i) => y[i] + 3 * row[1] + (row[2] > 0 ? 2 : 0));
  const options = { window: 60, lags: 1, minRowsForLags: 25 };
  let live = new RollingMars(options);
  const forecasts = rows.map((row, i) => {
    const forecast = live.predictOne(row);
    live.observe(row, target[i]);
    if (i % 9 === 0) live = loadRollingMars(JSON.stringify(live));
    return forecast;
  });
  expectClose(forecasts, rollingForecast(rows, target, options).predicted, 1e-9);
  expect(live.model.importance().coke).toBeGreaterThan(0);
});

test('a refused call leaves the state as it was', () => {
  const live = new RollingMars({ window: 30, lags: 1 });
  expectHmError(() => live.observe({ typo: Infinity }, 1), 'invalid-value', /"typo"/);
  expectHmError(() => live.resolve(0, 1), 'invalid-value', /Ticket 0/);
  live.observe({ wind: 1 }, 2);
  const ticket = live.defer({ wind: 2 });
  const before = JSON.stringify(live);
  expectHmError(() => live.observe({ wind: 1 }, Infinity), 'invalid-value', /^y is Infinity/);
  expectHmError(() => live.observe({ wind: 1 }, 1, -1), 'invalid-value', /weight is -1/);
  expectHmError(() => live.observe({ wnd: 1 }, 1), 'missing-column', /"wind"/);
  expectHmError(() => live.resolve(ticket, 'n/a'), 'invalid-value', /must be a number/);
  expectHmError(() => live.resolve(0, 3), 'invalid-value', /Ticket 0 awaits no result/);
  expect(JSON.stringify(live)).toBe(before);
});

test('bad options and damaged state are refused', () => {
  const { x, y } = smooth(40);
  expectHmError(() => new RollingMars({ lag: 4 }), 'invalid-option', /"lags"/);
  expectHmError(() => rollingForecast(x, y, { start: 41 }), 'invalid-option', /only 40 rows/);
  expectHmError(() => rollingForecast(x, y, { delay: [1] }), 'invalid-shape', /delay has 1/);
  const live = new RollingMars({ window: 30, lags: 1 });
  x.forEach((row, i) => live.observe(row, y[i]));
  for (const damage of [
    ({ rows }) => rows[3].pop(),
    ({ rows }) => (rows[3][0] = 'text'),
    ({ rows }) => (rows[3][3] = null),
    ({ rows }) => rows.reverse(),
    ({ recent }) => recent.splice(0),
  ]) {
    const file = live.toJSON();
    damage(file.history);
    expectHmError(() => loadRollingMars(file), 'invalid-file', /history\./);
  }
});

test('the moving average takes the latest results known, and passes over missing ones', () => {
  const y = [1, 3, null, 8, 4, 0];
  const forecast = (options) => [...movingAverageForecast(y, options).predicted];
  expect(forecast({ window: 2 })).toEqual([NaN, 1, 2, 2, 5.5, 6]);
  expect(forecast({ window: 1, delay: 2 })).toEqual([NaN, NaN, 1, 3, 3, 8]);
  expect(forecast({ start: 5 })).toEqual([NaN, NaN, NaN, NaN, NaN, 4]);
});

test('the moving average equals the mean of the latest results, after a vast one too', () => {
  fc.assert(
    fc.property(
      problems(30, 100),
      fc.integer({ min: 1, max: 20 }),
      longestDelays,
      (problem, window, longest) => {
        const { y, delay } = messy(problem, longest);
        y[5] = 1e30;
        const expected = y.map((_, t) => {
          const known = y.filter((value, s) => s < t && s + delay[s] <= t && !Number.isNaN(value));
          return known.slice(-window).reduce((a, b) => a + b, 0) / Math.min(window, known.length);
        });
        expectClose(movingAverageForecast(y, { window, delay }).predicted, expected, 1e-12);
      },
    ),
  );
});

test.each([9.9e37, Number.MAX_VALUE])(
  'a run of %d leaves no trace in the moving average',
  (vast) => {
    const y = Array.from({ length: 30 }, (_, row) => (row > 2 && row < 9 ? vast : 1400 + row));
    const { predicted } = movingAverageForecast(y, { window: 5 });
    expect([...predicted.subarray(14)]).toEqual(y.slice(14).map((value) => value - 3));
  },
);

describe.skipIf(!hasShared())('on the gas turbine', () => {
  test("the error on the last 15% is below earth's 2.053", () => {
    const { NOX, CO, ...x } = sharedColumns('data/gas-turbine/gt_2015.csv');
    const start = NOX.length - Math.ceil(0.15 * NOX.length);
    const { predicted } = rollingForecast(x, NOX, { ...paperSettings, start });
    expect(regressionMetrics(NOX, predicted).mae).toBeLessThan(2.053);
  });

  test('close knots with coefficients past ±100 cancel, between the knots and beyond', () => {
    const { NOX, CO, ...inputs } = sharedColumns('data/gas-turbine/gt_2015.csv');
    for (const lag of [1, 2, 3, 4]) inputs[`lag${lag}`] = NOX.map((_, i) => NOX[i - lag]);
    let largest = 0;
    for (let end = 2004; end < NOX.length; end += 25) {
      const cut = (values) => values.subarray(end - 300, end);
      const x = Object.fromEntries(Object.entries(inputs).map(([name, v]) => [name, cut(v)]));
      const model = fitMars(x, cut(NOX), { maxTerms: 21, threshold: 1e-4 });
      const steep = model.terms.slice(1).filter(({ coefficient }) => Math.abs(coefficient) > 100);
      const variables = [...new Set(steep.map(({ factors }) => factors[0].variable))];
      const [low, high] = [Math.min(...cut(NOX)), Math.max(...cut(NOX))];
      for (const { predicted } of responseCurves(model, { variables })) {
        expect(Math.min(...predicted)).toBeGreaterThan(2 * low - high);
        expect(Math.max(...predicted)).toBeLessThan(2 * high - low);
      }
      largest = Math.max(largest, ...steep.map(({ coefficient }) => coefficient));
    }
    expect(largest).toBeGreaterThan(100);
  });
});
