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

/** Calls `visit` for each of this thread's runs of rows. */
export function forOwnRuns(
  team: Team,
  rows: number,
  visit: (from: number, to: number) => void,
): void {
  // Long runs stream from memory faster; a dozen for each thread still share sorted rows evenly.
  const run = Math.ceil(blockCount(rows) / (12 * team.size)) << BLOCK_BITS;
  for (let from = team.rank * run; from < rows; from += team.size * run) {
    visit(from, Math.min(rows, from + run));
  }
}

/** Calls `visit` for each of this thread's blocks of rows. */
export function forOwnBlocks(
  team: Team,
  rows: number,
  visit: (from: number, to: number, block: number) => void,
): void {
  forOwnRuns(team, rows, (first, end) => {
    for (let from = first; from < end; from += 1 << BLOCK_BITS) {
      visit(from, Math.min(end, from + (1 << BLOCK_BITS)), from >> BLOCK_BITS);
    }
  });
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
