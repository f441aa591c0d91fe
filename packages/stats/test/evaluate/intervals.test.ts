import { createRandom } from '@hm/core';
import { describe, expect, it } from 'vitest';
import { coverageOf, ERROR_KINDS, wander } from '../../../../bench/learners/processes.js';
import { expectClose, expectHmError } from '../../../../test/support/index.js';
import { createIntervals, loadIntervals } from '../../src/evaluate/index.js';
import { twoSidedTail } from '../../src/numeric/significance.js';

const errors = wander(createRandom(1), 2000, 0);
const feed = (intervals, results) => {
  for (const result of results) intervals.update(result, intervals.interval(0));
  return intervals.interval(0).upper;
};

describe('adaptive intervals', () => {
  it.each(Object.keys(ERROR_KINDS))('cover 86 to 94%% of 250 errors that are %s', (name) => {
    const coverages = Array.from({ length: 40 }, (_, seed) =>
      coverageOf(ERROR_KINDS[name], createRandom(seed), 250),
    );
    expect(coverages.filter((share) => share < 0.86 || share > 0.94).length).toBeLessThanOrEqual(2);
  });

  it.each([
    [0.5, 0.674],
    [0.9, 1.645],
  ])('start near the normal quantile at level %f', (level, expected) => {
    expectClose(
      createIntervals(errors, { level, memory: 200 }).interval(10).upper - 10,
      expected,
      0.05,
    );
  });

  it.each([
    [18, 0.99],
    [50, 0.99],
    [10, 0.95],
    [5, 0.9],
  ])('hold their level from %i errors, too few for a quantile of %f', (count, level) => {
    const random = createRandom(2);
    const misses = Array.from({ length: 2000 }, () => {
      const { upper } = createIntervals(wander(random, count, 0), { level }).interval(0);
      return twoSidedTail(upper);
    });
    const share = misses.reduce((sum, chance) => sum + chance) / misses.length / (1 - level);
    expect(share).toBeLessThan(1.1);
    expect(share).toBeGreaterThan(0.1);
  });

  it('widen after large errors and narrow after small ones, but shrug off one wild result', () => {
    const after = (results) =>
      feed(createIntervals(errors), results) / feed(createIntervals(errors), []);
    expect(after(errors.slice(0, 20).map((error) => 3 * error))).toBeGreaterThan(1.7);
    expect(after(errors.slice(0, 20).map((error) => error / 3))).toBeLessThan(0.7);
    expect(after([1e9])).toBeLessThan(1.4);
  });

  it('recover from a start where every error was 0', () => {
    const intervals = createIntervals([0, 0, 0]);
    expect(feed(intervals, [0, 0])).toBe(0);
    expectClose(feed(intervals, errors.slice(0, 300)), 1.645, 0.25);
  });

  it('go on with the same bits after saving, and are unchanged by a missing or bad result', () => {
    const intervals = createIntervals(errors.slice(0, 100));
    feed(intervals, errors.slice(100, 150));
    const loaded = loadIntervals(JSON.stringify(intervals));
    loaded.update(null, loaded.interval(0));
    expectHmError(() => loaded.update(1, { forecast: 0, lower: 0 }), 'missing-value', /upper/);
    expect(feed(loaded, errors.slice(150))).toBe(feed(intervals, errors.slice(150)));
    expectHmError(() => loadIntervals({ ...loaded.toJSON(), recent: -1 }), 'invalid-file');
    expectHmError(() => createIntervals([NaN]), 'missing-value');
  });
});
