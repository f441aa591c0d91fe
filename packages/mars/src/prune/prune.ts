import { gcv } from '../model/gcv.js';
import type { ResolvedSettings } from '../options.js';
import { EXACT_FIT, SubsetFit, type LeastSquares } from './subset-fit.js';

/** Some of the forward pass's terms, and their fit. */
export interface Subset {
  readonly terms: readonly number[];
  /** The residual sum of squares of all responses together, and of each. */
  readonly rss: number;
  readonly rssOf: readonly number[];
  /** For each response, one a term. Only where they were asked for. */
  readonly coefficients?: readonly (readonly number[])[];
}

export function sumOf(values: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return sum;
}

/** Whether `a` is less than `b` by more than rounding, for sums of squares of the size of `total`. */
function isClearlyLess(a: number, b: number, total: number): boolean {
  return a < b * (1 - 1e-9) - EXACT_FIT * total;
}

/**
 * The best subset found of each size, smallest first. The cheapest term is dropped again and again
 * (Friedman 1991, algorithm 3), and every prefix of the terms left competes too, at no extra cost.
 */
export function pruningPath(full: LeastSquares, withCoefficients = false): Subset[] {
  const fit = new SubsetFit(full);
  const { terms, projections } = fit;
  const total = sumOf(full.rss) + sumOf(projections.map((part) => sumOf(part.map((v) => v * v))));
  const path = terms.map((): Subset => ({ terms: [], rss: Infinity, rssOf: [] }));
  for (;;) {
    const rssOf = [...fit.rss];
    for (let size = terms.length; size > 0; size--) {
      const rss = sumOf(rssOf);
      if (isClearlyLess(rss, path[size - 1].rss, total)) {
        const prefix = terms.slice(0, size);
        const coefficients = withCoefficients
          ? rssOf.map((_, r) => prefix.map((_, position) => fit.coefficient(position, r, size)))
          : undefined;
        path[size - 1] = { terms: prefix, rss, rssOf: [...rssOf], coefficients };
      }
      for (let r = 0; r < rssOf.length; r++) rssOf[r] += projections[r][size - 1] ** 2;
    }
    if (terms.length === 1) return path;
    let cheapest = terms.length - 1;
    for (let position = cheapest, least = Infinity; position > 0; position--) {
      let rss = 0;
      for (let r = 0; r < rssOf.length; r++) rss += fit.rss[r] + fit.cost(position, r);
      if (isClearlyLess(rss, least, total)) [cheapest, least] = [position, rss];
    }
    fit.drop(cheapest);
  }
}

/** The subset of least GCV, or of least `errors` where given by size, and the smaller one in a tie. */
export function chooseSubset(
  path: readonly Subset[],
  rows: number,
  { penalty, maxKept, prune }: Pick<ResolvedSettings, 'penalty' | 'maxKept' | 'prune'>,
  errors?: readonly number[],
): Subset {
  const allowed = path.slice(0, maxKept);
  if (prune === 'none') return allowed[allowed.length - 1];
  const score = ({ rss, terms }: Subset): number =>
    errors?.[terms.length - 1] ?? gcv(rss, rows, terms.length, penalty);
  return allowed.reduce((best, subset) =>
    isClearlyLess(score(subset), score(best), score(path[0])) ? subset : best,
  );
}

/** The fit of a subset alone. */
export function refit(full: LeastSquares, subset: Pick<Subset, 'terms'>): SubsetFit {
  const fit = new SubsetFit(full);
  for (let term = fit.terms.length - 1; term > 0; term--) {
    if (!subset.terms.includes(term)) fit.drop(term);
  }
  return fit;
}
