import {
  brierScore,
  confusionMatrix,
  fitCalibration,
  loadCalibration,
  logLoss,
  rocAuc,
} from '@hm/stats';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectClose, expectHmError } from '../../../../test/support/index.js';
import { graded } from './support.js';

const mean = (values) => values.reduce((a, b) => a + b) / values.length;

/** Rows of both classes, with tied scores. */
const scored = fc
  .array(fc.tuple(fc.boolean(), fc.integer({ min: -6, max: 6 })), { minLength: 2, maxLength: 30 })
  .map((rows) => ({ labels: rows.map(([label]) => label), scores: rows.map(([, score]) => score) }))
  .filter(({ labels }) => new Set(labels).size === 2);

describe('metrics of probabilities', () => {
  it('give as AUC the share of pairs in the right order', () => {
    fc.assert(
      fc.property(scored, ({ labels, scores }) => {
        const [no, yes] = [false, true].map((label) =>
          scores.filter((_, i) => labels[i] === label),
        );
        const pairs = yes.flatMap((a) => no.map((b) => (1 + Math.sign(a - b)) / 2));
        expectClose(rocAuc(labels, scores), mean(pairs), 1e-12);
      }),
    );
  });

  it.each([rocAuc, logLoss, brierScore])(
    'agree in every layout and skip missing labels: %o',
    (metric) => {
      const { labels, probabilities } = graded(0, 50, 2);
      const [first, second] = [0, 1].map((k) => probabilities.filter((_, at) => at % 2 === k));
      const words = labels.map((label) => ['no', 'yes'][label]);
      const others = [
        metric(words, second),
        metric(words, first, { classes: ['yes', 'no'] }),
        metric([null, ...labels, NaN], [0.5, 0.5, ...probabilities, 1, 0]),
      ];
      expectClose(others, Array(3).fill(metric(labels, probabilities)), 1e-12);
    },
  );

  it('know the other class of 0 or true, and cap the loss of a sure miss', () => {
    expectClose(logLoss([0, 0], [0.5, 0.75]), 1.5 * Math.LN2, 1e-15);
    expectClose(logLoss([true], [0]), 52 * Math.LN2, 1e-15);
  });

  it('refuse what they cannot score', () => {
    expectHmError(() => logLoss(['a', 'b'], [1, 0, 0, 0, 1, 0]), 'invalid-shape', /set classes/);
    expectHmError(() => logLoss(['a', 'a'], [0.2, 0.3]), 'invalid-shape', /set classes/);
    expectHmError(() => brierScore([0, 1], [-2, 3]), 'invalid-value', /not margins/);
    expectHmError(() => rocAuc([1, 1], [0.2, 0.3]), 'invalid-value', /two classes/);
    expectHmError(
      () => rocAuc([1, 2], [0, 1], { classes: [0, 1] }),
      'invalid-value',
      /index 1, is 2/,
    );
    expectHmError(() => rocAuc([null], [0]), 'missing-value');
  });
});

it('a confusion matrix has the classes of both sides, with numbers in their order', () => {
  expect(confusionMatrix([10, 9, 9, null], [9, 9, 200, 10])).toEqual({
    classes: [9, 10, 200],
    counts: [
      [1, 0, 1],
      [1, 0, 0],
      [0, 0, 0],
    ],
    accuracy: 1 / 3,
    precision: [0.5, null, 0],
    recall: [0.5, 0, null],
  });
  expectHmError(() => confusionMatrix([1, 2], [1]), 'invalid-shape');
  expectHmError(() => confusionMatrix([0, 1], ['0', '1']), 'ambiguous', /another type/);
});

describe('calibration', () => {
  it('is, when isotonic, the max-min of the means of runs', () => {
    fc.assert(
      fc.property(scored, ({ labels, scores }) => {
        const within = (low, high) =>
          mean(labels.filter((_, i) => scores[i] >= low && scores[i] <= high).map(Number));
        const expected = scores.map((score) => {
          const [lows, highs] = [
            scores.filter((s) => s <= score),
            scores.filter((s) => s >= score),
          ];
          return Math.max(
            ...lows.map((low) => Math.min(...highs.map((high) => within(low, high)))),
          );
        });
        const calibration = fitCalibration(scores, labels, { method: 'isotonic' });
        expectClose(calibration.calibrate(scores), expected, 1e-12);
      }),
    );
  });

  it("is, when Platt's, at the likelihood's peak, whatever the scores' units", () => {
    fc.assert(
      fc.property(scored, fc.constantFrom(1e-9, 1, 1e9), ({ labels, scores }, unit) => {
        const moved = scores.map((score) => unit * (score + 1000));
        const fitted = fitCalibration(moved, labels).calibrate(moved);
        const ones = labels.filter(Boolean).length;
        const errors = labels.map(
          (label, i) =>
            fitted[i] - (label ? (ones + 1) / (ones + 2) : 1 / (labels.length - ones + 2)),
        );
        expectClose(
          [mean(errors), mean(errors.map((error, i) => error * scores[i]))],
          [0, 0],
          1e-5,
        );
      }),
    );
  });

  it.each(['platt', 'isotonic'])('lowers the Brier score of new rows, and saves: %s', (method) => {
    const [earlier, later] = [1, 2].map((seed) => graded(seed, 3000, 3));
    const calibration = fitCalibration(earlier.probabilities, earlier.labels, { method });
    const calibrated = calibration.calibrate(later.probabilities);
    expect(brierScore(later.labels, calibrated)).toBeLessThan(
      brierScore(later.labels, later.probabilities),
    );
    expect(loadCalibration(JSON.stringify(calibration)).calibrate(later.probabilities)).toEqual(
      calibrated,
    );
    expectHmError(() => calibration.calibrate([0.5, 0.5]), 'invalid-shape', /3 scores a row/);
    expectHmError(() => loadCalibration({ ...calibration.toJSON(), width: 4 }), 'invalid-file');
  });
});
