/* Products of a vector with many columns, four at a time, so that each of its values is loaded once for four. */

export type Four = readonly [Float64Array, Float64Array, Float64Array, Float64Array];

function projectOnFour(
  v: Float64Array,
  rows: Int32Array,
  four: Four,
  parts: Float64Array,
  at: number,
): void {
  const [q0, q1, q2, q3] = four;
  let p0 = 0;
  let p1 = 0;
  let p2 = 0;
  let p3 = 0;
  for (let k = 0; k < rows.length; k++) {
    const i = rows[k];
    const value = v[i];
    p0 += value * q0[i];
    p1 += value * q1[i];
    p2 += value * q2[i];
    p3 += value * q3[i];
  }
  parts[at] = p0;
  parts[at + 1] = p1;
  parts[at + 2] = p2;
  parts[at + 3] = p3;
}

/** The columns in fours. The last four repeats a column to be full. */
export function inFours(columns: readonly Float64Array[]): Four[] {
  const blocks: Four[] = [];
  for (let j = 0; j < columns.length; j += 4) {
    const at = (k: number): Float64Array => columns[Math.min(j + k, columns.length - 1)];
    blocks.push([at(0), at(1), at(2), at(3)]);
  }
  return blocks;
}

function subtractFour(v: Float64Array, four: Four, parts: Float64Array, at: number): void {
  const [q0, q1, q2, q3] = four;
  const p0 = parts[at];
  const p1 = parts[at + 1];
  const p2 = parts[at + 2];
  const p3 = parts[at + 3];
  for (let i = 0; i < v.length; i++) v[i] -= p0 * q0[i] + p1 * q1[i] + (p2 * q2[i] + p3 * q3[i]);
}

/** {@link subtractFour} where only the first two have parts. */
function subtractTwo(v: Float64Array, four: Four, parts: Float64Array, at: number): void {
  const [q0, q1] = four;
  const p0 = parts[at];
  const p1 = parts[at + 1];
  for (let i = 0; i < v.length; i++) v[i] -= p0 * q0[i] + p1 * q1[i];
}

/** Writes v's product with each column to `parts`, reading only `rows`, where v is not 0. */
export function project(
  v: Float64Array,
  rows: Int32Array,
  blocks: readonly Four[],
  parts: Float64Array,
): void {
  for (let b = 0; b < blocks.length; b++) projectOnFour(v, rows, blocks[b], parts, 4 * b);
}

/** Takes `parts` of the first `count` columns from v. Parts past those are set to 0. */
export function subtract(
  v: Float64Array,
  blocks: readonly Four[],
  parts: Float64Array,
  count: number,
): void {
  parts.fill(0, count);
  for (let j = 0; j < count; j += 4) {
    if (count - j > 2) subtractFour(v, blocks[j / 4], parts, j);
    else subtractTwo(v, blocks[j / 4], parts, j);
  }
}
