import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectClose } from '../../../test/support';
import { Arena } from '../src/forward/arena';
import { forwardPass } from '../src/forward/pass';
import { trainingSet } from '../src/forward/training-set';
import { fitMars } from '../src/index';
import { resolveSettings } from '../src/options';
import { makeProblem, problems, settings, slowRss, smooth, termColumn } from './support';

/** The knots that the documented rule allows among these values. */
function allowedKnots(values, minSpan, endSpan) {
  const inner = values.toSorted((a, b) => a - b).slice(endSpan, -endSpan);
  const first = Math.floor(((inner.length - 1) % minSpan) / 2);
  return [...new Set(inner.filter((_, rank) => rank % minSpan === first))].filter(
    (knot) =>
      values.filter((v) => v < knot).length >= endSpan &&
      values.filter((v) => v > knot).length >= endSpan,
  );
}

/** The least RSS that one step from `terms` can reach, by refitting for every candidate. */
function bruteForceStep(terms, { x, y, weights }, { maxDegree, minSpan, endSpan }) {
  const columns = terms.map((factors) => termColumn(factors, x));
  const isCopy = (j) => x[0].some((_, k) => k < j && x.every((row) => row[k] === row[j]));
  let least = Infinity;
  terms.forEach((factors, t) => {
    for (let index = 0; factors.length < maxDegree && index < x[0].length; index++) {
      if (isCopy(index) || factors.some((factor) => factor.index === index)) continue;
      const values = x.map((row) => row[index]).filter((_, i) => columns[t][i] > 0);
      const steps = allowedKnots(values, minSpan, endSpan * (factors.length ? 3 : 1))
        .map((knot) => ['above', 'below'].map((kind) => ({ index, kind, knot })))
        .concat([[{ index, kind: 'linear', knot: 0 }]]);
      for (const step of steps) {
        const added = step.map((factor) => termColumn([...factors, factor], x));
        least = Math.min(least, slowRss([...columns, ...added], y, weights));
      }
    }
  });
  return least;
}

test('every step of the fast knot search gains what the best step found by brute force gains', () => {
  const spans = fc.record({
    maxDegree: fc.integer({ min: 1, max: 3 }),
    minSpan: fc.integer({ min: 1, max: 4 }),
    endSpan: fc.integer({ min: 1, max: 3 }),
  });
  fc.assert(
    fc.property(problems(25, 60), spans, (problem, options) => {
      const data = makeProblem(problem);
      const { x, y, weights } = data;
      const after = (steps) =>
        fitMars(x, y, { ...options, weights, maxTerms: 1 + 2 * steps, threshold: 0, penalty: 0 });
      for (let steps = 0; steps < 4; steps++) {
        const { forwardTerms, pruningPath } = after(steps);
        const best = Math.min(pruningPath.at(-1).rss, bruteForceStep(forwardTerms, data, options));
        expectClose(after(steps + 1).pruningPath.at(-1).rss / best, 1, 1e-6);
      }
    }),
  );
});

test('the search finds the same terms however little memory it may keep', () => {
  fc.assert(
    fc.property(problems(60), settings, fc.nat(30_000), (problem, options, cacheBytes) => {
      const { x, y } = makeProblem(problem);
      const columns = x[0].map((_, j) => Float64Array.from(x, (row) => row[j]));
      const run = (bytes) => {
        const arena = new Arena();
        const schema = columns.map((_, j) => ({ name: `x${j}` }));
        const data = trainingSet({ schema, columns, responses: [Float64Array.from(y)] }, {}, arena);
        const resolved = resolveSettings({ ...options, maxDegree: 3 }, data.inputCount);
        return forwardPass(data, resolved, arena, bytes).terms;
      };
      expect(run(cacheBytes)).toEqual(run(undefined));
      expect(run(0)).toEqual(run(undefined));
    }),
  );
});

test('Fast MARS fits nearly as well from few parents, and the same from enough', () => {
  const { x, y } = smooth(500, 8);
  const fit = (maxParents) =>
    fitMars(x, y, { maxDegree: 3, maxTerms: 41, threshold: 0, maxParents });
  expect(fit(41).toJSON()).toEqual(fit(undefined).toJSON());
  expect(fit(3).forwardTerms).not.toEqual(fit(undefined).forwardTerms);
  expect(fit(3).gcv).toBeLessThan(1.1 * fit(undefined).gcv);
});

test('a term has at most maxDegree factors, each of another input', () => {
  fc.assert(
    fc.property(problems(), settings, (problem, options) => {
      const { x, y } = makeProblem(problem);
      const model = fitMars(x, y, options);
      expect(model.terms.length).toBeLessThanOrEqual(options.maxTerms ?? 21);
      for (const factors of model.forwardTerms) {
        expect(factors.length).toBeLessThanOrEqual(options.maxDegree);
        expect(new Set(factors.map(({ index }) => index)).size).toBe(factors.length);
      }
    }),
  );
});

test('an exact hinge is recovered, even next to the end of 50,000 rows', () => {
  const x = Array.from({ length: 50_000 }, (_, i) => i);
  for (const knot of [20, 31_234]) {
    const y = x.map((value) => 3 + 2 * Math.max(0, knot - value));
    const [intercept, ...terms] = fitMars({ x }, y, { minSpan: 1 }).terms;
    expect(terms.map(({ factors }) => factors)).toEqual([
      [{ variable: 'x', index: 0, kind: 'below', knot }],
    ]);
    expectClose([intercept.coefficient, terms[0].coefficient], [3, 2], 1e-9);
  }
});

test('a fit with more rows than the shared workspace holds finds the same hinge', () => {
  const x = Float64Array.from({ length: 1_050_000 }, (_, i) => (i * 7) % 1000);
  const y = x.map((value) => Math.max(0, value - 600));
  expect(fitMars({ x }, y).terms[1].factors).toMatchObject([{ kind: 'above', knot: 600 }]);
});

test('a straight line enters as one, or without autoLinear as a hinge at the minimum', () => {
  const x = Array.from({ length: 100 }, (_, i) => 10 + i);
  const y = x.map((value) => 2 * value);
  expectClose(fitMars({ x }, y).predict({ x: [0, 200] }), [0, 400], 1e-12);
  expectClose(fitMars({ x }, y, { autoLinear: false }).predict({ x: [0, 200] }), [20, 400], 1e-12);
});

test('the model says why the forward pass ended', () => {
  const { x, y } = smooth(300);
  const reason = (...args) => fitMars(...args).stopReason;
  expect(reason(x, y, { maxTerms: 5, threshold: 0 })).toBe('max-terms');
  expect(reason(x, y, { threshold: 0.05 })).toBe('small-gain');
  expect(
    reason(
      x,
      x.map(([first]) => first),
    ),
  ).toBe('good-fit');
  expect(
    reason(
      x.map(([first]) => [first > 0]),
      y,
      { threshold: 0 },
    ),
  ).toBe('no-candidate');
  expect(reason(x.slice(0, 4), y.slice(0, 4), { threshold: 0 })).toBe('too-few-rows');
});

test('a fit reports its steps, can be cancelled, and is not disturbed by a fit inside onProgress', () => {
  const { x, y } = smooth(200);
  const options = { maxTerms: 7, threshold: 0 };
  const steps = [];
  const onProgress = ({ done, total }) => {
    steps.push(`${done}/${total}`);
    fitMars(x.slice(50), y.slice(50));
  };
  expect(fitMars(x, y, { ...options, onProgress }).terms).toEqual(fitMars(x, y, options).terms);
  expect(steps).toEqual(['1/3', '2/3', '3/3']);
  expect(() => fitMars(x, y, { signal: AbortSignal.abort() })).toThrow(/cancelled/);
});
