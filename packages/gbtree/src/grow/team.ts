/**
 * The threads that grow one tree. Each runs the same code in step, on its own rows and lanes, and
 * all reach the same decisions because they decide on what they have exchanged.
 */
export interface Team {
  readonly rank: number;
  readonly size: number;
  /** Waits for every thread, and returns what each gave, by rank. It is valid until the next call. */
  exchange(values: Float64Array): readonly Float64Array[];
}

export const SOLO: Team = { rank: 0, size: 1, exchange: (values) => [values] };

const NOTHING = /* @__PURE__ */ new Float64Array(0);

/** After this, each thread sees what the others wrote to shared memory before it. */
export function waitForAll(team: Team): void {
  team.exchange(NOTHING);
}

/** Rows are dealt to the threads in turn, in runs of blocks. A block has 2 to this power. */
export const BLOCK_BITS = 10;

export function blockCount(rows: number): number {
  return Math.ceil(rows / (1 << BLOCK_BITS));
}

/** Calls `visit` for each of this thread's blocks of rows. */
export function forOwnBlocks(
  team: Team,
  rows: number,
  visit: (from: number, to: number, block: number) => void,
): void {
  const blocks = blockCount(rows);
  // Long runs stream from memory faster; a dozen for each thread still share sorted rows evenly.
  const run = Math.ceil(blocks / (12 * team.size));
  for (let first = team.rank * run; first < blocks; first += team.size * run) {
    for (let block = first; block < Math.min(blocks, first + run); block++) {
      visit(block << BLOCK_BITS, Math.min(rows, (block + 1) << BLOCK_BITS), block);
    }
  }
}

/** Replaces `values[from..to)` by their sums over the threads. */
export function sumAcross(team: Team, values: Float64Array, from = 0, to = values.length): void {
  if (team.size === 1) return;
  team.exchange(values).forEach((part, rank) => {
    if (rank !== team.rank) for (let i = from; i < to; i++) values[i] += part[i];
  });
}

/**
 * The totals of the even and of the odd entries of `partials`, in which each thread has filled in
 * a pair for each of its blocks. Adding block by block makes them the same for any team.
 */
export function totalOfBlocks(team: Team, partials: Float64Array): [number, number] {
  sumAcross(team, partials);
  let [first, second] = [0, 0];
  for (let i = 0; i < partials.length; i += 2) {
    first += partials[i];
    second += partials[i + 1];
  }
  partials.fill(0);
  return [first, second];
}
