import type { Random } from '@hm/core';

/** Shuffles in place, by Fisher and Yates's method. */
export function shuffle<List extends number[] | Int32Array>(items: List, random: Random): List {
  for (let i = items.length - 1; i > 0; i--) {
    const j = random.below(i + 1);
    const item = items[i];
    items[i] = items[j];
    items[j] = item;
  }
  return items;
}
