import { describeValue } from '@hm/core';
import { isTimeName } from '../cells/names.js';
import type { Heading } from '../column/evidence.js';
import type { Notes } from '../notes.js';
import type { Header } from './header.js';
import { isBlank } from './sample.js';

/** A distinct name for each of `width` columns. The row above names those that are blank or repeated. */
export function headingsOf(
  { cells, groups, units }: Omit<Header, 'start'>,
  width: number,
  notes: Notes,
): Heading[] {
  const uses = new Map<string, number>();
  for (const cell of cells) uses.set(cell, (uses.get(cell) ?? 0) + 1);
  const hasGroups = groups.filter((group) => !isBlank(group)).length > 1;
  const taken = new Set<string>();
  let group = '';
  return Array.from({ length: width }, (_, j) => {
    const [cell, above] = [cells.at(j) ?? '', hasGroups ? (groups.at(j) ?? '') : ''];
    group = above || group;
    const isRepeated = cell !== '' && uses.get(cell) !== 1;
    const wanted = (isRepeated ? `${group} ${cell}`.trim() : cell || above) || `Column ${j + 1}`;
    let name = wanted;
    for (let copy = 2; taken.has(name) || (name !== cell && uses.has(name)); copy++)
      name = `${wanted} (${copy})`;
    taken.add(name);
    if (name !== cell && isRepeated && !isTimeName(cell)) {
      notes.add(
        'interpreted',
        `the name ${describeValue(cell)} is repeated; column ${j + 1} is ${describeValue(name)}.`,
      );
    }
    const unit = units
      .at(j)
      ?.replace(/^[[(](.*)[\])]$/, '$1')
      .replace(/^[-–]$/, '');
    return { name, isUnnamed: cell === '', ...(unit && { unit }) };
  });
}
