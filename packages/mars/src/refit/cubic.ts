import { inputsOf } from '../model/factor.js';
import type { ModelState, StoredFactor } from '../model/types.js';
import type { Sample } from '../sample.js';
import { Design } from './design.js';

/**
 * Each kept term's factors with side knots: halfway to the next knot of the same input in the same
 * ANOVA function, or to the edge of the input's range (Friedman 1991, section 3.7).
 */
function withSideKnots({ kept, domains }: ModelState): StoredFactor[][] {
  const functions = kept.map(({ factors }) => inputsOf(factors).join());
  return kept.map(({ factors }, t) => {
    const relatives = kept.flatMap((term, u) =>
      functions[u] === functions[t] ? term.factors : [],
    );
    return factors.map((factor) => {
      if (factor.kind !== 'above' && factor.kind !== 'below') return factor;
      const { index, knot } = factor;
      const { min, max } = domains[index];
      const knots = relatives.flatMap((f) => (f.index === index && 'knot' in f ? [f.knot] : []));
      const left = (Math.max(min, ...knots.filter((other) => other < knot)) + knot) / 2;
      const right = (Math.min(max, ...knots.filter((other) => other > knot)) + knot) / 2;
      // A hinge at the edge of the range is a straight line within it, and has no corner to round.
      return left < knot && knot < right ? { ...factor, sides: [left + 0, right + 0] } : factor;
    });
  });
}

/** Rounds the hinges of models that share their terms, and fits the coefficients again. */
export function withCubicForm(states: readonly ModelState[], sample: Sample): ModelState[] {
  const [first] = states;
  if (first.kept.length === 1) return [...states];
  const factors = withSideKnots(first);
  const rounded = {
    ...first,
    kept: first.kept.map((term, t) => ({ ...term, factors: factors[t] })),
  };
  return new Design(rounded, sample.columns, first.rows)
    .solve(sample.responses, sample.weights)
    .map(({ coefficients, costs, rss }, r) => ({
      ...states[r],
      kept: coefficients.map((value, t) => ({
        coefficient: value + 0,
        factors: factors[t],
        cost: costs[t],
      })),
      rss,
    }));
}
