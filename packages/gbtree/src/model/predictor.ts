import { HmError, type NumericColumn } from '@hm/core';
import { depthOf, isSplit, levelOrder, type Ensemble, type Split, type Tree } from './tree.js';

/** Rows go through one tree in blocks of this many, so both stay in the cache. */
const BLOCK = 64;
const CATEGORY_WORD_LIMIT = 16_777_216;

/**
 * An ensemble laid out for prediction. A step down a tree is `right[node] − (x < threshold[node])`,
 * which has no branch to mispredict, and a leaf steps to itself. Four walks run side by side,
 * because each step waits for the one before.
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
  /** By node. A categorical split holds the complement of its place in `#sets` as its slot. */
  readonly #slots: Int32Array;
  readonly #right: Int32Array;
  readonly #thresholds: Float64Array;
  readonly #leafValues: Float64Array;
  /** For each categorical split: its slot, its number of bits, then a bit for each code that goes right. */
  readonly #sets: Int32Array;
  /** By slot: twice its feature, plus 1 where missing goes left. */
  readonly #sources: number[] = [];
  readonly #block: Float64Array;
  readonly #found = new Int32Array(BLOCK);

  constructor({ rounds, intercepts, float32 }: Ensemble) {
    const trees = rounds.flat();
    const nodesByTree = trees.map(({ root }) => levelOrder(root));
    const size = nodesByTree.reduce((total, nodes) => total + nodes.length, 0);
    this.#outputs = intercepts.length;
    this.#float32 = float32;
    this.#treeOutputs = Int32Array.from(trees, (tree: Tree) => tree.output);
    this.#roots = new Int32Array((trees.length + 3) & ~3);
    this.#depths = new Int32Array(this.#roots.length);
    this.#slots = new Int32Array(size);
    this.#right = new Int32Array(size);
    this.#thresholds = new Float64Array(size);
    this.#leafValues = new Float64Array(size);

    const slotsBySource = new Map<number, number>();
    const sets: number[] = [];
    let at = 0;
    nodesByTree.forEach((nodes, tree) => {
      this.#roots[tree] = at;
      this.#depths[tree] = depthOf(nodes[0]);
      let lastChild = at;
      for (const node of nodes) {
        if (isSplit(node)) {
          const source = 2 * node.feature + Number(node.missingLeft);
          const slot = slotsBySource.get(source) ?? this.#sources.push(source) - 1;
          slotsBySource.set(source, slot);
          this.#slots[at] = node.categories ? ~appendSet(sets, slot, node.categories) : slot;
          this.#right[at] = lastChild += 2;
          this.#thresholds[at] = node.threshold;
        } else {
          this.#right[at] = at;
          this.#thresholds[at] = -Infinity;
          this.#leafValues[at] = node.value;
        }
        at++;
      }
    });
    this.#sets = Int32Array.from(sets);
    this.#block = new Float64Array(BLOCK * this.#sources.length);
  }

  /** Adds the first `trees` trees to the row-major `margins` of a table. */
  addTable(columns: readonly NumericColumn[], trees: number, margins: Float64Array): void {
    const outputs = this.#outputs;
    const rows = margins.length / outputs;
    const width = this.#sources.length;
    for (let first = 0; first < rows; first += BLOCK) {
      const count = Math.min(BLOCK, rows - first);
      this.#sources.forEach((source, slot) => {
        const column = columns[source >> 1];
        const block = this.#block;
        for (let i = 0; i < count; i++) {
          block[i * width + slot] = slotValue(column[first + i], source);
        }
      });
      for (let tree = 0; tree < trees; tree++) {
        this.#walkBlock(tree, count);
        this.#addFound(margins, first * outputs + this.#treeOutputs[tree], count);
      }
    }
  }

  /** Adds the first `trees` trees to the `margins` of one row. */
  addRow(row: Float64Array, trees: number, margins: Float64Array): void {
    const sources = this.#sources;
    for (let slot = 0; slot < sources.length; slot++) {
      this.#block[slot] = slotValue(row[sources[slot] >> 1], sources[slot]);
    }
    const roots = this.#roots;
    const depths = this.#depths;
    const found = this.#found;
    for (let tree = 0; tree < trees; tree += 4) {
      const depth = Math.max(depths[tree], depths[tree + 1], depths[tree + 2], depths[tree + 3]);
      this.#walkFour(roots[tree], roots[tree + 1], roots[tree + 2], roots[tree + 3], depth, 0, 0);
      for (let i = 0; i < 4 && tree + i < trees; i++) {
        const output = this.#treeOutputs[tree + i];
        margins[output] = this.#round(margins[output] + this.#leafValues[found[i]]);
      }
    }
  }

  #walkBlock(tree: number, count: number): void {
    const root = this.#roots[tree];
    const depth = this.#depths[tree];
    const width = this.#sources.length;
    for (let i = 0; i < count; i += 4) this.#walkFour(root, root, root, root, depth, i, width);
  }

  /** Walks from four nodes, for rows of the block that lie `width` apart, and notes the leaves. */
  #walkFour(a: number, b: number, c: number, d: number, depth: number, row: number, width: number) {
    const slots = this.#slots;
    const right = this.#right;
    const thresholds = this.#thresholds;
    const block = this.#block;
    const baseA = row * width;
    const baseB = baseA + width;
    const baseC = baseB + width;
    const baseD = baseC + width;
    for (let level = 0; level < depth; level++) {
      const slotA = slots[a];
      const slotB = slots[b];
      const slotC = slots[c];
      const slotD = slots[d];
      if ((slotA | slotB | slotC | slotD) >= 0) {
        a = (right[a] - +(block[(baseA + slotA) | 0] < thresholds[a])) | 0;
        b = (right[b] - +(block[(baseB + slotB) | 0] < thresholds[b])) | 0;
        c = (right[c] - +(block[(baseC + slotC) | 0] < thresholds[c])) | 0;
        d = (right[d] - +(block[(baseD + slotD) | 0] < thresholds[d])) | 0;
      } else {
        a = this.#step(a, baseA);
        b = this.#step(b, baseB);
        c = this.#step(c, baseC);
        d = this.#step(d, baseD);
      }
      if (level > 6 && right[a] === a && right[b] === b && right[c] === c && right[d] === d) break;
    }
    const found = this.#found;
    found[row] = a;
    found[row + 1] = b;
    found[row + 2] = c;
    found[row + 3] = d;
  }

  /** One step from a node of any kind. */
  #step(node: number, base: number): number {
    const slot = this.#slots[node];
    const right = this.#right[node];
    if (slot >= 0) return right - +(this.#block[base + slot] < this.#thresholds[node]);
    const sets = this.#sets;
    const code = this.#block[base + sets[~slot]];
    if (code >= 0 && code < sets[~slot + 1]) {
      return right - 1 + ((sets[~slot + 2 + (code >> 5)] >>> code) & 1);
    }
    return Number.isNaN(code) ? right : right - 1;
  }

  #addFound(margins: Float64Array, from: number, count: number): void {
    const found = this.#found;
    const leafValues = this.#leafValues;
    const outputs = this.#outputs;
    for (let i = 0, at = from; i < count; i++, at += outputs) {
      margins[at] = this.#round(margins[at] + leafValues[found[i]]);
    }
  }

  #round(margin: number): number {
    return this.#float32 ? Math.fround(margin) : margin;
  }
}

function slotValue(value: number, source: number): number {
  return source & 1 && Number.isNaN(value) ? -Infinity : value;
}

function appendSet(sets: number[], slot: number, codes: NonNullable<Split['categories']>): number {
  const start = sets.length;
  const words = ((codes.at(-1) ?? 0) >> 5) + 1;
  if (start + words > CATEGORY_WORD_LIMIT) {
    throw new HmError(
      'limit-exceeded',
      "The model's category sets need more than 64 MB. Number the categories from 0 and train it again.",
    );
  }
  sets.push(slot, 32 * words);
  for (let word = 0; word < words; word++) sets.push(0);
  for (const code of codes) sets[start + 2 + (code >> 5)] |= 1 << code;
  return start;
}
