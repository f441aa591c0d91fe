import { createRandom } from '@hm/core';
import { fitGbtree, loadGbtree } from '@hm/gbtree';
import { describe, expect, it } from 'vitest';
import { expectClose, expectHmError } from '../../../test/support/index.js';

const objective = 'reg:pseudohubererror';
const range = (length, value) => Array.from({ length }, (_, i) => value(i));
const meanError = (a, b) => a.reduce((sum, v, i) => sum + Math.abs(v - b[i]), 0) / a.length;
const valve = range(400, (i) => i / 400);

describe('the pseudo-Huber loss', () => {
  it.each([0.01, 1, 100, 4e5, 1e9])('learns a curve of height %d by default', (height) => {
    const y = valve.map((v) => height * v * v);
    const predicted = fitGbtree({ valve }, y, { objective }).predict({ valve });
    expect(meanError(y, predicted)).toBeLessThan(0.005 * height);
  });

  it.each([
    [150, 3],
    [15_000, 3],
    [150, 20],
  ])('reaches a grade at %d that one row in %d has', (far, every) => {
    const grade = range(600, (i) => (i % every === 0 ? 2 : i % 2));
    const y = grade.map((g, i) => [5, 8, far][g] + Math.sin(i * i));
    const predicted = fitGbtree({ grade }, y, { objective }).predict({ grade: [0, 1, 2] });
    expectClose(predicted, [5, 8, far], 0.05);
  });

  it.each([1, 1000])('pays little heed to wild labels, in units of %d', (unit) => {
    const random = createRandom(1);
    const truth = valve.map((v) => unit * 20 * v);
    const y = truth.map((v, i) => v + unit * (i % 25 === 7 ? 1000 : random.normal()));
    const predicted = fitGbtree({ valve }, y, { objective, maxDepth: 3 }).predict({ valve });
    expect(meanError(truth, predicted)).toBeLessThan(unit);
  });

  it('goes on from a saved model as if it had not stopped', () => {
    const y = valve.map((v) => 1e4 * v * v);
    const initialModel = loadGbtree(
      JSON.stringify(fitGbtree({ valve }, y, { objective, rounds: 3 })),
    );
    expect(fitGbtree({ valve }, y, { initialModel, rounds: 4 }).predict({ valve })).toEqual(
      fitGbtree({ valve }, y, { objective, rounds: 7 }).predict({ valve }),
    );
  });

  it('refuses a given slope with which nothing would be learnt', () => {
    const y = valve.map((v) => 4e5 * v * v);
    const fit = (huberSlope) => fitGbtree({ valve }, y, { objective, huberSlope });
    expectHmError(() => fit(1), 'invalid-option', /slope of 1 .* huberSlope/);
    expect(meanError(y, fit(1e5).predict({ valve }))).toBeLessThan(2000);
  });
});
