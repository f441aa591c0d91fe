import { describeValue } from '@hm/core';
import { nameKey, type Column } from '../../table/column.js';
import { Notes, type ReadNote } from '../notes.js';

/** What is left of a level without its case, its stray spaces and a final period. */
export const spellingKey = (level: string): string => nameKey(level).replace(/\.$/, '');

/** Points out levels such as `North` and `north.`, which a model would take for two things. */
export function spellingNotes({ name, type, levels }: Column, file: string): ReadNote[] {
  if (!levels || (type !== 'category' && levels.length > 100)) return [];
  const notes = new Notes(file, name);
  const firstSpellings = new Map<string, string>();
  for (const level of levels) {
    const key = spellingKey(level);
    const first = firstSpellings.get(key);
    if (first === undefined) firstSpellings.set(key, level);
    else
      notes.add(
        'doubtful',
        `${describeValue(level)} and ${describeValue(first)} differ only in spelling; kept as two values.`,
      );
  }
  return notes.list();
}
