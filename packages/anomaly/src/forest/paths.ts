import { rowsByCompleteness, type Points } from '../joint/points.js';
import { averagePathLength, depthLimit, nodeDepths, type Tree } from './tree.js';

/** Rows go through each tree in blocks, stored column by column, so that both stay in the cache. */
const BLOCK_ROWS = 248;

/** A tree laid out for walking. A leaf leads to itself, so every walk can take the same steps. */
interface Walkable {
  /** For each node, its first child. */
  readonly children: Int32Array;
  readonly cuts: Float64Array;
  /** Where a split's columns start in a block: `terms` for each node. */
  readonly offsets: Int32Array;
  readonly weights: Float64Array;
  readonly centres: Float64Array;
  /** For a leaf, its path length. For a split, the share of its training rows that went right. */
  readonly values: Float64Array;
  readonly depth: number;
}

function layOut(tree: Tree, terms: number): Walkable {
  const { sizes, splits } = tree;
  const nodes = sizes.length;
  const depths = nodeDepths(tree);
  const children = new Int32Array(nodes);
  const cuts = new Float64Array(nodes).fill(Infinity);
  const offsets = new Int32Array(nodes * terms);
  const weights = new Float64Array(terms > 1 ? nodes * terms : 0);
  const centres = new Float64Array(weights.length);
  const values = new Float64Array(nodes);
  for (let node = 0, k = 0; node < nodes; node++) {
    if (k === splits.length || splits[k] !== node) {
      children[node] = node;
      values[node] = depths[node] + averagePathLength(sizes[node]);
      continue;
    }
    children[node] = 2 * k + 1;
    cuts[node] = tree.cuts[k];
    values[node] = sizes[2 * k + 2] / sizes[node];
    for (let t = 0; t < terms; t++) {
      offsets[node * terms + t] = tree.columns[k * terms + t] * BLOCK_ROWS;
      if (terms === 1) break;
      weights[node * terms + t] = tree.weights[k * terms + t];
      centres[node * terms + t] = tree.centres[k * terms + t];
    }
    k++;
  }
  return { children, cuts, offsets, weights, centres, values, depth: depthLimit(sizes[0]) };
}

/** Adds the path length of `count` rows, in steps that never branch, eight independent rows at once. */
// prettier-ignore
function walkAxis(tree: Walkable, block: Float64Array, count: number, sums: Float64Array): void {
  const { children, cuts, offsets, values, depth } = tree;
  const first = children[0], rootCut = cuts[0], rootOffset = offsets[0];
  for (let i = 0; i < count; i += 8) {
    const root = rootOffset + i;
    let a = (first + Number(block[(root + 0) | 0] > rootCut)) | 0;
    let b = (first + Number(block[(root + 1) | 0] > rootCut)) | 0;
    let c = (first + Number(block[(root + 2) | 0] > rootCut)) | 0;
    let d = (first + Number(block[(root + 3) | 0] > rootCut)) | 0;
    let e = (first + Number(block[(root + 4) | 0] > rootCut)) | 0;
    let f = (first + Number(block[(root + 5) | 0] > rootCut)) | 0;
    let g = (first + Number(block[(root + 6) | 0] > rootCut)) | 0;
    let h = (first + Number(block[(root + 7) | 0] > rootCut)) | 0;
    for (let level = 1; level < depth; level++) {
      a = (children[a] + Number(block[(offsets[a] + i + 0) | 0] > cuts[a])) | 0;
      b = (children[b] + Number(block[(offsets[b] + i + 1) | 0] > cuts[b])) | 0;
      c = (children[c] + Number(block[(offsets[c] + i + 2) | 0] > cuts[c])) | 0;
      d = (children[d] + Number(block[(offsets[d] + i + 3) | 0] > cuts[d])) | 0;
      e = (children[e] + Number(block[(offsets[e] + i + 4) | 0] > cuts[e])) | 0;
      f = (children[f] + Number(block[(offsets[f] + i + 5) | 0] > cuts[f])) | 0;
      g = (children[g] + Number(block[(offsets[g] + i + 6) | 0] > cuts[g])) | 0;
      h = (children[h] + Number(block[(offsets[h] + i + 7) | 0] > cuts[h])) | 0;
    }
    sums[i + 0] += values[a]; sums[i + 1] += values[b]; sums[i + 2] += values[c];
    sums[i + 3] += values[d]; sums[i + 4] += values[e]; sums[i + 5] += values[f];
    sums[i + 6] += values[g]; sums[i + 7] += values[h];
  }
}

/** The expected path length from `node`: at a missing value, both ways, weighted as in training. */
function walkGappy(tree: Walkable, block: Float64Array, row: number, node: number): number {
  const { children, cuts, offsets, values } = tree;
  for (let child = children[node]; child !== node; child = children[node]) {
    const value = block[offsets[node] + row];
    if (Number.isNaN(value)) {
      const left = walkGappy(tree, block, row, child);
      return left + values[node] * (walkGappy(tree, block, row, child + 1) - left);
    }
    node = child + Number(value > cuts[node]);
  }
  return values[node];
}

/** Adds the path length of `count` rows through oblique splits, a level at a time for all rows. */
function walkOblique(
  tree: Walkable,
  block: Float64Array,
  count: number,
  sums: Float64Array,
  nodes: Int32Array,
): void {
  const { children, cuts, offsets, weights, centres, values, depth } = tree;
  const terms = (offsets.length / children.length) | 0;
  nodes.fill(0, 0, count);
  for (let level = 0; level < depth; level++) {
    for (let i = 0; i < count; i++) {
      const node = nodes[i];
      let key = 0;
      for (let t = node * terms, end = t + terms; t < end; t++) {
        const value = block[offsets[t] + i];
        if (!Number.isNaN(value)) key += weights[t] * (value - centres[t]);
      }
      nodes[i] = children[node] + Number(key > cuts[node]);
    }
  }
  for (let i = 0; i < count; i++) sums[i] += values[nodes[i]];
}

/** Returns a function that gives each row's mean path length, or NaN for a row with no values. */
export function pathMeasurer(
  trees: readonly Tree[],
  width: number,
  terms: number,
): (points: Points) => Float64Array {
  const walkables = trees.map((tree) => layOut(tree, terms));
  const block = new Float64Array(BLOCK_ROWS * width);
  const sums = new Float64Array(BLOCK_ROWS);
  const nodes = new Int32Array(BLOCK_ROWS);

  function measure(
    { columns }: Points,
    chosen: Int32Array,
    gappy: boolean,
    lengths: Float64Array,
  ): void {
    const count = chosen.length;
    for (let j = 0; j < width; j++) {
      const values = columns[j];
      for (let i = 0; i < count; i++) block[j * BLOCK_ROWS + i] = values[chosen[i]];
    }
    sums.fill(0, 0, count);
    for (const tree of walkables) {
      if (terms > 1) walkOblique(tree, block, count, sums, nodes);
      else if (!gappy && count > 1) walkAxis(tree, block, count, sums);
      else for (let i = 0; i < count; i++) sums[i] += walkGappy(tree, block, i, 0);
    }
    for (let i = 0; i < count; i++) lengths[chosen[i]] = sums[i] / walkables.length;
  }

  return (points) => {
    const lengths = new Float64Array(points.rows).fill(NaN);
    const { complete, partial } = rowsByCompleteness(points);
    for (const rows of [complete, partial]) {
      for (let from = 0; from < rows.length; from += BLOCK_ROWS) {
        measure(points, rows.subarray(from, from + BLOCK_ROWS), rows === partial, lengths);
      }
    }
    return lengths;
  };
}
