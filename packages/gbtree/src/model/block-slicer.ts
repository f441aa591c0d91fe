import { firstFrom, type NumericColumn } from '@hm/core';
import { once } from '../once.js';
import { MAX_SUMS, slotValue, type FlatTrees } from './flat.js';

/** The rows of a block. A set of them is four words, with a bit for each row. */
export const SLICED_ROWS = 128;

/** A leaf's number is a byte, with a bit for each level. */
const MAX_DEPTH = 8;
const MAX_TREES = 1024;
const MAX_SPLITS = MAX_TREES << MAX_DEPTH;

/** Nanoseconds for each row, from a profile of 300 trees of depth 6 on 50 features. */
const COST = { walkedLevel: 1.4, tree: 2, split: 0.04, slot: 12 };

/** In that profile, loading a split took as long as applying it to this many rows. */
const LOAD_ROWS = 4500;

const evenAbove = (depth: number): number => depth + (depth & 1);

/** Whether the slicer can take these trees, and would be quicker than the walker. */
export function suitsSlicer(flat: FlatTrees, outputs: number, rows: number): boolean {
  const { sources, codedSlots, depths, slots } = flat;
  if (codedSlots.size > 0 || outputs * SLICED_ROWS > MAX_SUMS) return false;
  if (depths.some((depth) => depth > MAX_DEPTH)) return false;
  const splits = (slots.length - depths.length) / 2;
  const sliced =
    COST.tree * depths.length +
    COST.split * splits * (1 + LOAD_ROWS / rows) +
    COST.slot * sources.length * Math.ceil(depths.length / MAX_TREES);
  return sliced < COST.walkedLevel * depths.reduce((sum, depth) => sum + depth, 0);
}

/**
 * Takes all rows of a block down a tree at once, as sets. Each threshold has the set of the rows below
 * it, so a split is one AND for 32 rows. The rows that turn left at a level give one bit of their leaves' numbers.
 */
export const blockSlicer = /* @__PURE__ */ once(() => {
  /** Each slot's thresholds, rising, one slot after another. Cut 0 is that of a leaf: no row is below it. */
  const cuts = new Float64Array(MAX_SPLITS);
  let cutStarts = [1];
  /**
   * A fork is a split at an even level with its two children: its place, its cut and theirs, each
   * times 4. The root has place 1, and the children of place p have 2p + 1 on the left and 2p on the right.
   */
  const forks = new Int32Array(2 * MAX_SPLITS);
  /** By tree and even level. */
  const forkEnds = new Int32Array(MAX_TREES * MAX_DEPTH);
  const places = new Int32Array(2 << MAX_DEPTH);
  /** By tree and leaf number. */
  const values = new Float64Array(MAX_TREES << MAX_DEPTH);
  /** One slot of the block, and the cut that each row's search has come to. */
  const inputs = new Float64Array(SLICED_ROWS);
  const found = new Int32Array(SLICED_ROWS);
  /** The block's margins, a column for each output. */
  const sums = new Float64Array(MAX_SUMS);
  /** Sets of rows: those below each cut, and those that reach each place. */
  const below = new Int32Array(4 * MAX_SPLITS);
  const reaching = new Int32Array(4 << MAX_DEPTH).fill(-1);
  /** For each word of rows, eight words: the bits of their leaves' numbers. */
  const turns = new Int32Array(32);

  /** For the nested loops to take as local constants: see {@link once}. */
  const held = { cuts, forks, inputs, found, below, reaching, turns };

  function loadCuts({ sources, slots, thresholds, values }: FlatTrees, from: number, to: number) {
    const bySlot = sources.map(() => new Set<number>());
    for (let node = from; node < to; node++) {
      if (Number.isNaN(values[node])) bySlot[slots[node]].add(thresholds[node]);
    }
    cutStarts = [1];
    bySlot.forEach((own, slot) => {
      cuts.set(new Float64Array([...own]).sort(), cutStarts[slot]);
      cutStarts.push(cutStarts[slot] + own.size);
    });
  }

  function cutOf({ slots, thresholds, values }: FlatTrees, node: number): number {
    if (!Number.isNaN(values[node])) return 0;
    return firstFrom(cuts, thresholds[node], cutStarts[slots[node]], cutStarts[slots[node] + 1]);
  }

  /** Loads as many of the trees `first..end` as fit, and returns the next. */
  function loadTrees(flat: FlatTrees, first: number, end: number): number {
    const { starts, depths, rights } = flat;
    const trees = Math.min(end - first, MAX_TREES);
    loadCuts(flat, starts[first], starts[first + trees]);
    for (let tree = 0, count = 0; tree < trees; tree++) {
      const root = starts[first + tree];
      const depth = evenAbove(depths[first + tree]);
      places[0] = 1;
      for (let node = root; node < starts[first + tree + 1]; node++) {
        const place = places[node - root];
        const level = 31 - Math.clz32(place);
        if (!Number.isNaN(flat.values[node])) {
          const leaf = (place << (depth - level)) - (1 << depth);
          values[(tree << MAX_DEPTH) + leaf] = flat.values[node];
          continue;
        }
        const right = rights[node];
        places[right - 1] = 2 * place + 1;
        places[right] = 2 * place;
        if (level & 1) continue;
        forks[count++] = 4 * place;
        forks[count++] = 4 * cutOf(flat, node);
        forks[count++] = 4 * cutOf(flat, root + right - 1);
        forks[count++] = 4 * cutOf(flat, root + right);
        forkEnds[tree * MAX_DEPTH + level] = count;
      }
    }
    return first + trees;
  }

  /** Puts each row in the set of the first of the cuts `from..to` that it is below. All rows halve their search in step. */
  function markRows(from: number, to: number): void {
    const { cuts, inputs, found, below } = held;
    found.fill(to);
    for (let span = (to - from + 1) | 0; span > 1; span = (span + 1) >> 1) {
      const half = span >> 1;
      for (let i = 0; i < 64; i++) {
        const a = (found[i] - half) | 0;
        const b = (found[i + 64] - half) | 0;
        found[i] = a + (half & (+(inputs[i] < cuts[a]) - 1));
        found[i + 64] = b + (half & (+(inputs[i + 64] < cuts[b]) - 1));
      }
    }
    for (let i = 0; i < SLICED_ROWS; i++) below[(found[i] << 2) | (i >> 5)] |= 1 << i;
  }

  /** A row that is below a cut is below all later ones. */
  // prettier-ignore
  function spreadRows(from: number, to: number): void {
    const { below } = held;
    let a = 0, b = 0, c = 0, d = 0;
    for (let at = from << 2; at < to << 2; at += 4) {
      below[at] = a |= below[at]; below[at | 1] = b |= below[at | 1];
      below[at | 2] = c |= below[at | 2]; below[at | 3] = d |= below[at | 3];
    }
  }

  /** Finds which of the rows `first..first + count` are below each cut. */
  function loadRows(
    { sources }: FlatTrees,
    table: readonly NumericColumn[],
    first: number,
    count: number,
  ): void {
    below.fill(0, 0, 4 * cutStarts[sources.length]);
    for (let slot = 0; slot < sources.length; slot++) {
      const source = sources[slot];
      const from = cutStarts[slot];
      const to = cutStarts[slot + 1];
      inputs.set(table[source >> 1].subarray(first, first + count));
      if (source & 1) for (let i = 0; i < count; i++) inputs[i] = slotValue(inputs[i], source);
      markRows(from, to);
      spreadRows(from, to);
      // Those below none have strayed into the next slot.
      for (let word = 0; word < 4; word++) below[4 * to + word] = 0;
    }
  }

  /** Parts a word of rows among four grandchildren, given those that turn left at the first level and at the second. */
  function handDown(at: number, rows: number, left: number, second: number): void {
    reaching[at] = rows & ~(left | second);
    reaching[at + 4] = second & ~left;
    reaching[at + 8] = left & ~second;
    reaching[at + 12] = left & second;
  }

  /** Applies the forks `from..to` of a level, whose turns give `bit` and the one above. None follow those of bit 0. */
  // prettier-ignore
  function fork(from: number, to: number, bit: number): void {
    const { forks, below, reaching, turns } = held;
    let firstA = 0, firstB = 0, firstC = 0, firstD = 0, secondA = 0, secondB = 0, secondC = 0, secondD = 0;
    for (let k = from; k < to; k += 4) {
      const at = forks[k] & 1023, cut = forks[k | 1], l = forks[k | 2], r = forks[k | 3];
      let rows = reaching[at], left = rows & below[cut], second = (left & below[l]) | ((rows ^ left) & below[r]);
      firstA |= left; secondA |= second;
      if (bit > 0) handDown(4 * at, rows, left, second);
      rows = reaching[at + 1]; left = rows & below[cut | 1]; second = (left & below[l | 1]) | ((rows ^ left) & below[r | 1]);
      firstB |= left; secondB |= second;
      if (bit > 0) handDown(4 * at + 1, rows, left, second);
      rows = reaching[at + 2]; left = rows & below[cut | 2]; second = (left & below[l | 2]) | ((rows ^ left) & below[r | 2]);
      firstC |= left; secondC |= second;
      if (bit > 0) handDown(4 * at + 2, rows, left, second);
      rows = reaching[at + 3]; left = rows & below[cut | 3]; second = (left & below[l | 3]) | ((rows ^ left) & below[r | 3]);
      firstD |= left; secondD |= second;
      if (bit > 0) handDown(4 * at + 3, rows, left, second);
    }
    turns[bit + 1] = firstA; turns[bit + 9] = firstB; turns[bit + 17] = firstC; turns[bit + 25] = firstD;
    turns[bit] = secondA; turns[bit + 8] = secondB; turns[bit + 16] = secondC; turns[bit + 24] = secondD;
  }

  /** Swaps the `mask` bits of one word of `turns` with those `gap` higher in the word `gap` before it. */
  function swapBits(word: number, gap: number, mask: number): void {
    const low = turns[word - gap];
    const high = turns[word];
    const change = ((low >>> gap) ^ high) & mask;
    turns[word - gap] = low ^ (change << gap);
    turns[word] = high ^ change;
  }

  /** Transposes squares of eight bits. Byte j of word k is then the leaf of row 8j + k. */
  // prettier-ignore
  function transposeTurns(): void {
    for (let k = 0; k < 32; k += 2) swapBits(k + 1, 1, 0x55555555);
    for (let k = 0; k < 32; k += 4) { swapBits(k + 2, 2, 0x33333333); swapBits(k + 3, 2, 0x33333333); }
    for (let k = 0; k < 16; k++) swapBits(4 + k + (k & 12), 4, 0x0f0f0f0f);
  }

  /** With `float32`, each sum is rounded as XGBoost does. */
  function addLeaf(at: number, leaf: number, float32: boolean): void {
    const sum = sums[at] + values[leaf];
    sums[at] = float32 ? Math.fround(sum) : sum;
  }

  function addLeaves(tree: number, at: number, float32: boolean): void {
    const base = (tree & (MAX_TREES - 1)) << MAX_DEPTH;
    for (let k = 0; k < 32; k++) {
      const leaves = turns[k];
      const row = (at & 0xffff) + (((k & 24) << 2) | (k & 7));
      addLeaf(row, base + (leaves & 255), float32);
      addLeaf(row + 8, base + ((leaves >> 8) & 255), float32);
      addLeaf(row + 16, base + ((leaves >> 16) & 255), float32);
      addLeaf(row + 24, base + (leaves >>> 24), float32);
      turns[k] = 0;
    }
  }

  /** Adds to `sums` the leaves of the trees `first..end`, which must be those loaded. */
  function addTrees(flat: FlatTrees, first: number, end: number, float32: boolean): void {
    for (let tree = 0, from = 0; tree < end - first; tree++) {
      const depth = evenAbove(flat.depths[first + tree]);
      for (let level = 0; level < depth; level += 2) {
        const to = forkEnds[tree * MAX_DEPTH + level];
        fork(from, to, depth - 2 - level);
        from = to;
      }
      transposeTurns();
      addLeaves(tree, flat.outputs[first + tree] * SLICED_ROWS, float32);
    }
  }

  return { sums, loadTrees, loadRows, addTrees };
});
