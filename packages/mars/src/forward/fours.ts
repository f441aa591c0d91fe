/*
 * Products of a vector with many columns, four at a time, so that each of its values is loaded once
 * for four. The four lie in one array: the engine looks up each array anew in every turn of a loop.
 */

/** One to four columns, by their positions in a table that holds columns one after another. */
export interface Four {
  readonly table: Float64Array;
  readonly rows: number;
  readonly positions: number[];
}

/** Some of a table's columns, in fours. */
export function inFours(table: Float64Array, rows: number, positions: readonly number[]): Four[] {
  const fours: Four[] = [];
  for (let j = 0; j < positions.length; j += 4) {
    fours.push({ table, rows, positions: positions.slice(j, j + 4) });
  }
  return fours;
}

/** Where a four's k-th column starts. The first stands in for any that it lacks. */
const startOf = ({ rows, positions }: Four, k: number): number =>
  Math.imul(rows, positions[k < positions.length ? k : 0]);

/** The loops over the vector v. `support` is scratch. */
export function foursOver(v: Float64Array, support: Int32Array) {
  // prettier-ignore
  function projectOnFour(count: number, four: Four, parts: Float64Array, at: number): void {
    const q = four.table, a = startOf(four, 0), b = startOf(four, 1), c = startOf(four, 2), d = startOf(four, 3);
    let p0 = 0, p1 = 0, p2 = 0, p3 = 0;
    for (let k = 0; k < count; k += 2) {
      const isLast = k + 1 === count;
      const i = support[k], j = isLast ? i : support[k + 1], vi = v[i], vj = isLast ? 0 : v[j];
      p0 += vi * q[(a + i) | 0] + vj * q[(a + j) | 0];
      p1 += vi * q[(b + i) | 0] + vj * q[(b + j) | 0];
      p2 += vi * q[(c + i) | 0] + vj * q[(c + j) | 0];
      p3 += vi * q[(d + i) | 0] + vj * q[(d + j) | 0];
    }
    parts[at] = p0; parts[at + 1] = p1; parts[at + 2] = p2; parts[at + 3] = p3;
  }

  /** Takes two rows a turn, one from each end. With an odd count, both take the middle row and write the same. */
  // prettier-ignore
  function subtractFour(four: Four, parts: Float64Array, at: number): void {
    const q = four.table, a = startOf(four, 0), b = startOf(four, 1), c = startOf(four, 2), d = startOf(four, 3);
    const p0 = parts[at], p1 = parts[at + 1], p2 = parts[at + 2], p3 = parts[at + 3];
    for (let i = 0, j = four.rows - 1; i <= j; i++, j--) {
      const vi = v[i] - (p0 * q[(a + i) | 0] + p1 * q[(b + i) | 0] + (p2 * q[(c + i) | 0] + p3 * q[(d + i) | 0]));
      const vj = v[j] - (p0 * q[(a + j) | 0] + p1 * q[(b + j) | 0] + (p2 * q[(c + j) | 0] + p3 * q[(d + j) | 0]));
      v[i] = vi; v[j] = vj;
    }
  }

  /** {@link subtractFour} where only the first two have parts. */
  // prettier-ignore
  function subtractTwo(four: Four, parts: Float64Array, at: number): void {
    const q = four.table, a = startOf(four, 0), b = startOf(four, 1), p0 = parts[at], p1 = parts[at + 1];
    for (let i = 0, j = four.rows - 1; i <= j; i++, j--) {
      const vi = v[i] - (p0 * q[(a + i) | 0] + p1 * q[(b + i) | 0]);
      const vj = v[j] - (p0 * q[(a + j) | 0] + p1 * q[(b + j) | 0]);
      v[i] = vi; v[j] = vj;
    }
  }

  /** Writes v's product with each column to `parts`, reading only `rows`, where v is not 0. */
  function project(rows: Int32Array, fours: readonly Four[], parts: Float64Array): void {
    support.set(rows);
    for (let b = 0; b < fours.length; b++) projectOnFour(rows.length, fours[b], parts, 4 * b);
  }

  /** Takes `parts` of the columns from v. Parts past the last column are set to 0. */
  function subtract(fours: readonly Four[], parts: Float64Array): void {
    for (let b = 0; b < fours.length; b++) {
      const count = fours[b].positions.length;
      if (count < 4) parts.fill(0, 4 * b + count);
      if (count > 2) subtractFour(fours[b], parts, 4 * b);
      else subtractTwo(fours[b], parts, 4 * b);
    }
  }

  return { project, subtract };
}
