import { throwIfAborted, type ProgressOptions } from '@hm/core';
import type { Factor, StopReason } from '../model/types.js';
import { spansFor, type ResolvedSettings } from '../options.js';
import { gcv } from '../prune/gcv.js';
import type { LeastSquares } from '../prune/subset-fit.js';
import type { Arena } from './arena.js';
import { Basis } from './basis.js';
import type { Parent } from './lane.js';
import { KnotSearch, type Candidate } from './search.js';
import type { TrainingSet, Variable } from './training-set.js';

/** A factor of a term, in the user's units. Its column is scaled by the variable's `scale`. */
export interface ForwardFactor extends Pick<Factor, 'kind' | 'knot'> {
  readonly variable: Variable;
}

/** The terms that the forward pass found, the intercept first, and their fit. */
export interface ForwardResult {
  readonly terms: readonly (readonly ForwardFactor[])[];
  readonly fit: LeastSquares;
  readonly stopReason: StopReason;
}

interface ParentTerm extends Parent {
  readonly factors: readonly ForwardFactor[];
}

/** A residual below this share of the total is rounding. */
export const EXACT_FIT = 1e-20;

/**
 * The share of a column's squared norm that must be new. The first column of a step has earned its
 * place in the search; the second may be all but spanned by a twin input, at the price of huge coefficients.
 */
const LEAST_NEW = [1e-13, 1e-9];

/** Fills `column` with parent × factor, and returns the rows where that is above 0, as part of `rows`. */
function fillTerm(
  column: Float64Array,
  rows: Int32Array,
  parent: Float64Array,
  factor: ForwardFactor,
): Int32Array {
  const { knot } = factor;
  const { values, scale } = factor.variable;
  const half = (factor.kind === 'below' ? -0.5 : 0.5) * scale;
  let support = 0;
  for (let i = 0; i < column.length; i++) {
    // d + |d| is twice the positive part, without a branch. A straight line is never negative here.
    const distance = (values[i] - knot) * half;
    const value = parent[i] * (distance + Math.abs(distance));
    column[i] = value;
    rows[support] = i;
    support += +(value > 0);
  }
  return rows.subarray(0, support);
}

function factorsOf(
  { variable, hinge }: Candidate<ParentTerm>,
  autoLinear: boolean,
): ForwardFactor[] {
  if (!hinge) return [{ variable, kind: autoLinear ? 'linear' : 'above', knot: variable.min }];
  const { kind, knot, isPair } = hinge;
  const factors: ForwardFactor[] = [{ variable, kind, knot }];
  if (isPair) factors.push({ variable, kind: kind === 'above' ? 'below' : 'above', knot });
  return factors;
}

/** Adds the best pair of hinges again and again (Friedman 1991, algorithm 2). */
export function forwardPass(
  data: TrainingSet,
  settings: ResolvedSettings,
  arena: Arena,
  { onProgress, signal }: ProgressOptions = {},
  cacheBytes?: number,
): ForwardResult {
  const { rows, variables } = data;
  const basis = new Basis(data.target, arena);
  const search = new KnotSearch<ParentTerm>(data, basis, arena, cacheBytes);
  const terms: (readonly ForwardFactor[])[] = [];
  const leafColumn = arena.floats(rows);
  const supportRows = arena.integers(rows);

  function offerAsParent(
    factors: readonly ForwardFactor[],
    column: Float64Array,
    support: number,
  ): void {
    const free = variables.filter((variable) => factors.every((f) => f.variable !== variable));
    const { minSpan, endSpan } = spansFor(settings, variables.length, factors.length, support);
    if (free.length > 0) search.addParent({ factors, column, support, minSpan, endSpan }, free);
  }

  function addTerm(parent: ParentTerm, factor: ForwardFactor, leastNew: number): void {
    const factors = [...parent.factors, factor];
    const canGrow = factors.length < settings.maxDegree;
    const column = canGrow ? arena.floats(rows) : leafColumn;
    const support = fillTerm(column, supportRows, parent.column, factor);
    if (!basis.add(column, leastNew, support)) return;
    terms.push(factors);
    if (canGrow) offerAsParent(factors, column, support.length);
  }

  function finish(stopReason: StopReason, size = basis.size): ForwardResult {
    const fit = {
      triangle: basis.triangle.slice(0, size),
      projections: basis.projections.slice(0, size),
      rss: basis.rssAfter[size - 1],
    };
    return { terms: terms.slice(0, size), fit, stopReason };
  }

  basis.add(data.root, 0);
  terms.push([]);
  offerAsParent([], data.root, rows);
  const total = basis.rss;
  const steps = Math.floor(settings.maxTerms / 2);

  for (let step = 1; ; step++) {
    throwIfAborted(signal);
    const { size, rss } = basis;
    if (rss <= Math.max(settings.threshold, EXACT_FIT) * total) return finish('good-fit');
    if (step > steps) return finish('max-terms');
    if (gcv(rss, rows, size, settings.penalty) === Infinity) return finish('too-few-rows');

    const best = search.best();
    if (!best) return finish('no-candidate');
    factorsOf(best, settings.autoLinear).forEach((factor, place) => {
      addTerm(best.parent, factor, LEAST_NEW[place]);
    });
    // The search's gain comes from running differences. The residual itself has the last word.
    if (basis.size === size) return finish('no-candidate');
    if (rss - basis.rss < settings.threshold * total) return finish('small-gain', size);
    onProgress?.({ done: step, total: steps });
  }
}
