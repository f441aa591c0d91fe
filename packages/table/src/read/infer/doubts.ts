import { describeValue } from '@hm/core';
import { nameKey, type Column } from '../../table/column.js';
import { isTimeName } from '../cells/names.js';
import { isUnit } from '../frame/units.js';
import { Notes, type ReadNote } from '../notes.js';

/** Text with more levels than this is not searched for spellings. */
const MAX_LEVELS = 100;

/** What is left of a level without its case, its stray spaces and a final period. */
export const spellingKey = (level: string): string => nameKey(level).replace(/\.$/, '');

/** Points out text that was probably meant as something else: a time, or another level of its column. */
export function doubtsAbout({ name, type, levels = [] }: Column, file: string): ReadNote[] {
  const notes = new Notes(file, name);
  const first = levels.at(0) ?? '';
  if (/\d:\d\d/.test(first) ? /^\d/.test(first) : isTimeName(name) && /\d/.test(first)) {
    notes.add(
      'doubtful',
      `${describeValue(first)} is not a date in any known form, so the column is text.`,
    );
  }
  const units = levels
    .slice(0, MAX_LEVELS)
    .map((level) => /^[-+]?\d[\d.,]* ?(\D.*)$/.exec(level)?.[1] ?? '');
  if (
    type === 'text'
      ? units.filter(isUnit).length * 2 > units.length
      : units.length > 1 && units.every(isUnit)
  ) {
    const found = [...new Set(units.filter(isUnit))].slice(0, 3).map(describeValue).join(', ');
    notes.add(
      'doubtful',
      `its numbers are followed by units (${found}), so the column is text. Export them as plain numbers in one unit.`,
    );
  }
  const firstSpellings = new Map<string, string>();
  for (const level of type === 'category' || levels.length <= MAX_LEVELS ? levels : []) {
    const earlier = firstSpellings.get(spellingKey(level));
    if (earlier === undefined) firstSpellings.set(spellingKey(level), level);
    else
      notes.add(
        'doubtful',
        `${describeValue(level)} and ${describeValue(earlier)} differ only in spelling; kept as two values.`,
      );
  }
  return notes.list();
}
