import type { Scorer } from './points.js';

/** The scores of `row` with each of the `candidates` in turn taken as missing. */
function scoresWithout(
  row: Float64Array,
  candidates: readonly number[],
  score: Scorer,
): Float64Array {
  const columns = Array.from(row, (value) => new Float64Array(candidates.length).fill(value));
  candidates.forEach((j, trial) => (columns[j][trial] = NaN));
  return score({ rows: candidates.length, columns });
}

/** After this many columns, several are taken in a round, since each round scores all that are left. */
const ONE_BY_ONE = 8;

/** How many of the falling `gains` are near the first, and together explain under 80% of `excess`. */
function clearlyGuilty(gains: readonly number[], excess: number): number {
  let count = 1;
  for (let sum = gains[0]; count < gains.length - 1 && gains[count] > gains[0] / 4; count++) {
    if ((sum += gains[count]) > 0.8 * excess) break;
  }
  return count;
}

/**
 * The columns that make a standardised row strange, the worst first: each is the one whose absence
 * lowers the score most, until the row is `usual`. Where another would have done nearly as well, as
 * when two columns contradict each other, it is named too.
 */
export function blameColumns(
  row: Float64Array,
  rowScore: number,
  usual: number,
  score: Scorer,
): number[] {
  const rest = row.slice();
  const blamed: number[] = [];
  let candidates = [...row.keys()].filter((j) => !Number.isNaN(row[j]));
  for (let current = rowScore; current > usual && candidates.length > 0;) {
    if (candidates.length === 1) return [...blamed, ...candidates];
    const scores = scoresWithout(rest, candidates, score);
    const order = [...scores.keys()].sort((a, b) => scores[a] - scores[b]);
    const best = scores[order[0]];
    if (best <= usual) {
      const asGood = Math.min(usual, best + 0.1 * (current - best));
      return [...blamed, ...order.filter((k) => scores[k] <= asGood).map((k) => candidates[k])];
    }
    // What is left is only a little unusual, and no one column accounts for much of it.
    if (blamed.length > 0 && current - best < (0.25 * (current - usual)) / candidates.length) break;
    const gains = order.map((k) => current - scores[k]);
    const count = blamed.length < ONE_BY_ONE ? 1 : clearlyGuilty(gains, current - usual);
    const worst = order.slice(0, count).map((k) => candidates[k]);
    blamed.push(...worst);
    for (const j of worst) rest[j] = NaN;
    candidates = candidates.filter((j) => !Number.isNaN(rest[j]));
    current = count === 1 ? best : scoresWithout(rest, [worst[0]], score)[0];
  }
  return blamed;
}
