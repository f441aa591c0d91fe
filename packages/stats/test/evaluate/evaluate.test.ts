import { createRandom } from '@hm/core';
import { describe, expect, it } from 'vitest';
import { wander } from '../../../../bench/learners/processes.js';
import { expectClose, expectHmError } from '../../../../test/support/index.js';
import { associationOf } from '../../src/evaluate/association.js';
import { distributionOf } from '../../src/evaluate/distribution.js';
import { analyseErrors, compareForecasts, scoreForecasts } from '../../src/evaluate/index.js';
import { correlationTime } from '../../src/numeric/autocorrelation.js';

const zeros = (length) => new Array(length).fill(0);
const shareOfSeeds = (count, test) =>
  zeros(count).filter((_, seed) => test(createRandom(seed))).length / count;
const expectPlain = (result) => expect(JSON.parse(JSON.stringify(result))).toEqual(result);

describe('scoreForecasts', () => {
  it('gives the figures worked by hand', () => {
    const score = scoreForecasts([0.3, 1, 2, 0.7, 9], [0.4, 1.5, 1, 0.7, NaN], {
      band: 0.1,
      last: [0.5, 1.2, 1, 0.7, 0],
    });
    expectClose(
      [score.count, score.mae, score.accuracy, score.hitRate, score.direction],
      [4, 0.4, 0.6, 0.5, 0.5],
      1e-12,
    );
  });

  it('gives null for what cannot be said', () => {
    expect(scoreForecasts([-1, 1.1], [0, 0])).toMatchObject({
      accuracy: null,
      hitRate: null,
      direction: null,
    });
  });
});

describe('compareForecasts', () => {
  const errors = wander(createRandom(1), 400, 0.5);
  const scaled = (factor) => errors.map((error) => factor * error);

  it('says plainly whether there is a gain', () => {
    const say = (factor) =>
      compareForecasts(zeros(400), scaled(factor), errors, { name: 'the last value' });
    expect(say(0.5).sentence).toMatch(
      /^The model beats the last value, .* 50% lower \(95% interval/,
    );
    expect(say(2)).toMatchObject({ verdict: 'worse', relativeGain: expect.closeTo(-1) });
    expect(say(1).sentence).toMatch(/^The model shows no gain over the last value/);
    expect(say(0.5)).toEqual(say(0.5));
    expect(compareForecasts([1, 2, 3], [1, 2, NaN], [0, 0, 0]).sentence).toMatch(
      /too few forecasts \(2\)/,
    );
    expectPlain(compareForecasts([1], [1], [1]));
    expectHmError(() => compareForecasts([1], [1], [NaN]), 'missing-value');
  });

  it.each([0, 0.9])(
    'seldom tells equal models apart, at an autocorrelation of %f',
    (correlation) => {
      const isClear = (random) => {
        const [a, b] = [0, 1].map(() => wander(random, 400, correlation));
        return compareForecasts(zeros(400), a, b, { resamples: 400 }).verdict !== 'unclear';
      };
      const share = shareOfSeeds(400, isClear);
      expect(share).toBeGreaterThan(0.02);
      expect(share).toBeLessThan(0.08);
    },
  );

  const compared = (random, rows, correlation, factor) => {
    const [a, b] = [0, 1].map(() => wander(random, rows, correlation));
    const ours = a.map((error) => factor * error);
    return compareForecasts(zeros(rows), ours, b, { resamples: 200 });
  };

  it.each([20, 40, 100])('says that it cannot tell from %i rows in long streaks', (rows) => {
    const results = zeros(400).map((_, seed) => compared(createRandom(seed), rows, 0.97, 1));
    expect(results.filter(({ verdict }) => verdict !== 'unclear').length).toBeLessThan(0.08 * 400);
    const untold = results.filter(({ sentence }) => /cannot tell.*streaks/.test(sentence));
    expect(new Set(untold.map(({ verdict }) => verdict))).toEqual(new Set(['unclear']));
  });

  // Diebold and Mariano's test has a power of about 45% at 150 rows and a gain of 15%.
  it.each([
    [150, 0.85, 0.35],
    [20, 0.1, 0.95],
    [30, 0.1, 0.99],
  ])('keeps its power on %i independent rows, with errors %f as large', (rows, factor, power) => {
    const isBetter = (random) => compared(random, rows, 0, factor).verdict === 'better';
    expect(shareOfSeeds(400, isBetter)).toBeGreaterThan(power);
  });
});

describe('the parts of the error analysis', () => {
  it('finds the correlation time (1 + ρ) / (1 − ρ) of an autoregression', () => {
    expectClose(correlationTime(wander(createRandom(2), 50_000, 0.8)), 9, 0.1);
    expect(correlationTime([3, 3, 3])).toBe(1);
  });

  it("equals the example in SciPy's documentation of spearmanr", () => {
    const { correlation } = associationOf(
      Float64Array.of(1, 2, 3, 4, 5),
      Float64Array.of(5, 6, 7, 8, 7),
    );
    expectClose(correlation, 0.8207826816681233, 1e-12);
  });

  it('draws a box as Tukey did', () => {
    expect(distributionOf([1, 2, 3, 4, 5, 6, 7, 8, 100])).toMatchObject({
      lowerWhisker: 1,
      lowerQuartile: 3,
      median: 5,
      upperQuartile: 7,
      upperWhisker: 8,
      outliers: [100],
    });
  });
});

describe('analyseErrors', () => {
  it('finds large errors that come with a restless target and a high input', () => {
    const random = createRandom(3);
    const storm = wander(random, 1200, 0.97);
    const actual = storm.map((level) => Math.exp(0.7 * level) * random.normal());
    const inputs = { storm, other: wander(random, 1200, 0.9).with(4, NaN) };
    const analysis = analyseErrors(actual.with(0, NaN), zeros(1200), { inputs });
    expect(analysis.largeRows).toEqual(
      [...actual.keys()].filter((i) => i && Math.abs(actual[i]) > 2 * analysis.mae),
    );
    expect(analysis.sentences.slice(1)).toEqual([
      expect.stringMatching(/^Large errors come in clusters/),
      expect.stringMatching(/^Errors are larger when the target has been moving/),
      '"storm" tends to be higher where errors are large.',
    ]);
    expect(analysis.inputs[0].large.median).toBeGreaterThan(analysis.inputs[0].small.upperQuartile);
    expectPlain(analysis);
  });

  it('singles out the one input that matters among sixty', () => {
    const random = createRandom(4);
    const inputs = Object.fromEntries(
      Array.from({ length: 60 }, (_, j) => [`tag ${j}`, wander(random, 600, 0.8)]),
    );
    const actual = inputs['tag 7'].map((level) => Math.exp(0.7 * level) * random.normal());
    expect(analyseErrors(actual, zeros(600), { inputs }).sentences.slice(3)).toEqual([
      '"tag 7" tends to be higher where errors are large.',
    ]);
  });

  it('seldom finds a pattern in independent errors', () => {
    const findsAny = (random) => {
      const actual = wander(random, 200, 0.95);
      const predicted = actual.map((value) => value + random.normal());
      const { clustering, variability, target } = analyseErrors(actual, predicted);
      return [clustering, variability, target].some(({ pValue }) => pValue <= 0.05);
    };
    expect(shareOfSeeds(100, findsAny)).toBeLessThan(0.22);
  });

  it('copes with one row and with perfect forecasts', () => {
    expectPlain(analyseErrors([1], [2], { inputs: { a: [NaN] } }));
    expect(analyseErrors(zeros(30), zeros(30)).sentences).toEqual(['No error is large (above 0).']);
    expectHmError(() => analyseErrors([1], [2], { inputs: { a: [1, 2] } }), 'invalid-shape');
  });
});
