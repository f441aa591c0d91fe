import { throwIfAborted } from '@hm/core';
import { gcv } from '../model/gcv.js';
import type { SlopeShape, StopReason, StoredFactor } from '../model/types.js';
import type { ResolvedSettings } from '../options.js';
import { EXACT_FIT, type LeastSquares } from '../prune/subset-fit.js';
import type { Arena } from './arena.js';
import { Basis } from './basis.js';
import { subsetFactor } from './categories.js';
import type { SubsetStep } from './level-set.js';
import { Parents, type ForwardTerm, type ParentTerm } from './parents.js';
import type { KnotStep } from './search.js';
import type { TrainingSet } from './training-set.js';
import type { Workspace } from './workspace.js';

/** The terms that the forward pass found, the intercept first, and their fit. */
export interface ForwardResult {
  readonly terms: readonly ForwardTerm[];
  readonly fit: LeastSquares;
  readonly stopReason: StopReason;
  /** What the pass would have given had it ended sooner, for a smaller size or a larger penalty. */
  limitedTo(limits: Limits): ForwardResult;
}

type Limits = Pick<ResolvedSettings, 'maxTerms' | 'penalty'>;

/**
 * The share of a column's squared norm that must be new. The first column of a step has earned its
 * place in the search; the second may be all but spanned by a twin input, at the price of huge coefficients.
 */
const MIN_NEW = [1e-13, 1e-9];

/** A factor that a step offers. */
interface Offer {
  readonly factor: StoredFactor;
  readonly scale: number;
  /** Writes parent × factor to the workspace's `input`. */
  fill(workspace: Workspace, parent: Float64Array): void;
}

function slopeOffers({ variable, hinge }: KnotStep, autoLinear: boolean): Offer[] {
  const offer = (kind: SlopeShape['kind'], knot: number): Offer => {
    // Adding 0 turns −0, which JSON cannot hold, into 0.
    const factor = { index: variable.index, kind, knot: knot + 0 };
    return {
      factor,
      scale: variable.scale,
      fill: ({ fillSlope }, parent) => {
        fillSlope(parent, variable, factor);
      },
    };
  };
  if (!hinge) return [offer(autoLinear || variable.isLinear ? 'linear' : 'above', variable.min)];
  const { kind, knot, isPair } = hinge;
  const first = offer(kind, knot);
  return isPair ? [first, offer(kind === 'above' ? 'below' : 'above', knot)] : [first];
}

function subsetOffer({ category, members, share }: SubsetStep): Offer {
  const { codes } = category;
  return {
    factor: subsetFactor(category, members, share),
    scale: 1,
    fill({ input }, parent) {
      for (let i = 0; i < parent.length; i++) input[i] = parent[i] * members[codes[i]];
    },
  };
}

function complementOf({ category, members, share }: SubsetStep): SubsetStep {
  return { category, members: members.map((member) => 1 - member), share: 1 - share };
}

/** Why a model of `size` terms may not take this step, counted from 1. */
function limitReached(step: number, size: number, rows: number, limits: Limits) {
  if (2 * step > limits.maxTerms) return 'max-terms';
  return gcv(1, rows, size, limits.penalty) === Infinity ? 'too-few-rows' : undefined;
}

/** Adds the best pair of hinges, or subset of levels, again and again (Friedman 1991, algorithm 2). */
export function forwardPass(
  data: TrainingSet,
  settings: ResolvedSettings,
  arena: Arena,
  cacheBytes?: number,
): ForwardResult {
  const { rows } = data;
  const basis = new Basis(data.targets, arena);
  const { workspace } = basis;
  const parents = new Parents(data, settings, basis, arena, cacheBytes);
  const terms: ForwardTerm[] = [{ factors: [], scale: 1 }];
  const sizesBeforeSteps: number[] = [];
  const mostFactors = settings.maxDegree * settings.maxSelfInteraction;

  /** The rows where the workspace's column is not 0. */
  function support(): Int32Array {
    const found = workspace.findSupport(rows);
    return arena.copyOfIntegers(found, found.length);
  }

  /** Without `leastNew`, the basis spans the term already, and it serves only as a parent. */
  function grow(parent: ParentTerm, offer: Offer, leastNew?: number): void {
    const term = { factors: [...parent.factors, offer.factor], scale: parent.scale * offer.scale };
    offer.fill(workspace, parent.column);
    const canGrow = term.factors.length < mostFactors;
    const kept = canGrow && { column: arena.copyOfFloats(workspace.input, rows), rows: support() };
    if (leastNew !== undefined) {
      if (!basis.add(leastNew)) return;
      terms.push(term);
      parents.markUsed(offer.factor.index);
    }
    if (kept) parents.add(term, kept.column, kept.rows);
  }

  function finish(stopReason: StopReason, size = basis.size): ForwardResult {
    const result: ForwardResult = {
      terms: terms.slice(0, size),
      fit: basis.fit(size),
      stopReason,
      limitedTo(limits) {
        for (const [taken, before] of sizesBeforeSteps.entries()) {
          const reason = limitReached(taken + 1, before, rows, limits);
          if (reason) return finish(reason, before);
        }
        return result;
      },
    };
    return result;
  }

  workspace.input.set(data.root);
  const everyRow = support();
  basis.add(0);
  parents.add(terms[0], data.root, everyRow);
  const total = basis.rss;

  for (let step = 1; ; step++) {
    throwIfAborted(settings.signal);
    const { size, rss } = basis;
    if (rss <= Math.max(settings.threshold, EXACT_FIT) * total) return finish('good-fit');
    sizesBeforeSteps.push(size);
    const limit = limitReached(step, size, rows, settings);
    if (limit) return finish(limit);

    const best = parents.best();
    if (!best) return finish('no-candidate');
    const { parent, by } = best;
    if ('category' in by) {
      grow(parent, subsetOffer(by), MIN_NEW[0]);
      grow(parent, subsetOffer(complementOf(by)));
    } else {
      slopeOffers(by, settings.autoLinear).forEach((offer, place) => {
        grow(parent, offer, MIN_NEW[place]);
      });
    }
    // The search's gain comes from running differences. The residual itself has the last word.
    if (basis.size === size) return finish('no-candidate');
    if (rss - basis.rss < settings.threshold * total) return finish('small-gain', size);
    settings.onProgress?.({ done: step, total: Math.floor(settings.maxTerms / 2) });
  }
}
