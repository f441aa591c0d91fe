import {
  combineFilters,
  createSensorFilter,
  fitDynamicThreshold,
  fitFrozenDetector,
  fitRateDetector,
  fitSensorFilter,
  fitSentinelDetector,
  fitSpikeDetector,
  REASONS,
} from '@hm/anomaly';
import { median, quantiles } from '@hm/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectClose, expectHmError } from '../../../test/support/index.js';
import { trailingMedian } from '../src/filters/trailing-median.js';
import { count, flagged, noise, series } from './data.js';

function papersFence(values, alpha) {
  const [v10, v50, v90] = quantiles(values, [0.1, 0.5, 0.9]);
  return [v10 - alpha * (v50 - v10), v90 + alpha * (v90 - v50)];
}

describe('limits', () => {
  it('allow both ends, may be one-sided, and must be in order', () => {
    const flag = (limits) => [...createSensorFilter({ limits }).flag([49, 50, 2200, 2201, null])];
    expect(flag({ min: 50, max: 2200 })).toEqual([1, 0, 0, 1, 0]);
    expect(flag({ max: 2200 })).toEqual([0, 0, 0, 1, 0]);
    expectHmError(() => flag({ min: 5, max: 1 }), 'invalid-option', /limits.max .*at least 5/);
  });
});

describe('the dynamic threshold', () => {
  it("is the paper's fence, on skewed values too", () => {
    const values = series(1000, (random) => Math.exp(random.normal()));
    for (const alpha of [undefined, 0.5]) {
      const { lower, upper } = fitDynamicThreshold(values, { alpha }).rules.threshold;
      expectClose([lower, upper], papersFence(values, alpha ?? 2), 1e-12);
    }
  });

  it('flags about 0.012% of Gaussian values', () => {
    const values = noise(400_000);
    expectClose(count(fitDynamicThreshold(values).flag(values)), 48, 0.35);
  });

  it("spares a mostly constant tag's usual moves, but not a wild one", () => {
    const values = series(1000, (r, i) => (i % 12 ? 98.3 : 98.3 + 0.1 * (r.below(5) - 2)));
    values[500] = 33;
    expect(flagged(fitDynamicThreshold(values).flag(values))).toEqual([500]);
    expect(flagged(fitSpikeDetector(values).flag(values))).toEqual([500]);
  });

  it('flags a jump of two steps in a coarse tag that moves by one', () => {
    const values = series(1000, (r, i) =>
      Math.round(1.2 + 0.2 * r.normal() + Number(i === 500) * 2),
    );
    expect(flagged(fitSpikeDetector(values).flag(values))).toEqual([500]);
  });

  it('flags any change in a constant tag, unless given a least spread', () => {
    const constant = Array(50).fill(5);
    expect(flagged(fitDynamicThreshold(constant).flag([5, 5.01, 5, 9]))).toEqual([1, 3]);
    const lenient = fitDynamicThreshold(constant, { minSpread: 1 });
    expect(flagged(lenient.flag([5, 5.01, 5, 9]))).toEqual([3]);
  });

  it('needs values', () => {
    expectHmError(() => fitDynamicThreshold([NaN, null]), 'missing-value', /too few values/);
    expectHmError(() => fitSpikeDetector([1, 2]), 'missing-value', /too few values/);
  });
});

describe('spikes', () => {
  it('use a trailing median that equals the median by sorting', () => {
    const values = fc.array(fc.integer({ min: -9, max: 9 }), { maxLength: 150, size: 'max' });
    fc.assert(
      fc.property(
        values,
        fc.oneof(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 9, max: 40 })),
        (list, window) => {
          const past = trailingMedian(window);
          list.forEach((value, i) => {
            past.push(value);
            const recent = list.slice(Math.max(0, i + 1 - window), i + 1);
            expect(past.median() + 0).toBe(median(recent) + 0);
            expect(past.recent()).toEqual(recent);
          });
        },
      ),
    );
  });

  it('are the dynamic threshold on the residual from that median', () => {
    const values = series(3000, (r, i) => i / 50 + r.normal() / Math.sqrt(r.uniform()));
    const residuals = values.map((v, i) =>
      i < 3 ? NaN : v - median(values.slice(Math.max(0, i - 10), i)),
    );
    const [lower, upper] = papersFence(residuals, 2);
    const expected = flagged(residuals.map((residual) => residual < lower || residual > upper));
    const filter = fitSpikeDetector(values, { window: 10, maxRun: Infinity, adapt: false });
    expect(expected.length).toBeGreaterThan(10);
    expect(flagged(filter.flag(values))).toEqual(expected);
  });

  it('are found within the range of the series, once each', () => {
    const values = series(1000, (r, i) => 1500 + 400 * Math.sin(i / 100) + r.uniform());
    values[150] = 1500;
    expect(flagged(fitSpikeDetector(values).flag(values))).toEqual([150]);
  });

  it('stop being found everywhere once a sensor has turned noisy', () => {
    const filter = fitSpikeDetector(noise(1000));
    const values = noise(2000, 2).map((value, i) => (i === 1500 ? 1e5 : 50 * value));
    const flags = filter.flag(values);
    expect(count(flags.subarray(300))).toBeLessThan(0.15 * 1700);
    expect(flags[1500]).toBe(1);
  });
});

describe.each([
  ['spike', (values, options) => fitSpikeDetector(values, { window: 101, ...options })],
  ['threshold', fitDynamicThreshold],
  ['rate', fitRateDetector],
  [
    'combined',
    (values, options) => fitSensorFilter(values, { rate: true, threshold: true, ...options }),
  ],
])('a step, for the %s filter', (_, fit) => {
  const training = series(1000, (random) => random.uniform());
  const stepped = training.map((value, i) => (i >= 500 ? value + 80 : value));

  it('is flagged for maxRun values and then accepted', () => {
    expect(flagged(fit(training).flag(stepped))).toEqual([500, 501, 502]);
    expect(flagged(fit(training, { maxRun: 1 }).flag(stepped))).toEqual([500]);
    expect(count(fit(training, { maxRun: 9 }).flag(stepped))).toBe(9);
  });

  it('does not hide a spike at the new level', () => {
    expect(flagged(fit(training).flag(stepped.with(510, 95)))).toEqual([500, 501, 502, 510]);
  });
});

describe('frozen values', () => {
  it('are flagged once held past the duration, in samples or in time', () => {
    const values = [1, 2, 2, 2, NaN, 2, 2, 3];
    const bySamples = createSensorFilter({ frozen: { duration: 2, clock: 'samples' } });
    expect(flagged(bySamples.flag(values))).toEqual([5, 6]);
    const times = values.map((_, i) => new Date(i * 60_000));
    const byTime = fitFrozenDetector(values, { times, duration: 4 * 60_000 });
    expect(flagged(byTime.flag(values, times))).toEqual([6]);
    expectHmError(() => byTime.flag(values), 'missing-value', /Pass the times/);
    expectHmError(() => byTime.stream().push(1), 'missing-value', /Pass the times/);
  });

  it('may jitter within a tolerance', () => {
    const filter = createSensorFilter({
      frozen: { duration: 2, clock: 'samples', tolerance: 0.1 },
    });
    expect(flagged(filter.flag([5, 5.1, 4.95, 5.05, 5.2]))).toEqual([3]);
  });

  it('are not seen in a gap in the data, nor in a clock that runs backwards', () => {
    const filter = createSensorFilter({ frozen: { duration: 10, clock: 'time' } });
    expect(count(filter.flag([7, 7, 7, 7], [0, 5000, 10, 11]))).toBe(0);
  });

  it('are found in the very series that the duration is learned from', () => {
    const values = noise(1000).fill(101, 300, 400);
    expect(flagged(fitFrozenDetector(values).flag(values))).toEqual(series(79, (_, i) => 321 + i));
  });

  it('spare a set point, and a value that the tag often rests at', () => {
    const setPoint = series(1000, (_, i) => Math.floor(i / 150));
    expect(count(fitFrozenDetector(setPoint).flag(Array(5000).fill(3)))).toBe(0);
    const valve = noise(2000).map((value, i) => (i % 400 < 100 ? 0 : value));
    expect(count(fitFrozenDetector(valve).flag(valve))).toBe(0);
  });
});

describe('the rate of change', () => {
  const rate = { rise: 1, fall: 5, clock: 'time' };

  it('allows more over a longer time, and flags a spike once', () => {
    const filter = createSensorFilter({ rate });
    expect(flagged(filter.flag([0, 9, 1, 9, 5, -20], [0, 1, 2, 12, 13, 14]))).toEqual([1, 5]);
  });

  it('judges repeated times only when given a least interval', () => {
    const flag = (rule) => flagged(createSensorFilter({ rate: rule }).flag([0, 9], [0, 0]));
    expect([flag(rate), flag({ ...rate, minInterval: 1 })]).toEqual([[], [1]]);
  });

  it('accepts the steady drift of a counter', () => {
    const counter = series(500, (_, i) => 1e4 + 0.1 * i);
    expect(count(fitRateDetector(counter).flag(counter))).toBe(0);
    expect(count(fitSpikeDetector(counter).flag(counter))).toBe(0);
  });
});

describe('sentinels', () => {
  const titanium = (r) => Number((0.03 * Math.exp(0.3 * r.normal())).toFixed(3));
  const exponential = (r) => -Math.log(1 - r.uniform());
  const found = (draw, options) =>
    fitSentinelDetector(series(2000, draw), options).rules.sentinel.values;

  it.each([
    ['false zeros', (r) => (r.below(8) ? titanium(r) : 0), [0]],
    ['many false zeros in one block', (r, i) => (i < 700 ? 0 : titanium(r)), [0]],
    [
      'several codes',
      (r) => [0, -200, -999, 9999][r.below(30)] ?? 1500 + 20 * r.normal(),
      [-999, -200, 0, 9999],
    ],
    ['a code in most rows', (r) => (r.below(10) ? -200 : 300 * exponential(r)), [-200]],
    ['a code beside real zeros', (r) => [0, 0, 0, -1][r.below(10)] ?? exponential(r), [-1]],
  ])('are found: %s', (_, draw, expected) => {
    expect(found(draw)).toEqual(expected);
  });

  it.each([
    ['a spray that is often off', (r) => (r.below(3) ? exponential(r) : 0)],
    ['a pump that stops for spells', (r, i) => (i % 200 < 50 ? 0 : 50 + r.normal())],
    ['a rare addition', (r) => (r.below(5) ? 0 : 50 + r.normal())],
    ['a switch', (r) => r.below(2)],
    ['a count', (r) => r.below(8) + r.below(8)],
    ['a signed value', (r) => Math.round(5 * r.normal())],
    ['a valve that opens fully', (r) => Math.min(100, 90 + 10 * r.normal())],
    ['a rounded analysis', titanium],
  ])('are not found in %s', (_, draw) => {
    expect(found(draw)).toEqual([]);
  });

  it('can be given, or ruled out', () => {
    const draw = (r) => (r.below(8) ? titanium(r) : 0);
    expect(found(draw, { known: [-1], except: [0] })).toEqual([-1]);
  });
});

describe('combined filters', () => {
  const values = series(1000, (r, i) => (i % 50 === 49 ? -200 : 100 + r.uniform()));
  values.fill(100.5, 600, 625);
  values[100] = 3000;
  values[200] = 120;
  const limits = { min: 0, max: 2200 };

  it('give each cell its reason', () => {
    const mask = fitSensorFilter(values, { limits }).mask(values);
    const reasons = [0, 49, 100, 200, 624].map((i) => REASONS[mask[i]]);
    expect(reasons).toEqual(['ok', 'sentinel', 'limits', 'spike', 'frozen']);
    expect(count(mask)).toBe(20 + 1 + 1 + 4);
  });

  it('hide sentinels from the other rules, so a run of them is no step', () => {
    const mask = fitSensorFilter(values).mask(values.slice(0, 40).fill(-200, 10, 30));
    expect(flagged(mask)).toEqual(series(20, (_, i) => 10 + i));
  });

  it('can be put together from single ones, of different kinds', () => {
    const spikes = fitSpikeDetector(values);
    const both = combineFilters(spikes, createSensorFilter({ limits }));
    expect([100, 200].map((i) => REASONS[both.mask(values)[i]])).toEqual(['limits', 'spike']);
    expectHmError(() => combineFilters(both, spikes), 'invalid-option', /"spike" rule/);
    expectHmError(() => combineFilters([spikes]), 'invalid-option', /an array/);
  });

  it('keep only the given rules for a tag with next to no values', () => {
    expect(flagged(fitSensorFilter([NaN, 5], { limits }).flag([5, 6, 7, 900, -1]))).toEqual([4]);
  });
});
