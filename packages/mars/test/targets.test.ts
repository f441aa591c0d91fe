import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectClose, expectHmError, hasPython } from '../../../test/support';
import { fitMars, fitMultiMars, loadMars, loadMultiMars, RollingMars } from '../src/index';
import { makeProblem, plant, problems, rmse, slowRss, smooth, termColumn } from './support';

const { x, y, weights, random } = smooth(600);
const designOf = (model) => model.terms.map(({ factors }) => termColumn(factors, x));
const coefficientsOf = (model) => model.terms.map(({ coefficient }) => coefficient);

function poisson(mean) {
  let count = 0;
  for (let left = random.uniform(); left > Math.exp(-mean); count++) left *= random.uniform();
  return count;
}
const counts = x.map(([a, b]) => poisson(Math.exp(0.6 * Math.abs(a) - 0.3 * b)));
const flags = y.map((value) => value + random.normal() > 1.5);
const spiked = y.map((value, i) => (i % 20 ? value : value + 30));

describe('several responses', () => {
  test('each step gains the most, by brute force, for the sum of their R²', () => {
    fc.assert(
      fc.property(problems(25, 40), (problem) => {
        const data = makeProblem(problem);
        const ys = {
          a: data.y,
          b: data.x.map((row) => 1e3 * (row.at(-1) ** 2 + data.random.normal())),
        };
        const ones = data.y.map(() => 1);
        const loss = (terms) =>
          Object.values(ys).reduce(
            (sum, t) =>
              sum +
              slowRss(
                terms.map((f) => termColumn(f, data.x)),
                t,
              ) /
                slowRss([ones], t),
            0,
          );
        const after = (steps) =>
          fitMultiMars(data.x, ys, {
            maxTerms: 1 + 2 * steps,
            minSpan: 1,
            endSpan: 1,
            threshold: 0,
          }).models.a.forwardTerms;
        const before = after(2);
        const steps = data.x.flatMap((row) =>
          row.map((knot, index) => ['above', 'below'].map((kind) => [{ index, kind, knot }])),
        );
        expectClose(
          loss(after(3)),
          Math.min(...steps.map((step) => loss([...before, ...step]))),
          1e-6,
        );
      }),
      { numRuns: 25 },
    );
  });

  const both = fitMultiMars(x, { y, counts }, { maxDegree: 2, weights });

  test('share their terms, have least-squares coefficients of their own, and are saved whole', () => {
    const { models } = both;
    expect(models.counts.terms.map((t) => t.factors)).toEqual(models.y.terms.map((t) => t.factors));
    for (const [name, target] of Object.entries({ y, counts })) {
      const predicted = both.predict(x)[name];
      const rss = predicted.reduce((sum, v, i) => sum + weights[i] * (v - target[i]) ** 2, 0);
      const least = slowRss(designOf(models[name]), target, weights);
      expectClose([rss, models[name].rss], [least, least], 1e-9);
    }
    const loaded = loadMultiMars(JSON.stringify(both));
    expect(loaded.predict(x)).toEqual(both.predict(x));
    expect(loaded.predictOne(x[3]).counts).toBe(both.predict(x).counts[3]);
    expectHmError(() => loadMultiMars({ ...both.toJSON(), models: [] }), 'invalid-file', /models/);
  });

  test('count by their weights, and a constant one not at all', () => {
    const alone = fitMars(x, y).predict(x);
    expectClose(fitMultiMars(x, { flat: y.map(() => 2), y }).predict(x).y, alone, 1e-9);
    const responseWeights = { counts: 1e-9 };
    expectClose(fitMultiMars(x, { y, counts }, { responseWeights }).predict(x).y, alone, 1e-6);
  });

  test('work with gaps, levels and every later stage at once', () => {
    const data = plant(800);
    const ys = { up: data.y, down: data.y.map((value) => 5 - 100 * value) };
    const options = { maxDegree: 2, loss: 'huber', form: 'cubic', prune: 'cv', intervals: true };
    const { up, down } = fitMultiMars(data.x, ys, options).predict(data.x);
    expect(rmse(up, data.truth)).toBeLessThan(0.25);
    expectClose(
      down,
      up.map((value) => 5 - 100 * value),
      1e-6,
    );
  });
});

describe('logistic and Poisson models', () => {
  test.each([
    ['binomial', flags, (mean) => Math.log(mean / (1 - mean))],
    ['poisson', counts, Math.log],
  ])('%s solves the weighted likelihood equations', (family, target, link) => {
    const model = fitMars(x, target, { family, weights, maxDegree: 2 });
    const means = model.predict(x);
    for (const column of designOf(model)) {
      expectClose(
        column.reduce((sum, v, i) => sum + v * weights[i] * (target[i] - means[i]), 0),
        0,
        1e-6,
      );
    }
    expect(model.likelihood.converged).toBe(true);
    expectClose(
      means.subarray(0, 20).map(link),
      model.predict(x.slice(0, 20), { margin: true }),
      1e-6,
    );
    expect(loadMars(JSON.stringify(model)).predictOne(x[0])).toBe(means[0]);
  });

  test('separated classes, and a target of one class, give finite probabilities and say so', () => {
    for (const target of [x.map(([a]) => a > 0), x.map(() => 0), x.map(() => 1)]) {
      const model = loadMars(JSON.stringify(fitMars(x, target, { family: 'binomial' })));
      expect(rmse(model.predict(x), target)).toBeLessThan(0.05);
      expect(model.summary()).toMatch(/no finite best value/);
    }
  });

  test('impossible results and settings are refused', () => {
    expectHmError(
      () => fitMars(x, counts, { family: 'binomial' }),
      'invalid-value',
      /row index.*0 to 1/,
    );
    expectHmError(() => new RollingMars({ family: 'poisson' }).observe([1], -1), 'invalid-value');
    expectHmError(() => fitMars(x, counts, { family: 'poisson', loss: 'huber' }), 'invalid-option');
    expectHmError(
      () => fitMars(x, flags, { family: 'binomial', intervals: true }),
      'invalid-option',
    );
  });
});

describe('the Huber loss', () => {
  const data = plant(1500);
  const fresh = plant(1000, 2);
  const errorOf = (target, loss) =>
    rmse(
      fitMars(data.x, target, { maxDegree: 2, maxTerms: 31, loss }).predict(fresh.x),
      fresh.truth,
    );
  const clean = errorOf(data.y, 'squared');

  test.each([10, 1e4, 1e30])('shrugs off outliers of %d in one row of 20', (size) => {
    const dirty = data.y.map((value, i) => (i % 20 ? value : value + size));
    expect(errorOf(dirty, 'huber')).toBeLessThan(1.5 * clean);
    expect(errorOf(dirty, 'squared')).toBeGreaterThan(4 * clean);
  });

  test('costs little without outliers, and keeps a steep effect that few rows show', () => {
    // One greedy search is luckier than another by up to a factor of 2, so this takes the mean of ten.
    const [huber, squared] = ['huber', 'squared'].map((loss) =>
      Array.from({ length: 10 }, (_, seed) => plant(1500, 10 + seed)).reduce(
        (sum, set) =>
          sum +
          rmse(
            fitMars(set.x, set.y, { maxDegree: 2, maxTerms: 31, loss }).predict(fresh.x),
            fresh.truth,
          ),
        0,
      ),
    );
    expect(huber).toBeLessThan(1.2 * squared);
    const a = Array.from({ length: 2000 }, (_, i) => i / 2000);
    const ramp = a.map((value) => 1000 * Math.max(0, value - 0.93));
    for (const noise of [0, 1]) {
      const model = fitMars(
        { a },
        ramp.map((v) => v + noise * random.normal()),
        { loss: 'huber' },
      );
      expect(rmse(model.predict({ a }), ramp)).toBeLessThan(0.3);
    }
  });
});

test.skipIf(!hasPython('statsmodels'))('on our terms, statsmodels finds our coefficients', () => {
  const poissonFit = fitMars(x, counts, { family: 'poisson' });
  const huberFit = fitMars(x, spiked, { loss: 'huber' });
  const script = `import json, sys, numpy as np, statsmodels.api as sm
a, counts, b, spiked = map(np.array, json.load(sys.stdin))
glm = sm.GLM(counts, a.T, sm.families.Poisson()).fit()
rlm = sm.RLM(spiked, b.T).fit()
print(json.dumps([[*glm.params, glm.deviance, glm.null_deviance], [*rlm.params, rlm.scale]]))`;
  const input = JSON.stringify([designOf(poissonFit), counts, designOf(huberFit), spiked]);
  const [glm, rlm] = JSON.parse(execFileSync('python3', ['-c', script], { input }));
  const { deviance, nullDeviance } = poissonFit.likelihood;
  expectClose([...coefficientsOf(poissonFit), deviance, nullDeviance], glm, 1e-7);
  // Reweighting stops when no row moves by 1e-4 of the scale.
  expectClose([...coefficientsOf(huberFit), huberFit.robustScale], rlm, 1e-3);
});
