/** Rows sorted into groups, numbered from 0 in the order in which they first appear. */
export interface Groups {
  /** Each row's group. */
  readonly ids: Int32Array;
  readonly count: number;
}

/**
 * Splits each group by `values`. A row that differs from its group's first goes through an
 * open-addressed table, which holds each further group's first row.
 */
function refine({ ids: before, count: groups }: Groups, values: ArrayLike<number>): Groups {
  const ids = new Int32Array(before.length);
  const firsts = new Int32Array(groups);
  const number = new Float64Array(1);
  const words = new Int32Array(number.buffer);
  const shift = Math.clz32(before.length - groups + 1) - 1;
  const slots = new Int32Array(2 ** (32 - shift));
  const mask = slots.length - 1;
  let count = 0;
  for (let row = 0, opened = 0; row < ids.length; row++) {
    const value = values[row];
    if (before[row] === opened) {
      firsts[opened++] = row;
      ids[row] = count++;
      continue;
    }
    if (sameCell(values[firsts[before[row]]], value)) {
      ids[row] = ids[firsts[before[row]]];
      continue;
    }
    // Equal values must have equal bits: −0 becomes 0, and every NaN one number.
    number[0] = Number.isNaN(value) ? Infinity : value + 0;
    const mixed = Math.imul(words[1] ^ (words[1] >>> 15), 0x85ebca6b) ^ words[0];
    const hash = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) + before[row];
    for (let slot = Math.imul(hash, 0x9e3779b1) >>> shift; ; slot = (slot + 1) & mask) {
      const first = slots[slot] - 1;
      if (first < 0) {
        slots[slot] = row + 1;
        ids[row] = count++;
        break;
      }
      if (before[first] === before[row] && sameCell(values[first], value)) {
        ids[row] = ids[first];
        break;
      }
    }
  }
  return { ids, count };
}

/** Whether two cells are equal, or both missing. */
export const sameCell = (a: number, b: number): boolean =>
  a === b || (Number.isNaN(a) && Number.isNaN(b));

/** Groups the rows that agree in every column. Missing cells agree with each other. */
export function groupRows(columns: Iterable<ArrayLike<number>>, rows: number): Groups {
  let groups: Groups = { ids: new Int32Array(rows), count: Math.min(rows, 1) };
  for (const values of columns) {
    if (groups.count === rows) break;
    groups = refine(groups, values);
  }
  return groups;
}
