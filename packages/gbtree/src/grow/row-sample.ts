import { scramble } from '../scramble.js';
import type { RowList } from './rows.js';
import { forOwnBlocks, type Team } from './team.js';

/** Which rows a tree learns from: a `share` of those with weight, chosen by `salt`. */
export interface RowDraw {
  readonly share: number;
  readonly salt: number;
  readonly weights: Float64Array | undefined;
}

/** A bit for each of up to 32 rows, set where the row is drawn. */
function drawBits(from: number, count: number, { share, salt, weights }: RowDraw): number {
  const limit = Math.min(2 ** 31 - 1, share * 2 ** 31) | 0;
  let bits = 0;
  for (let i = 0; i < count; i++) {
    const draw = scramble((Math.imul(from + i, 0x61c88647) + salt) | 0);
    bits |= (+(draw <= limit) & (weights ? +(weights[from + i] > 0) : 1)) << i;
  }
  return bits;
}

/** Appends the rows whose bits are set, counting from row `first`. */
function append(list: RowList, first: number, bits: number): void {
  const { drawn } = list;
  let { length } = list;
  for (; bits !== 0; bits &= bits - 1) drawn[length++] = first + 31 - Math.clz32(bits & -bits);
  list.length = length;
}

/** Deals this thread's rows to two lists: those that are drawn, and the others. */
export function drawRows(
  team: Team,
  rows: number,
  draw: RowDraw,
  sampled: RowList,
  others: RowList,
): void {
  sampled.length = others.length = 0;
  forOwnBlocks(team, rows, (from, to) => {
    if (draw.share === 1 && !draw.weights) {
      const { drawn, length } = sampled;
      for (let i = 0; i < to - from; i++) drawn[length + i] = from + i;
      sampled.length += to - from;
      return;
    }
    for (let first = from; first < to; first += 32) {
      const count = Math.min(32, to - first);
      const bits = drawBits(first, count, draw);
      append(sampled, first, bits);
      append(others, first, ~bits & (-1 >>> (32 - count)));
    }
  });
}
