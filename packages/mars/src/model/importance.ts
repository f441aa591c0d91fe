import { inputsOf } from './factor.js';
import type { MarsModel } from './model.js';
import type { PruningStep } from './types.js';

/** An input's importance by earth's three measures. */
export interface Importance<Name extends string = string> {
  readonly variable: Name;
  /** Whether the model itself uses it. */
  readonly used: boolean;
  /** How many subsets of the pruning path, up to the model's size, use it. */
  readonly subsets: number;
  /** The root of what those subsets gained in GCV over the next smaller ones. The largest is 100. */
  readonly gcv: number;
  /** The same for the residual sum of squares. */
  readonly rss: number;
}

/** Square roots that keep their signs, as percentages of the largest. */
function relative(gains: readonly number[]): number[] {
  const largest = gains.reduce((most, gain) => Math.max(most, Math.abs(gain)), 0);
  return gains.map((gain) => gain && 100 * Math.sign(gain) * Math.sqrt(Math.abs(gain) / largest));
}

/** The part of a model that importance follows from. */
type Pruned<Name extends string> = Pick<
  MarsModel<Name>,
  'inputs' | 'terms' | 'forwardTerms' | 'pruningPath'
>;

/**
 * Every input's importance as earth's `evimp` gives it, the most important first.
 *
 * @example
 * variableImportance(mars)[0]; // { variable: 'wind', used: true, subsets: 4, gcv: 100, rss: 100 }
 */
export function variableImportance<Name extends string>(model: Pruned<Name>): Importance<Name>[] {
  const { inputs, terms, forwardTerms, pruningPath: path } = model;
  const [subsets, gcv, rss] = [0, 1, 2].map(() => inputs.map(() => 0));
  const usedBy = (step: PruningStep): number[] =>
    inputsOf(step.terms.flatMap((term) => forwardTerms[term]));
  for (let k = 1; k < terms.length; k++) {
    const gcvGain = path[k - 1].gcv - path[k].gcv;
    for (const index of usedBy(path[k])) {
      subsets[index]++;
      gcv[index] += Number.isFinite(gcvGain) ? gcvGain : 0;
      rss[index] += path[k - 1].rss - path[k].rss;
    }
  }
  const used = new Set(usedBy(path[terms.length - 1]));
  const [gcvShares, rssShares] = [relative(gcv), relative(rss)];
  return inputs
    .map((variable, j) => ({
      variable,
      used: used.has(j),
      subsets: subsets[j],
      gcv: gcvShares[j],
      rss: rssShares[j],
    }))
    .sort((a, b) => b.subsets - a.subsets || b.gcv - a.gcv);
}

export function importanceByName<Name extends string>(model: Pruned<Name>): Record<Name, number> {
  const used = variableImportance(model).filter(({ used }) => used);
  const byName = new Map(used.map(({ variable, rss }) => [variable, rss]));
  const entries = model.inputs.map((name) => [name, byName.get(name) ?? 0]);
  return Object.fromEntries(entries) as Record<Name, number>;
}
