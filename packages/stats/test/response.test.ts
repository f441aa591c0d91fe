import { createRandom } from '@hm/core';
import { fitResponses } from '@hm/stats';
import fc from 'fast-check';
import { Matrix, solve } from 'ml-matrix';
import { expect, test } from 'vitest';
import { expectClose } from '../../../test/support/index.js';
import { Regression } from '../src/response/regression.js';

/** A simulated loop. The control adds 0.04 to the target, from two rows on, half of what is left each row. */
function loop(operator, { count = 800, gain = 0.04, seed = 1 } = {}) {
  const random = createRandom(seed);
  const x = { u: [], wind: [], flame: [] };
  const y = [];
  for (let t = 0, push = 0, drift = 0, wind = 0; t < count; t++) {
    x.wind.push((wind = 0.8 * wind + 0.6 * random.normal()));
    x.u.push(
      operator({ last: y[t - 1] ?? 0, setting: x.u[t - 1] ?? 0, wind, own: random.normal() }),
    );
    x.flame.push(2200 + 10 * (x.u[t - 1] ?? 0) + 5 * random.normal());
    push += ((gain * ((x.flame[t - 1] ?? 2200) - 2200)) / 10 - push) / 2;
    drift = 0.9 * drift + 0.02 * random.normal();
    y.push(push + drift + 0.05 * (x.wind[t - 2] ?? 0) + 0.01 * random.normal());
  }
  return { x, y };
}

const fit = ({ x, y }, facts = {}) => fitResponses(x, y, { controls: { u: facts } });

test.each([
  ['proportional', ({ last, own }) => own - 10 * last],
  ['integrating', ({ last, setting, own }) => setting + 0.5 * own - 3 * last],
  ['watching the wind', ({ last, wind, own }) => 0.7 * own - 5 * last - wind],
])(
  'finds the response under an operator who is %s, through the column that it acts by',
  (_, operator) => {
    const { controls, disturbances, indicators } = fit(loop(operator));
    const expected = [0, 0, 0.02, 0.03, 0.035, 0.0375];
    expected.forEach((effect, k) =>
      expect(Math.abs(controls[0].steps[k].effect - effect)).toBeLessThan(0.007),
    );
    const { lower, upper } = controls[0].steps.at(-1);
    expect([lower < 0.04, upper > 0.04, upper - lower < 0.04]).toEqual([true, true, true]);
    expect([disturbances, indicators]).toEqual([['wind'], ['flame']]);
  },
);

test.each([
  ['linear', ({ last }) => -10 * last, undefined],
  ['rounded', ({ last }) => Math.round(-10 * last), undefined],
  [
    'with a dead band',
    ({ last, setting }) => setting - (Math.abs(last) > 0.05 ? 0.2 * Math.sign(last) : 0),
    undefined,
  ],
  ['on another column', ({ wind }) => -wind, 'wind'],
])('cannot tell under a fixed rule that is %s', (_, operator, follows) => {
  expect(fit(loop(operator)).controls[0]).toMatchObject({ steps: [], doubt: 'rule', follows });
});

test('finds no effect where there is none, and none in a few rows', () => {
  const operator = ({ last, own }) => own - 10 * last;
  expect(fit(loop(operator, { gain: 0 })).controls[0].doubt).toBe('weak');
  expect(fit(loop(operator, { count: 50 })).controls[0].doubt).toBe('short');
});

test('wants the sign of an effect that could as well be a reaction', () => {
  const { x, y } = loop(({ setting, own }) => 0.9 * setting + own, { gain: 0 });
  const atOnce = { x: { u: x.u }, y: y.map((value, t) => value + 0.04 * x.u[t]) };
  expect(fit(atOnce).controls[0].doubt).toBe('mirror');
  expect(fit(atOnce, { sign: '+' }).controls[0].steps[0].effect).toBeCloseTo(0.04, 2);
});

test('refuses a control that is no column', () => {
  expect(() => fitResponses({ a: [1] }, [1], { controls: { b: {} } })).toThrow(/"b"/);
});

test("least squares agrees with ml-matrix's", () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 15 }), (seed, width) => {
      const random = createRandom(seed);
      const draw = () => new Float64Array(60).map(() => random.normal());
      const [columns, y] = [Array.from({ length: width }, draw), draw()];
      const expected = solve(new Matrix(columns).transpose(), Matrix.columnVector([...y]));
      expectClose(new Regression(columns, 0).fit(y).coefficients, expected.to1DArray(), 1e-9);
    }),
  );
});
