import { describeValue, HmError, suggestName } from '@hm/core';

/** What MARS takes beside plain numbers. */
export const INPUT_RULES = { missing: true, categories: true } as const;

/** The position of an input that the option called `owner` names. */
export function positionOf(name: string, names: readonly string[], owner: string): number {
  const position = names.indexOf(name);
  if (position >= 0) return position;
  throw new HmError(
    'missing-column',
    `${owner} names ${describeValue(name)}, but there is no such column. ${suggestName(name, names)}`,
  );
}
