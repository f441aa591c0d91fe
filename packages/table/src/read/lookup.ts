import { nameKey } from '../table/column.js';

/** Finds what belongs to a column of a file whose columns are `siblings`. */
export type Lookup<T> = (name: string, siblings?: Pick<ReadonlySet<string>, 'has'>) => T;

/**
 * Matches names exactly, or else without regard to case and stray spaces. An entry that a sibling
 * matches exactly is taken, so `Co` (cobalt) never gets what is meant for `CO` beside it.
 */
export function lookup<T>(entries: readonly (readonly [string, T])[]): Lookup<T | undefined> {
  const exact = new Map(entries);
  let spellings: Map<string, string> | undefined;
  return (name, siblings) => {
    if (exact.has(name) || exact.size === 0) return exact.get(name);
    spellings ??= new Map(entries.map(([known]) => [nameKey(known), known]));
    const spelling = spellings.get(nameKey(name));
    return spelling === undefined || siblings?.has(spelling) ? undefined : exact.get(spelling);
  };
}

/** The same for things that carry their name. */
export function lookupByName<T extends { name: string }>(
  items: readonly T[],
): Lookup<T | undefined> {
  return lookup(items.map((item) => [item.name, item]));
}
