import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectClose } from '../../../test/support';
import { fitMars } from '../src/index';
import { makeProblem, problems, settings, slowRss, smooth, termColumn } from './support';

const forAnyFit = (check) =>
  fc.assert(
    fc.property(problems(), settings, (problem, options) => {
      const { x, y, weights } = makeProblem(problem);
      const rssOf = (terms) =>
        slowRss(
          terms.map((factors) => termColumn(factors, x)),
          y,
          weights,
        );
      check(fitMars(x, y, { ...options, weights }), rssOf, { x, y, weights });
    }),
  );

test('the pruning path has the RSS of refits, and is no worse than dropping the cheapest term', () => {
  forAnyFit(({ forwardTerms, pruningPath }, rssOf) => {
    for (const { terms, rss } of pruningPath) {
      expectClose(rss, rssOf(terms.map((term) => forwardTerms[term])), 1e-8);
    }
    if (forwardTerms.length === 1) return;
    const dropped = forwardTerms.slice(1).map((_, t) => rssOf(forwardTerms.toSpliced(t + 1, 1)));
    expectClose(pruningPath.at(-2).rss, Math.min(...dropped), 1e-8);
  });
});

test('the model has the least GCV on the path, and its predictions have the RSS that it reports', () => {
  forAnyFit((model, _, { x, y, weights }) => {
    const allowed = model.pruningPath.slice(0, model.forwardTerms.length - 1).map(({ gcv }) => gcv);
    expect(model.gcv).toBeLessThanOrEqual(Math.min(...allowed) * (1 + 1e-8));
    const rss = model
      .predict(x)
      .reduce((sum, value, i) => sum + weights[i] * (value - y[i]) ** 2, 0);
    expectClose(model.rss, rss, 1e-8);
  });
});

test('the cost of a term is that of a refit without it', () => {
  forAnyFit((model, rssOf) => {
    const costs = model.termCosts();
    expect(costs).toHaveLength(model.terms.length - 1);
    for (const { term, rss } of costs) {
      const others = model.terms.filter((other) => other !== term).map(({ factors }) => factors);
      expectClose(rss, rssOf(others), 1e-8);
    }
  });
});

test('maxKept, penalty and prune set the size', () => {
  const { x, y } = smooth(300);
  const fit = (options) => fitMars(x, y, { threshold: 0, maxDegree: 2, ...options });
  const unpruned = fit({ prune: 'none' });
  expect(unpruned.terms).toHaveLength(unpruned.forwardTerms.length);
  expect(fit({ maxKept: 3 }).terms).toHaveLength(3);
  expect(fit({ maxTerms: 2 }).terms).toHaveLength(2);
  expect(fit({ maxTerms: 1 }).terms).toHaveLength(1);
  expect(fit({ penalty: 30 }).terms.length).toBeLessThan(fit({ penalty: 0 }).terms.length);
});
