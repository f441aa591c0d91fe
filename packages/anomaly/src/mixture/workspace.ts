import { distancesOver } from './distances.js';
import { createExpOfMinus } from './exponential.js';
import { Block } from './block.js';
import { momentsOver } from './moments.js';
import { MAX_COLUMNS, MAX_COMPONENTS } from './options.js';

function createWorkspace() {
  const block = new Float64Array(MAX_COLUMNS * Block.Rows);
  /** Component after component, the block's squared distances, and then its responsibilities. */
  const shares = new Float64Array(MAX_COMPONENTS * Block.Rows);
  /** Each row's density is `total × exp(largest)`. */
  const largest = new Float64Array(Block.Rows);
  const totals = new Float64Array(Block.Rows);
  const kept = new Int32Array(Block.Rows);
  const expOfMinus = createExpOfMinus();

  /** Turns a component's squared distances into logs of its weighted density, and notes the largest. */
  function takeLogs(count: number, from: number, peak: number): void {
    for (let i = 0, at = from; i < count; i++, at = (at + 1) | 0) {
      const distance = shares[at];
      const logShare = distance < 1e300 ? peak - 0.5 * distance : -1e300;
      const before = largest[i];
      const isLarger = +(logShare > before);
      shares[at] = logShare;
      // Without a branch: which component is likeliest cannot be predicted.
      largest[i] = isLarger * logShare + (1 - isLarger) * before;
    }
  }

  /** Turns a component's logs into its part of each row's total. */
  function exponentiate(count: number, from: number): void {
    for (let i = 0, at = from; i < count; i++, at = (at + 1) | 0) {
      totals[i] += shares[at] = expOfMinus(largest[i] - shares[at]);
    }
  }

  /** Turns squared distances into each component's part of the density. Returns the block's log likelihood. */
  function share(count: number, peaks: Float64Array): number {
    largest.fill(-1e300);
    for (let k = 0; k < peaks.length; k++) takeLogs(count, k * Block.Rows, peaks[k]);
    totals.fill(0);
    for (let k = 0; k < peaks.length; k++) exponentiate(count, k * Block.Rows);
    // A total is at most the number of components, so a block's product cannot overflow.
    let sum = 0;
    let product = 1;
    for (let i = 0; i < count; i++) {
      sum += largest[i];
      product *= totals[i];
    }
    return sum + Math.log(product);
  }

  /** Turns a component's parts into responsibilities, and returns their sum. */
  function normalise(count: number, from: number): number {
    let weight = 0;
    for (let i = 0, at = from; i < count; i++, at = (at + 1) | 0) weight += shares[at] /= totals[i];
    return weight;
  }

  /** Drops a component's responsibilities of 0, and returns those of `rows` that are left. */
  function keepWeighty(rows: Int32Array, from: number): Int32Array {
    let count = 0;
    for (let i = 0; i < rows.length; i++) {
      if (shares[from + i] === 0) continue;
      shares[from + count] = shares[from + i];
      kept[count++] = rows[i];
    }
    return kept.subarray(0, count);
  }

  return {
    block,
    shares,
    largest,
    totals,
    share,
    normalise,
    keepWeighty,
    ...distancesOver(block, shares),
    ...momentsOver(block, shares),
  };
}

/**
 * The buffers for one block of rows, and the inner loops as closures over them. The engine compiles
 * the buffers of a closure that was made only once into its code, so all mixtures share these 500 kB.
 * Nothing in them outlasts a pass.
 */
export type Workspace = ReturnType<typeof createWorkspace>;

let shared: Workspace | undefined;

export function sharedWorkspace(): Workspace {
  return (shared ??= createWorkspace());
}
