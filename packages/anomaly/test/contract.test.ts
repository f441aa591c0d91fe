import * as anomaly from '@hm/anomaly';
import { HmError } from '@hm/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectHmError } from '../../../test/support/index.js';
import { chemistry, count, noise, ORDINARY } from './data.js';

const sensor = (fit, faults = [200]) => ({
  fit,
  load: anomaly.loadSensorFilter,
  training: noise(2000, 1).map((value, i) => (faults[0] === 0 && i % 20 === 0 ? 0 : value)),
  clean: noise(2000, 2),
  faults,
  holding: (cell) => cell,
});
const joint = (fit, load, defaults) => ({
  fit: (x, options) => fit(x, { ...defaults, ...options }),
  load,
  training: chemistry(2000, 1),
  clean: chemistry(2000, 2),
  faults: [{ ...ORDINARY, temp: 2200 }],
  holding: (cell) => ({ si: cell, ti: cell, mn: cell, temp: cell }),
});
const forest = (options) => joint(anomaly.fitIsolationForest, anomaly.loadIsolationForest, options);
const mixture = (options) =>
  joint(anomaly.fitGaussianMixture, anomaly.loadGaussianMixture, options);
const limits = { min: 50, max: 150 };

const detectors = {
  limits: sensor((values, options) =>
    anomaly.fitSensorFilter(values, { limits, spike: false, frozen: false, ...options }),
  ),
  'dynamic threshold': sensor(anomaly.fitDynamicThreshold),
  spikes: sensor(anomaly.fitSpikeDetector),
  rate: sensor(anomaly.fitRateDetector),
  frozen: sensor(anomaly.fitFrozenDetector, Array(40).fill(100)),
  sentinels: sensor(anomaly.fitSentinelDetector, [0]),
  'combined filter': sensor(anomaly.fitSensorFilter),
  forest: forest({ trees: 30 }),
  'oblique forest': forest({ trees: 30, splits: 'oblique' }),
  mixture: mixture({}),
  'diagonal mixture': mixture({ covariance: 'diagonal', components: 2 }),
};

/** Replaces the part of a saved file that `steps` lead to. */
function damage(file, steps, replacement) {
  if (steps.length === 0 || typeof file !== 'object' || file === null) return replacement;
  const keys = Object.keys(file);
  const key = keys[steps[0] % keys.length] ?? 0;
  file[key] = damage(file[key], steps.slice(1), replacement);
  return file;
}

describe.each(Object.entries(detectors))(
  '%s',
  (_, { fit, load, training, clean, faults, holding }) => {
    const detector = fit(Object.freeze(training));
    const input = Object.freeze([...clean, holding(null), ...faults]);

    it('gives a score and a flag for each row, and flags the scores above its threshold', () => {
      const [scores, flags] = [detector.score(input), detector.flag(input)];
      expect(scores).toBeInstanceOf(Float64Array);
      expect(scores).toHaveLength(input.length);
      expect(flags).toEqual(Uint8Array.from(scores, (score) => Number(score > detector.threshold)));
      expect(detector.flag([])).toEqual(new Uint8Array(0));
    });

    it('flags a fault, scores it highest, and flags under 1% of clean data', () => {
      const scores = detector.score(input);
      expect(detector.flag(input).at(-1)).toBe(1);
      expect(scores.at(-1)).toBeGreaterThan(Math.max(...scores.subarray(0, clean.length)));
      expect(count(detector.flag(clean))).toBeLessThan(0.01 * clean.length);
    });

    it('has no score for a row with no values', () => {
      expect(detector.score(input)[clean.length]).toBeNaN();
    });

    it('is the same when fitted again, and cannot be changed', () => {
      expect(JSON.stringify(fit(training))).toBe(JSON.stringify(detector));
      expect(Object.isFrozen(detector)).toBe(true);
    });

    it('scores the same bits after saving and loading', () => {
      const text = JSON.stringify(detector);
      for (const loaded of [load(text), load(JSON.parse(text))]) {
        expect(loaded.score(input)).toEqual(detector.score(input));
        expect(JSON.parse(JSON.stringify(loaded))).toEqual(JSON.parse(text));
      }
    });

    it('refuses a cut, foreign or newer file', () => {
      expectHmError(() => load(JSON.stringify(detector).slice(0, -9)), 'invalid-file');
      expectHmError(() => load({ format: 'hm-mars', version: 1 }), 'invalid-file', /hm-mars/);
      expectHmError(() => load({ ...detector.toJSON(), version: 2 }), 'newer-file');
    });

    it('works or throws an HmError, whatever part of its file is damaged', () => {
      const text = JSON.stringify(detector);
      const junk = fc.constantFrom(null, -1, 0, 1, 2, 0.5, 1e308, 1e-320, 2 ** 31, 'x', [], {});
      const steps = fc.array(fc.nat(), { minLength: 1, maxLength: 5 });
      fc.assert(
        fc.property(steps, junk, (path, replacement) => {
          try {
            const loaded = load(damage(JSON.parse(text), path, replacement));
            return loaded.flag(input.slice(-9)).length === 9;
          } catch (error) {
            return error instanceof HmError;
          }
        }),
      );
    });

    it('refuses bad input and misspelt options with an HmError', () => {
      for (const use of [fit, (x) => detector.score(x)]) {
        expectHmError(() => use(undefined), 'invalid-shape');
        expectHmError(() => use([clean[0], holding(Infinity)]), 'invalid-value', /row index 1/);
        expectHmError(() => use([clean[0], holding('Bad Input')]), 'invalid-value', /Bad Input/);
      }
      expectHmError(() => fit(training, { tresh: 1 }), 'invalid-option', /tresh/);
    });
  },
);
