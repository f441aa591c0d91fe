import { noSuchColumn } from '@hm/core';

/** What MARS takes beside plain numbers. */
export const INPUT_RULES = { missing: true, categories: true } as const;

/** The position of an input that the option called `owner` names. */
export function positionOf(name: string, names: readonly string[], owner: string): number {
  const position = names.indexOf(name);
  if (position >= 0) return position;
  throw noSuchColumn(owner, name, names);
}
