import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectClose, expectHmError } from '../../../test/support';
import {
  anova,
  explainPrediction,
  fitMars,
  gradient,
  loadMars,
  responseCurves,
  responseSurfaces,
  termValues,
} from '../src/index';
import { gcv } from '../src/model/gcv';
import { plant, rmse, slowRss, smooth, termColumn } from './support';

const anyModel = fc
  .record({
    seed: fc.nat(),
    maxDegree: fc.integer({ min: 1, max: 3 }),
    maxSelfInteraction: fc.integer({ min: 1, max: 2 }),
    form: fc.constantFrom('linear', 'cubic'),
    family: fc.constantFrom('gaussian', 'poisson', 'binomial'),
    clamp: fc.boolean(),
  })
  .map(({ seed, ...options }) => ({ seed, options }));

function forAnyModel(check) {
  fc.assert(
    fc.property(anyModel, ({ seed, options }) => {
      const { x, y } = plant(250, seed);
      const target = y.map((value) => 1 / (1 + Math.exp(2 - value)));
      const rows = plant(12, seed + 1).x.map((row, i) =>
        i ? row : { ...row, coke: 1.1, ore: 'new' },
      );
      check(fitMars(x, target, { ...options, threshold: 0, penalty: 0 }), rows);
    }),
    { numRuns: 50 },
  );
}

test('gradients match finite differences, in both forms and all families', () => {
  forAnyModel((model, rows) => {
    const step = 1e-7;
    const expected = rows.flatMap((row) =>
      model.inputs.map((name) => {
        if (typeof row[name] !== 'number') return 0;
        const at = (shift) => model.predictOne({ ...row, [name]: row[name] + shift });
        return (at(step) - at(-step)) / (2 * step);
      }),
    );
    expectClose(gradient(model, rows), expected, 1e-5);
  });
});

test("the cubic form is Friedman's, has no jump in slope, and fits a smooth curve better", () => {
  const a = Array.from({ length: 400 }, (_, i) => i / 100);
  const wave = a.map(Math.sin);
  const [linear, cubic] = ['linear', 'cubic'].map((form) =>
    fitMars({ a }, wave, { form, maxTerms: 7 }),
  );
  // Equations 34 and 35 of Friedman 1991.
  const truncated = ({ kind, knot: t, sides: [lo, hi] }, v) => {
    const [from, to, sign] = kind === 'above' ? [lo, hi, 1] : [hi, lo, -1];
    if (v <= lo || v >= hi) return Math.max(0, sign * (v - t));
    const p = (sign * (2 * to + from - 3 * t)) / (to - from) ** 2;
    const r = (sign * (2 * t - to - from)) / (to - from) ** 3;
    return p * (v - from) ** 2 + r * (v - from) ** 3;
  };
  const columns = cubic.terms.map(({ factors }) =>
    a.map((v) => (factors[0] ? truncated(factors[0], v) : 1)),
  );
  const predicted = loadMars(JSON.stringify(cubic)).predict({ a });
  expectClose(
    predicted,
    a.map((_, i) => cubic.terms.reduce((sum, t, k) => sum + t.coefficient * columns[k][i], 0)),
    1e-12,
  );
  expectClose(
    [cubic.rss, 400 * rmse(predicted, wave) ** 2],
    Array(2).fill(slowRss(columns, wave)),
    1e-10,
  );
  expect(cubic.equation()).toMatch(/ \* smooth\(a - [\d.]+; [\d.]+, [\d.]+\)/);
  expect(cubic.rss).toBeLessThan(linear.rss / 2);
  for (const { knot, sides } of cubic.terms.flatMap(({ factors }) => factors)) {
    const slopes = (shift) => gradient(cubic, { a: [knot, ...sides].map((v) => v + shift) });
    expectClose(slopes(-1e-9), slopes(1e-9), 1e-7);
  }
});

test('shares are the Shapley values found by trying every order of the inputs', () => {
  const orders = (names) =>
    names.length
      ? names.flatMap((name) =>
          orders(names.filter((n) => n !== name)).map((rest) => [name, ...rest]),
        )
      : [[]];
  forAnyModel((model, [row, other, baseline]) => {
    const value = (at) => model.predict([at], { margin: true })[0];
    const expected = [row, other].flatMap((target) => {
      const shares = Object.fromEntries(model.inputs.map((name) => [name, 0]));
      for (const order of orders([...model.inputs])) {
        order.reduce((from, name) => {
          const to = { ...from, [name]: target[name] };
          shares[name] += (value(to) - value(from)) / 24;
          return to;
        }, baseline);
      }
      return [...Object.values(shares), value(baseline)];
    });
    expectClose(model.contributions([row, other], { baseline }), expected, 1e-9);
  });
});

test('one prediction is explained by name, from the median row', () => {
  const { x, y } = plant(600);
  const model = fitMars(x, y, { maxDegree: 2 });
  const { prediction, base, shares } = explainPrediction(model, { ...x[0], wind: 130 });
  expect(shares[0]).toMatchObject({ variable: 'wind', value: 130 });
  expect(base).toBe(model.predictOne(model.ranges.map((range) => range.median ?? range.commonest)));
  expectClose(
    shares.reduce((sum, { share }) => sum + share, base),
    prediction,
    1e-12,
  );
  expectHmError(
    () => explainPrediction(model, x[0], { baseline: 'mean' }),
    'invalid-option',
    /median/,
  );
  expectHmError(() => gradient(model.toJSON(), x), 'invalid-value', /loadMars/);

  expect(responseCurves(model, { variables: ['ore'] })[0].values).toEqual([...'abcde']);
  const [surface] = responseSurfaces(model, { variables: ['coke', 'crew'], at: x[0], points: 3 });
  expect(surface.interacts).toBe(true);
  expect(surface.predicted[1][2]).toBe(
    model.predictOne({ ...x[0], crew: 'y', coke: surface.x.values[2] }),
  );
});

test('the basis has one column a term', () => {
  const { x, y } = smooth(100);
  const model = fitMars(x, y, { maxDegree: 2 });
  termValues(model, x).forEach((column, t) =>
    expectClose(column, termColumn(model.terms[t].factors, x), 1e-15),
  );
});

test('the ANOVA functions sum to the prediction, with the spread and GCV of slow refits', () => {
  const { x, y } = smooth(400);
  const model = fitMars(x, y, { maxDegree: 2 });
  const functions = anova(model, x, y);
  expect(functions[0].variables).toEqual(['x0', 'x2']);
  const sums = y.map((_, i) =>
    functions.reduce((sum, f) => sum + f.values[i], model.terms[0].coefficient),
  );
  expectClose(sums, model.predict(x), 1e-12);
  for (const { terms, values, sd, gcvWithout } of functions) {
    const rest = model.terms
      .filter((term) => !terms.includes(term))
      .map((t) => termColumn(t.factors, x));
    expectClose(gcvWithout, gcv(slowRss(rest, y), 400, rest.length, 3), 1e-9);
    expectClose(sd, Math.sqrt(slowRss([rest[0]], [...values]) / 400), 1e-9);
  }
});
