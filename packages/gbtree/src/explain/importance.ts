import { isSplit, levelOrder, type Ensemble } from '../model/tree.js';

export const IMPORTANCE_KINDS = ['weight', 'gain', 'cover', 'totalGain', 'totalCover'] as const;

/**
 * `weight` counts a feature's splits. `totalGain` sums their fall in loss and `totalCover` the
 * weight of the rows that they divide; `gain` and `cover` are the means of those.
 */
export type ImportanceKind = (typeof IMPORTANCE_KINDS)[number];

export function importanceOf(ensemble: Ensemble, kind: ImportanceKind): Record<string, number> {
  const counts = new Float64Array(ensemble.schema.length);
  const totals = new Float64Array(counts.length);
  const measure = kind === 'gain' || kind === 'totalGain' ? 'gain' : 'cover';
  for (const tree of ensemble.rounds.flat()) {
    if (tree.repeats) continue;
    for (const split of levelOrder(tree.root).filter(isSplit)) {
      counts[split.feature]++;
      totals[split.feature] += kind === 'weight' ? 1 : split[measure];
    }
  }
  const isMean = kind === measure;
  return Object.fromEntries(
    ensemble.schema.map(({ name }, j) => [name, totals[j] / (isMean ? counts[j] || 1 : 1)]),
  );
}
