// Díaz, Fernández and Prieto, Metals 10(1) 41, 2020, Table 3.
import { expect, test } from 'vitest';
import { table3 } from '../../../examples/torpedo-route';
import { loadMars } from '../src/index';

/** Input (from 1), hinge, knot, coefficient, and the MSE and GCV without the term. */
const TABLE = [
  [2, 'above', 0.2672, -0.532, 0.00541, 0.00553],
  [4, 'below', 0.6998, 0.3201, 0.00526, 0.00537],
  [1, 'above', 0.4643, 0.3777, 0.0051, 0.00521],
  [2, 'below', 0.2672, 0.4428, 0.00455, 0.00465],
  [1, 'below', 0.4643, -0.5489, 0.0043, 0.00439],
  [6, 'below', 0.6409, -0.1124, 0.00414, 0.00423],
  [5, 'above', 0.0312, -0.0683, 0.00412, 0.00421],
  [6, 'above', 0.6409, 0.1408, 0.00412, 0.00421],
  [7, 'above', 0.5818, 0.0862, 0.00411, 0.0042],
  [3, 'above', 0.4571, -0.0526, 0.0041, 0.00419],
  [8, 'above', 0.6818, 0.0928, 0.00409, 0.00418],
];
const [ROWS, MSE] = [2000, 0.00408];
const all = Array.from({ length: 12 }, (_, term) => term);

const model = loadMars({
  format: 'hm-mars',
  version: 1,
  inputs: all.slice(1, 10).map((j) => ({ name: `x${j}` })),
  forwardTerms: [[], ...TABLE.map(([input, kind, knot]) => [{ index: input - 1, kind, knot }])],
  kept: [
    { term: 0, coefficient: 0.4411, cost: 0 },
    ...TABLE.map((row, k) => ({ term: k + 1, coefficient: row[3], cost: (row[4] - MSE) * ROWS })),
  ],
  // The paper gives the error of the chosen size only.
  path: all.map((size) => ({ terms: all.slice(0, size + 1), rss: MSE * ROWS })),
  rows: ROWS,
  penalty: 2,
  stopReason: 'max-terms',
});

test('the GCV of the model, and of the model without each term, is as printed', () => {
  expect(model.gcv.toFixed(5)).toBe('0.00418');
  // Both columns are rounded to 1e-5.
  model.termCosts().forEach(({ gcv }, k) => expect(Math.abs(gcv - TABLE[k][5])).toBeLessThan(1e-5));
});

test('with all inputs at 0.5, the model and the simulated route both give 0.34457753', () => {
  const middle = Array(9).fill(0.5);
  expect(model.predictOne(middle)).toBeCloseTo(0.34457753, 8);
  expect(table3(middle)).toBeCloseTo(0.34457753, 8);
});
