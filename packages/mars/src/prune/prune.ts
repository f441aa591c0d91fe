import { EXACT_FIT } from '../forward/pass.js';
import type { ResolvedSettings } from '../options.js';
import { gcv } from './gcv.js';
import { SubsetFit, type LeastSquares } from './subset-fit.js';

/** Some of the forward pass's terms, and the residual sum of squares of their fit. */
export interface Subset {
  readonly terms: readonly number[];
  readonly rss: number;
}

/** Whether `a` is less than `b` by more than rounding, for sums of squares of the size of `total`. */
function isClearlyLess(a: number, b: number, total: number): boolean {
  return a < b * (1 - 1e-9) - EXACT_FIT * total;
}

/**
 * The best subset found of each size, smallest first. The cheapest term is dropped again and again
 * (Friedman 1991, algorithm 3), and every prefix of the terms left competes too, at no extra cost.
 */
export function pruningPath(full: LeastSquares): Subset[] {
  const fit = new SubsetFit(full);
  const { terms, projections } = fit;
  const total = projections.reduce((sum, value) => sum + value * value, full.rss);
  const path = terms.map((): Subset => ({ terms: [], rss: Infinity }));
  for (;;) {
    for (let size = terms.length, { rss } = fit; size > 0; rss += projections[--size] ** 2) {
      if (isClearlyLess(rss, path[size - 1].rss, total)) {
        path[size - 1] = { terms: terms.slice(0, size), rss };
      }
    }
    if (terms.length === 1) return path;
    let cheapest = terms.length - 1;
    for (let position = cheapest, least = Infinity; position > 0; position--) {
      const rss = fit.rss + fit.cost(position);
      if (isClearlyLess(rss, least, total)) [cheapest, least] = [position, rss];
    }
    fit.drop(cheapest);
  }
}

/** The subset of least GCV, and the smaller one in a tie. */
export function chooseSubset(
  path: readonly Subset[],
  rows: number,
  { penalty, maxKept, prune }: Pick<ResolvedSettings, 'penalty' | 'maxKept' | 'prune'>,
): Subset {
  const allowed = path.slice(0, maxKept);
  if (prune === 'none') return allowed[allowed.length - 1];
  const score = ({ rss, terms }: Subset): number => gcv(rss, rows, terms.length, penalty);
  return allowed.reduce((best, subset) =>
    isClearlyLess(score(subset), score(best), score(path[0])) ? subset : best,
  );
}

/** The fit of a subset alone. */
export function refit(full: LeastSquares, subset: Subset): SubsetFit {
  const fit = new SubsetFit(full);
  for (let term = fit.terms.length - 1; term > 0; term--) {
    if (!subset.terms.includes(term)) fit.drop(term);
  }
  return fit;
}
