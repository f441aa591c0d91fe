import type { NumericColumn } from '@hm/core';
import { once } from '../once.js';
import { bitOf, inSet, slotValue, type FlatTrees } from './flat.js';

/** The most rows in a block. Columns a power of two apart would compete for the same cache lines. */
const MAX_ROWS = 504;
const MAX_NODES = 65_536;
const MAX_INPUTS = 262_144;

/** How many rows of a block the walker has room for with these trees: a multiple of 8, or 0. */
export function blockRows({ sources, starts }: FlatTrees): number {
  if (starts.some((end, tree) => tree > 0 && end - starts[tree - 1] > MAX_NODES)) return 0;
  return Math.min(MAX_ROWS, MAX_INPUTS / sources.length) & ~7;
}

/** Takes a block of rows through one tree at a time, so that both stay in the cache. */
export const blockWalker = /* @__PURE__ */ once(() => {
  /** The block, a column for each slot: as numbers, and as bits of a set. */
  const inputs = new Float64Array(MAX_INPUTS);
  const bits = new Int32Array(inputs.length);
  /** The tree. `columns` holds where each node's slot starts in the block. */
  const columns = new Int32Array(MAX_NODES);
  const rights = new Int32Array(MAX_NODES);
  const thresholds = new Float64Array(MAX_NODES);
  const values = new Float64Array(MAX_NODES);
  const setStarts = new Int32Array(MAX_NODES);
  /** By row: the node that it has reached. */
  const reached = new Int32Array(MAX_ROWS);

  /** For the nested loops to take as local constants: see {@link once}. */
  const held = { inputs, bits, columns, rights, thresholds, setStarts, reached };

  /** Loads rows `first..first + count` into columns that lie `stride` apart. */
  function load(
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
  function walkNumeric(depth: number, count: number): void {
    const { inputs, columns, rights, thresholds, reached } = held;
    const top = columns[0];
    const threshold = thresholds[0];
    const right = rights[0];
    for (let i = 0; i < (count & 1023); i += 8) {
      let a = (right - +(inputs[(top + i) | 0] < threshold)) | 0;
      let b = (right - +(inputs[(top + i + 1) | 0] < threshold)) | 0;
      let c = (right - +(inputs[(top + i + 2) | 0] < threshold)) | 0;
      let d = (right - +(inputs[(top + i + 3) | 0] < threshold)) | 0;
      let e = (right - +(inputs[(top + i + 4) | 0] < threshold)) | 0;
      let f = (right - +(inputs[(top + i + 5) | 0] < threshold)) | 0;
      let g = (right - +(inputs[(top + i + 6) | 0] < threshold)) | 0;
      let h = (right - +(inputs[(top + i + 7) | 0] < threshold)) | 0;
      for (let level = 1; level < depth; level++) {
        a = (rights[a] - +(inputs[(columns[a] + i) | 0] < thresholds[a])) | 0;
        b = (rights[b] - +(inputs[(columns[b] + i + 1) | 0] < thresholds[b])) | 0;
        c = (rights[c] - +(inputs[(columns[c] + i + 2) | 0] < thresholds[c])) | 0;
        d = (rights[d] - +(inputs[(columns[d] + i + 3) | 0] < thresholds[d])) | 0;
        e = (rights[e] - +(inputs[(columns[e] + i + 4) | 0] < thresholds[e])) | 0;
        f = (rights[f] - +(inputs[(columns[f] + i + 5) | 0] < thresholds[f])) | 0;
        g = (rights[g] - +(inputs[(columns[g] + i + 6) | 0] < thresholds[g])) | 0;
        h = (rights[h] - +(inputs[(columns[h] + i + 7) | 0] < thresholds[h])) | 0;
      }
      reached[i] = a;
      reached[i + 1] = b;
      reached[i + 2] = c;
      reached[i + 3] = d;
      reached[i + 4] = e;
      reached[i + 5] = f;
      reached[i + 6] = g;
      reached[i + 7] = h;
    }
  }

  function walkMixed(depth: number, count: number, sets: Int32Array): void {
    const { inputs, bits, columns, rights, thresholds, setStarts, reached } = held;
    reached.fill(0, 0, count);
    for (let level = 0; level < depth; level++) {
      for (let i = 0; i < count; i++) {
        const node = reached[i];
        const at = (columns[node] + i) | 0;
        const isBelow = +(inputs[at] < thresholds[node]);
        reached[i] = rights[node] - (isBelow & ~inSet(sets, setStarts[node], bits[at]));
      }
    }
  }

  /** Adds a tree's leaves to `sums`, from `at`. A float32 array rounds each sum as XGBoost does. */
  function addTree(
    flat: FlatTrees,
    tree: number,
    count: number,
    stride: number,
    sums: Float32Array | Float64Array,
    at: number,
  ): void {
    const { slots } = flat;
    const from = flat.starts[tree];
    const to = flat.starts[tree + 1];
    for (let node = from; node < to; node++) columns[node - from] = Math.imul(slots[node], stride);
    rights.set(flat.rights.subarray(from, to));
    thresholds.set(flat.thresholds.subarray(from, to));
    values.set(flat.values.subarray(from, to));
    if (flat.hasCategories[tree]) {
      setStarts.set(flat.setStarts.subarray(from, to));
      walkMixed(flat.depths[tree], count, flat.sets);
    } else {
      walkNumeric(flat.depths[tree], count);
    }
    for (let i = 0; i < count; i += 4) {
      sums[(at + i) | 0] += values[reached[i]];
      sums[(at + i + 1) | 0] += values[reached[i + 1]];
      sums[(at + i + 2) | 0] += values[reached[i + 2]];
      sums[(at + i + 3) | 0] += values[reached[i + 3]];
    }
  }

  return { load, addTree };
});
