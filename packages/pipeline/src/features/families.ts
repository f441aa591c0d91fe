import { analogues } from './analogues.js';
import { clock } from './clock.js';
import type { Family, FamilyContext, Feature, Reader } from './family.js';
import { lags } from './lags.js';
import { movement } from './movement.js';
import { present } from './present.js';
import { results } from './results.js';
import { steadyState } from './steady-state.js';

/** In the order in which their features stand. */
const FAMILIES: readonly Family[] = [
  present,
  lags,
  results,
  clock,
  steadyState,
  analogues,
  movement,
];

let readers: ReadonlyMap<string, Reader> | undefined;

/** Every family's readers, by kind. */
export const allReaders = (): ReadonlyMap<string, Reader> =>
  (readers ??= new Map(FAMILIES.flatMap((family) => Object.entries(family.readers ?? {}))));

export const readerOf = (kind: string): Reader => allReaders().get(kind) as Reader;

/** The features of all families. A plant's columns come first, so a name that is taken changes in the later one. */
export function proposeFeatures(context: Omit<FamilyContext, 'count'>): Feature[] {
  const byName = new Map<string, Feature>();
  const tags = new Set(context.plan.tags.map(({ name }) => name));
  for (const family of FAMILIES) {
    for (const feature of family.propose({ ...context, count: byName.size })) {
      let { name } = feature;
      while (byName.has(name) || (name !== feature.tag && tags.has(name))) name += ' (derived)';
      byName.set(name, { ...feature, name });
    }
  }
  return [...byName.values()];
}
