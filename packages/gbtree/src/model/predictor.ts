import { HmError, type NumericColumn } from '@hm/core';
import { depthOf, isSplit, levelOrder, type Ensemble, type Split, type Tree } from './tree.js';

/** Rows go through one tree in blocks of this many, so both stay in the cache. */
const BLOCK = 64;
const CATEGORY_WORD_LIMIT = 16_777_216;

/**
 * One step down from a numeric split, with no branch to mispredict. A leaf steps to itself.
 *
 * Node n has two entries in each array. `links[n]` is where its input's column starts in `reals`
 * and `links[n + 1]` is its right child, whose sibling is the node before. `reals[n]` is its
 * threshold and `reals[n + 1]` a leaf's value. The block's inputs follow the nodes in `reals`.
 */
function step(links: Int32Array, reals: Float64Array, node: number, row: number): number {
  return (links[node | 1] - (+(reals[(links[node] + row) | 0] < reals[node]) << 1)) | 0;
}

/**
 * An ensemble laid out for prediction. Several walks run side by side, because each step of one
 * waits for the step before.
 *
 * Inputs are copied to slots. `NaN < threshold` is false, so a missing value goes right; a split
 * that sends it left reads a second slot of its feature, in which it is −∞.
 */
export class Predictor {
  readonly #outputs: number;
  readonly #float32: boolean;
  /** By tree, padded to a multiple of four with trees that are never added. */
  readonly #roots: Int32Array;
  readonly #depths: Int32Array;
  readonly #treeOutputs: Int32Array;
  readonly #hasCategories: Uint8Array;
  readonly #links: Int32Array;
  readonly #reals: Float64Array;
  /** Where the inputs start in `#reals`. */
  readonly #inputs: number;
  /** By node number: where a categorical split's set starts in `#sets`. Other nodes have 0. */
  readonly #setStarts: Int32Array;
  /** For each set: how many codes it spans, then a bit for each that goes right. */
  readonly #sets: Int32Array;
  /** By slot: twice its feature, plus 1 where missing goes left. */
  readonly #sources: number[] = [];
  /** The margins of the block, a column for each output. */
  readonly #sums: Float64Array;

  constructor({ rounds, intercepts, float32 }: Ensemble) {
    const trees = rounds.flat();
    const nodesByTree = trees.map(({ root }) => levelOrder(root));
    const size = nodesByTree.reduce((total, nodes) => total + nodes.length, 0);
    const slots = new Map<number, number>();
    for (const nodes of nodesByTree) {
      for (const node of nodes) {
        if (!isSplit(node) || slots.has(sourceOf(node))) continue;
        slots.set(sourceOf(node), this.#sources.push(sourceOf(node)) - 1);
      }
    }
    this.#outputs = intercepts.length;
    this.#float32 = float32;
    this.#treeOutputs = Int32Array.from(trees, (tree: Tree) => tree.output);
    this.#roots = new Int32Array((trees.length + 3) & ~3);
    this.#depths = new Int32Array(this.#roots.length);
    this.#hasCategories = new Uint8Array(this.#roots.length);
    this.#inputs = 2 * size;
    this.#links = new Int32Array(2 * size);
    this.#reals = new Float64Array(2 * size + BLOCK * (slots.size + 1));
    this.#setStarts = new Int32Array(size);
    this.#sums = new Float64Array(BLOCK * this.#outputs);

    const sets = [0];
    let at = 0;
    nodesByTree.forEach((nodes, tree) => {
      this.#roots[tree] = at;
      this.#depths[tree] = depthOf(nodes[0]);
      let lastChild = at;
      for (const node of nodes) {
        if (isSplit(node)) {
          this.#links[at] = this.#inputs + BLOCK * (slots.get(sourceOf(node)) ?? 0);
          this.#links[at + 1] = lastChild += 4;
          this.#reals[at] = node.threshold;
          if (node.categories) {
            this.#setStarts[at >> 1] = appendSet(sets, node.categories);
            this.#hasCategories[tree] = 1;
          }
        } else {
          this.#links[at] = this.#inputs;
          this.#links[at + 1] = at;
          this.#reals[at] = -Infinity;
          this.#reals[at + 1] = node.value;
        }
        at += 2;
      }
    });
    this.#sets = Int32Array.from(sets);
  }

  /** Adds the first `trees` trees to the row-major `margins` of a table. */
  addTable(columns: readonly NumericColumn[], trees: number, margins: Float64Array): void {
    const outputs = this.#outputs;
    const rows = margins.length / outputs;
    const sums = this.#sums;
    for (let first = 0; first < rows; first += BLOCK) {
      const count = Math.min(BLOCK, rows - first);
      this.#loadBlock(columns, first, count);
      for (let k = 0; k < outputs; k++) {
        for (let i = 0; i < count; i++) sums[k * BLOCK + i] = margins[(first + i) * outputs + k];
      }
      for (let tree = 0; tree < trees; tree++) {
        if (this.#hasCategories[tree]) this.#addMixedTree(tree, count);
        else this.#addNumericTree(tree, count);
      }
      for (let k = 0; k < outputs; k++) {
        for (let i = 0; i < count; i++) margins[(first + i) * outputs + k] = sums[k * BLOCK + i];
      }
    }
  }

  /** Adds the first `trees` trees to the `margins` of one row, walking four trees at a time. */
  addRow(row: Float64Array, trees: number, margins: Float64Array): void {
    const links = this.#links;
    const reals = this.#reals;
    const roots = this.#roots;
    const depths = this.#depths;
    const outputs = this.#treeOutputs;
    const isMixed = this.#sets.length > 1;
    this.#sources.forEach((source, slot) => {
      reals[this.#inputs + slot * BLOCK] = slotValue(row[source >> 1], source);
    });
    for (let tree = 0; tree < trees; tree += 4) {
      const depth = Math.max(depths[tree], depths[tree + 1], depths[tree + 2], depths[tree + 3]);
      let a = roots[tree];
      let b = roots[tree + 1];
      let c = roots[tree + 2];
      let d = roots[tree + 3];
      for (let level = 0; level < depth; level++) {
        a = isMixed ? this.#stepAny(a, 0) : step(links, reals, a, 0);
        b = isMixed ? this.#stepAny(b, 0) : step(links, reals, b, 0);
        c = isMixed ? this.#stepAny(c, 0) : step(links, reals, c, 0);
        d = isMixed ? this.#stepAny(d, 0) : step(links, reals, d, 0);
      }
      addLeaf(margins, outputs[tree], reals[a | 1], this.#float32);
      if (tree + 1 < trees) addLeaf(margins, outputs[tree + 1], reals[b | 1], this.#float32);
      if (tree + 2 < trees) addLeaf(margins, outputs[tree + 2], reals[c | 1], this.#float32);
      if (tree + 3 < trees) addLeaf(margins, outputs[tree + 3], reals[d | 1], this.#float32);
    }
  }

  #loadBlock(columns: readonly NumericColumn[], first: number, count: number): void {
    const reals = this.#reals;
    this.#sources.forEach((source, slot) => {
      const at = this.#inputs + slot * BLOCK;
      reals.set(columns[source >> 1].subarray(first, first + count), at);
      if (source & 1) for (let i = at; i < at + count; i++) reals[i] = slotValue(reals[i], source);
    });
  }

  #addNumericTree(tree: number, count: number): void {
    const links = this.#links;
    const reals = this.#reals;
    const sums = this.#sums;
    const float32 = this.#float32;
    const root = this.#roots[tree];
    const column = this.#treeOutputs[tree] * BLOCK;
    const depth = this.#depths[tree];
    for (let i = 0; i < count; i += 8) {
      let a = step(links, reals, root, i);
      let b = step(links, reals, root, i | 1);
      let c = step(links, reals, root, i | 2);
      let d = step(links, reals, root, i | 3);
      let e = step(links, reals, root, i | 4);
      let f = step(links, reals, root, i | 5);
      let g = step(links, reals, root, i | 6);
      let h = step(links, reals, root, i | 7);
      for (let level = 1; level < depth; level++) {
        a = step(links, reals, a, i);
        b = step(links, reals, b, i | 1);
        c = step(links, reals, c, i | 2);
        d = step(links, reals, d, i | 3);
        e = step(links, reals, e, i | 4);
        f = step(links, reals, f, i | 5);
        g = step(links, reals, g, i | 6);
        h = step(links, reals, h, i | 7);
      }
      const at = (column + i) | 0;
      addLeaf(sums, at, reals[a | 1], float32);
      addLeaf(sums, at | 1, reals[b | 1], float32);
      addLeaf(sums, at | 2, reals[c | 1], float32);
      addLeaf(sums, at | 3, reals[d | 1], float32);
      addLeaf(sums, at | 4, reals[e | 1], float32);
      addLeaf(sums, at | 5, reals[f | 1], float32);
      addLeaf(sums, at | 6, reals[g | 1], float32);
      addLeaf(sums, at | 7, reals[h | 1], float32);
    }
  }

  #addMixedTree(tree: number, count: number): void {
    const column = this.#treeOutputs[tree] * BLOCK;
    for (let i = 0; i < count; i++) {
      let node = this.#roots[tree];
      for (let level = this.#depths[tree]; level > 0; level--) node = this.#stepAny(node, i);
      addLeaf(this.#sums, column + i, this.#reals[node | 1], this.#float32);
    }
  }

  /** One step from a node of any kind. */
  #stepAny(node: number, row: number): number {
    const set = this.#setStarts[node >> 1];
    if (set === 0) return step(this.#links, this.#reals, node, row);
    const right = this.#links[node | 1];
    const code = this.#reals[this.#links[node] + row];
    if (code >= 0 && code < this.#sets[set]) {
      return right - 2 + 2 * ((this.#sets[set + 1 + (code >> 5)] >>> code) & 1);
    }
    return Number.isNaN(code) ? right : right - 2;
  }
}

function addLeaf(sums: Float64Array, at: number, value: number, float32: boolean): void {
  const sum = sums[at] + value;
  sums[at] = float32 ? Math.fround(sum) : sum;
}

function sourceOf({ feature, missingLeft }: Split): number {
  return 2 * feature + Number(missingLeft);
}

function slotValue(value: number, source: number): number {
  return source & 1 && Number.isNaN(value) ? -Infinity : value;
}

function appendSet(sets: number[], codes: readonly number[]): number {
  const start = sets.length;
  const words = ((codes.at(-1) ?? 0) >> 5) + 1;
  if (start + words > CATEGORY_WORD_LIMIT) {
    throw new HmError(
      'limit-exceeded',
      "The model's category sets need more than 64 MB. Number the categories from 0 and train it again.",
    );
  }
  sets.push(32 * words);
  for (let word = 0; word < words; word++) sets.push(0);
  for (const code of codes) sets[start + 1 + (code >> 5)] |= 1 << code;
  return start;
}
