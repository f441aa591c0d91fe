import { describeValue } from '@hm/core';
import { isTimeName } from '../cells/names.js';
import type { Heading } from '../column/evidence.js';
import type { Notes } from '../notes.js';
import type { Header } from './block.js';
import { filledCount } from './sample.js';
import { bareUnit } from './units.js';

/** A distinct name for each of `width` columns. The row above names those that are blank or repeated. */
function namesOf({ cells, groups }: Pick<Header, 'cells' | 'groups'>, width: number): string[] {
  const uses = new Map<string, number>();
  for (const cell of cells) uses.set(cell, (uses.get(cell) ?? 0) + 1);
  const hasGroups = filledCount(groups) > 1;
  const taken = new Set<string>();
  const copies = new Map<string, number>();
  let group = '';
  return Array.from({ length: width }, (_, j) => {
    const [cell, above] = [cells.at(j) ?? '', hasGroups ? (groups.at(j) ?? '') : ''];
    group = above || group;
    const isRepeated = cell !== '' && uses.get(cell) !== 1;
    const wanted = (isRepeated ? `${group} ${cell}`.trim() : cell || above) || `Column ${j + 1}`;
    let name = wanted;
    let copy = copies.get(wanted) ?? 1;
    while (taken.has(name) || (name !== cell && uses.has(name))) name = `${wanted} (${++copy})`;
    copies.set(wanted, copy);
    taken.add(name);
    return name;
  });
}

/** The header with its names from another of its rows, if that is where a schema's names are. */
export function asKnown(header: Header, width: number, known: readonly string[]): Header {
  const matches = (some: Header): number => {
    const names = new Set(namesOf(some, some.cells.length || width));
    return known.filter((name) => names.has(name)).length;
  };
  let [best, most] = [header, Math.max(known.length / 2, known.length && matches(header))];
  for (const [i, cells] of most < known.length ? header.rows.entries() : []) {
    const other = { ...header, cells, groups: header.rows[i - 1] ?? [] };
    if (matches(other) > most) [best, most] = [other, matches(other)];
  }
  return best;
}

export function headingsOf(header: Header, width: number, notes: Notes): Heading[] {
  return namesOf(header, width).map((name, j) => {
    const cell = header.cells.at(j) ?? '';
    if (name !== cell && cell !== '' && !isTimeName(cell)) {
      notes.add(
        'interpreted',
        `the name ${describeValue(cell)} is repeated; column ${j + 1} is ${describeValue(name)}.`,
      );
    }
    return {
      name,
      isUnnamed: cell === '',
      unit: bareUnit(header.units[j]),
      description: header.descriptions[j],
    };
  });
}
