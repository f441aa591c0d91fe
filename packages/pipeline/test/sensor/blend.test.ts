import { expect, test } from 'vitest';
import { reweighted } from '../../src/forecast/blend';

const POLICY = { error: 1, rate: 0, memory: Infinity, recent: 10, reach: 2 };

function after(results, forecasts, standing = { weights: [0.5, 0.5] }) {
  for (let i = 0; i < results; i++) standing = reweighted(standing, forecasts, 0, POLICY);
  return standing;
}

test('weights settle at the inverse squares of the recent errors, and follow a change in those', () => {
  const settled = after(200, [1, -2]);
  expect(settled.weights[0]).toBeCloseTo(4 / 5, 6);
  expect(after(200, [3, -1], settled).weights[0]).toBeCloseTo(1 / 10, 6);
});

test('a member wins its share back after a wild spell, or beside one that was exact', () => {
  const spell = after(2000, [0, 1e300]);
  expect(spell.weights[1]).toBeLessThan(1e-4);
  expect(after(80, [1, -1], spell).weights[1]).toBeCloseTo(0.5, 2);
});
