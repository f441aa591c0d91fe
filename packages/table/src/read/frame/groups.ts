import { isTimeName } from '../cells/names.js';
import type { Look } from './sample.js';
import { areSurelyUnits } from './units.js';

/** The group over each of the lowest row's names: a merged cell fills only its first column. */
function spread(groups: readonly string[], names: readonly string[]): string[] {
  let group = '';
  return names.map((name, j) => (group = name === '' ? '' : groups[j] || group));
}

/** Whether some group stands over several names. */
const spans = (groups: readonly string[], names: readonly string[]): boolean =>
  !areSurelyUnits(groups) &&
  spread(groups, names).some((group, j, all) => group !== '' && group === all[j - 1]);

/**
 * Names that take several rows, from `from` to `to`, one of them the row `at`. Groups stand over
 * the lowest row, and neither is a header by itself: some columns are named only above, or many alike.
 */
export function joinGroups(
  rows: readonly string[][],
  at: number,
  form: readonly Look[],
): { cells: string[]; from: number; to: number } | undefined {
  for (let to = rows.length - 1; to >= at; to--) {
    const names = Array.from(
      rows[at].length > rows[to].length ? rows[at] : rows[to],
      (_, j) => rows[to][j] ?? '',
    );
    let from = to;
    while (from > 0 && spans(rows[from - 1], names)) from--;
    const above = rows.slice(from, to);
    const alone = names.map((name, j) =>
      name
        ? ''
        : above
            .map((texts) => texts[j] ?? '')
            .filter(Boolean)
            .join(' '),
    );
    const groups = above.map((texts) => spread(texts, names));
    // "Plant, BF3" above a header whose first cell is blank is no group.
    const isGrouped =
      alone.some(isTimeName) || groups.some((row) => new Set(row.filter(Boolean)).size > 1);
    const shared = groups.at(-1)?.filter((group, j, row) => group && group === row[j - 1]) ?? [];
    const isPart =
      alone.some((name, j) => name && form[j] !== 'blank') ||
      (at < to && 3 * shared.length >= names.length);
    if (from > at || areSurelyUnits(names) || !isGrouped || !isPart) continue;
    const cells = names.map((name, j) => {
      const parts = groups.map((row) => row[j]).filter(Boolean);
      // A tag's code over one column is its whole name, and the words below describe it.
      const isOwn = groups.every((row) => row[j] !== row[j - 1] && row[j] !== row[j + 1]);
      if (isOwn && (form[j] === 'time' || /\d/.test(parts.join())))
        return parts.join(' ') || alone[j] || name;
      return alone[j] || [...new Set([...parts, name])].join(' ');
    });
    return { cells, from, to };
  }
  return undefined;
}
