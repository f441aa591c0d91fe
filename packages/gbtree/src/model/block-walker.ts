import type { NumericColumn } from '@hm/core';
import { once } from '../once.js';
import { bitOf, inSet, MAX_SUMS, slotValue, type FlatTrees } from './flat.js';

/** The most rows in a block. Columns a power of two apart would compete for the same cache lines. */
const MAX_ROWS = 504;
const MAX_NODES = 65_536;
const MAX_INPUTS = 262_144;

/** How many rows of a block the walker has room for with these trees: a multiple of 8, or 0. */
export function blockRows({ sources, starts }: FlatTrees, outputs: number): number {
  if (starts.some((end, tree) => tree > 0 && end - starts[tree - 1] > MAX_NODES)) return 0;
  return Math.min(MAX_ROWS, MAX_INPUTS / sources.length, MAX_SUMS / outputs) & ~7;
}

/** Takes a block of rows through one tree at a time, so that both stay in the cache. */
export const blockWalker = /* @__PURE__ */ once(() => {
  /** The block, a column for each slot: as numbers, and as bits of a set. */
  const inputs = new Float64Array(MAX_INPUTS);
  const bits = new Int32Array(inputs.length);
  /** Its margins, a column for each output. */
  const sums = new Float64Array(MAX_SUMS);
  /** The trees. A node's link has its right child in the low half, and its column ÷ 4 in the high. */
  const links = new Int32Array(MAX_NODES);
  const thresholds = new Float64Array(MAX_NODES);
  const values = new Float64Array(MAX_NODES);
  const setStarts = new Int32Array(MAX_NODES);
  /** By row: the node that it has reached. */
  const reached = new Int32Array(MAX_ROWS);

  /** For the nested loops to take as local constants: see {@link once}. */
  const held = { inputs, bits, links, thresholds, setStarts, reached };

  /** Loads as many of the trees `first..end` as fit, and returns the next. */
  function loadTrees(flat: FlatTrees, first: number, end: number, stride: number): number {
    const { starts, slots, rights } = flat;
    const from = starts[first];
    let tree = first;
    for (; tree < end && starts[tree + 1] - from <= MAX_NODES; tree++) {
      for (let node = starts[tree]; node < starts[tree + 1]; node++) {
        links[node - from] = ((slots[node] * stride) << 14) | (starts[tree] - from + rights[node]);
      }
    }
    thresholds.set(flat.thresholds.subarray(from, starts[tree]));
    values.set(flat.values.subarray(from, starts[tree]));
    setStarts.set(flat.setStarts.subarray(from, starts[tree]));
    return tree;
  }

  /** Loads rows `first..first + count` into columns that lie `stride` apart. */
  function loadRows(
    flat: FlatTrees,
    table: readonly NumericColumn[],
    first: number,
    count: number,
    stride: number,
  ) {
    flat.sources.forEach((source, slot) => {
      const from = slot * stride;
      const to = from + count;
      inputs.set(table[source >> 1].subarray(first, first + count), from);
      if (source & 1) for (let i = from; i < to; i++) inputs[i] = slotValue(inputs[i], source);
      if (flat.codedSlots.has(slot)) for (let i = from; i < to; i++) bits[i] = bitOf(inputs[i]);
    });
  }

  /** Walks eight rows side by side, because each step of one waits for the step before. */
  // prettier-ignore
  function walkNumeric(root: number, depth: number, count: number, at: number, float32: boolean): void {
    const { inputs, links, thresholds } = held;
    const top = (links[root] >>> 16) << 2;
    const threshold = thresholds[root];
    const right = links[root] & 0xffff;
    for (let i = 0, link: number; i < (count & 1023); i += 8) {
      let a = (right - +(inputs[(top + i) | 0] < threshold)) | 0;
      let b = (right - +(inputs[(top + i + 1) | 0] < threshold)) | 0;
      let c = (right - +(inputs[(top + i + 2) | 0] < threshold)) | 0;
      let d = (right - +(inputs[(top + i + 3) | 0] < threshold)) | 0;
      let e = (right - +(inputs[(top + i + 4) | 0] < threshold)) | 0;
      let f = (right - +(inputs[(top + i + 5) | 0] < threshold)) | 0;
      let g = (right - +(inputs[(top + i + 6) | 0] < threshold)) | 0;
      let h = (right - +(inputs[(top + i + 7) | 0] < threshold)) | 0;
      for (let level = 1; level < depth; level++) {
        link = links[a]; a = (link & 0xffff) - +(inputs[((link >>> 16) << 2) + i] < thresholds[a]);
        link = links[b]; b = (link & 0xffff) - +(inputs[((link >>> 16) << 2) + i + 1] < thresholds[b]);
        link = links[c]; c = (link & 0xffff) - +(inputs[((link >>> 16) << 2) + i + 2] < thresholds[c]);
        link = links[d]; d = (link & 0xffff) - +(inputs[((link >>> 16) << 2) + i + 3] < thresholds[d]);
        link = links[e]; e = (link & 0xffff) - +(inputs[((link >>> 16) << 2) + i + 4] < thresholds[e]);
        link = links[f]; f = (link & 0xffff) - +(inputs[((link >>> 16) << 2) + i + 5] < thresholds[f]);
        link = links[g]; g = (link & 0xffff) - +(inputs[((link >>> 16) << 2) + i + 6] < thresholds[g]);
        link = links[h]; h = (link & 0xffff) - +(inputs[((link >>> 16) << 2) + i + 7] < thresholds[h]);
      }
      const row = (at & 0xffff) + i;
      addLeaf(row, a, float32);
      addLeaf(row + 1, b, float32);
      addLeaf(row + 2, c, float32);
      addLeaf(row + 3, d, float32);
      addLeaf(row + 4, e, float32);
      addLeaf(row + 5, f, float32);
      addLeaf(row + 6, g, float32);
      addLeaf(row + 7, h, float32);
    }
  }

  function walkMixed(root: number, depth: number, count: number, sets: Int32Array): void {
    const { inputs, bits, links, thresholds, setStarts, reached } = held;
    reached.fill(root, 0, count);
    for (let level = 0; level < depth; level++) {
      for (let i = 0; i < count; i++) {
        const node = reached[i];
        const link = links[node];
        const at = (((link >>> 16) << 2) + i) | 0;
        const isBelow = +(inputs[at] < thresholds[node]);
        reached[i] = (link & 0xffff) - (isBelow & ~inSet(sets, setStarts[node], bits[at]));
      }
    }
  }

  /** With `float32`, each sum is rounded as XGBoost does. */
  function addLeaf(at: number, leaf: number, float32: boolean): void {
    const sum = sums[at] + values[leaf];
    sums[at] = float32 ? Math.fround(sum) : sum;
  }

  /** Adds to `sums` the leaves of the trees `first..end`, which must be those loaded. */
  function addTrees(
    flat: FlatTrees,
    first: number,
    end: number,
    float32: boolean,
    count: number,
    stride: number,
  ): void {
    const { starts, depths, outputs } = flat;
    for (let tree = first; tree < end; tree++) {
      const root = starts[tree] - starts[first];
      const at = outputs[tree] * stride;
      if (flat.hasCategories[tree]) {
        walkMixed(root, depths[tree], count, flat.sets);
        for (let i = 0; i < count; i++) addLeaf(at + i, reached[i], float32);
      } else {
        walkNumeric(root, depths[tree], count, at, float32);
      }
    }
  }

  return { sums, loadTrees, loadRows, addTrees };
});
