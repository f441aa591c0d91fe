// Díaz, Fernández and Prieto, Metals 10(1) 41, 2020, Table 3.
import { expect, test } from 'vitest';
import { table3 } from '../../../examples/torpedo-route';
import { expectClose } from '../../../test/support';
import { loadMars, responseCurves, responseSurfaces } from '../src/index';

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

const terms = [[], ...TABLE.map(([input, kind, knot]) => [{ index: input - 1, kind, knot }])];

const model = loadMars({
  format: 'hm-mars',
  version: 1,
  inputs: all.slice(1, 10).map((j) => ({ name: `x${j}` })),
  domains: Array(9).fill({ min: 0, max: 1, typical: 0.5, hasMissing: false }),
  forwardTerms: terms,
  kept: [
    { factors: [], coefficient: 0.4411, cost: 0 },
    ...TABLE.map((row, k) => ({
      factors: terms[k + 1],
      coefficient: row[3],
      cost: (row[4] - MSE) * ROWS,
    })),
  ],
  // The paper gives the error of the chosen size only.
  path: all.map((size) => ({ terms: all.slice(0, size + 1), rss: MSE * ROWS })),
  rss: MSE * ROWS,
  rows: ROWS,
  penalty: 2,
  stopReason: 'max-terms',
  family: 'gaussian',
  clamp: false,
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

test("Figure 6's curves and surfaces are the paper's equation with the other inputs held", () => {
  const curves = responseCurves(model, { at: 'middle' });
  expect(curves.map(({ variable }) => variable)).toEqual(model.inputs.slice(0, 8));
  expect(curves[0].values).toContain(0.4643);
  curves.forEach(({ values, predicted }, j) => {
    const expected = values.map((value) => table3(Array(9).fill(0.5).with(j, value)));
    expectClose(predicted, expected, 1e-12);
  });
  const heat = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];
  const surfaces = responseSurfaces(model, { at: heat, points: 4 });
  expect(surfaces).toHaveLength(28);
  for (const { x, y, predicted, interacts } of surfaces) {
    const [across, up] = [x, y].map(({ variable }) => model.inputs.indexOf(variable));
    const expected = y.values.map((v) =>
      x.values.map((u) => table3(heat.with(across, u).with(up, v))),
    );
    expectClose(predicted.flat(), expected.flat(), 1e-12);
    expect([x.at, y.at, interacts]).toEqual([heat[across], heat[up], false]);
  }
});
