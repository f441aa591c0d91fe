import { rowsByCompleteness, type Points } from '../joint/points.js';
import { averagePathLength, depthLimit, nodeDepths, type Tree } from './tree.js';

/** Rows are taken through each tree in blocks, so that both stay in the cache. */
const BLOCK_ROWS = 256;

/** A tree laid out for walking. A leaf leads to itself, so every walk can take the same steps. */
interface Walkable {
  /** For each node, its first child. */
  readonly children: Int32Array;
  readonly cuts: Float64Array;
  /** `terms` for each node. */
  readonly columns: Int32Array;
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
  const columns = new Int32Array(nodes * terms);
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
      columns[node * terms + t] = tree.columns[k * terms + t];
      if (terms === 1) break;
      weights[node * terms + t] = tree.weights[k * terms + t];
      centres[node * terms + t] = tree.centres[k * terms + t];
    }
    k++;
  }
  return { children, cuts, columns, weights, centres, values, depth: depthLimit(sizes[0]) };
}

/** Adds the path length of `count` rows, in steps that never branch, four independent rows at once. */
function walkAxis(
  tree: Walkable,
  rows: Float64Array,
  width: number,
  count: number,
  sums: Float64Array,
): void {
  const { children, cuts, columns, values, depth } = tree;
  for (let i = 0; i < count; i += 4) {
    const rowA = i * width;
    const rowB = rowA + width;
    const rowC = rowB + width;
    const rowD = rowC + width;
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let level = 0; level < depth; level++) {
      a = (children[a] + Number(rows[(rowA + columns[a]) | 0] > cuts[a])) | 0;
      b = (children[b] + Number(rows[(rowB + columns[b]) | 0] > cuts[b])) | 0;
      c = (children[c] + Number(rows[(rowC + columns[c]) | 0] > cuts[c])) | 0;
      d = (children[d] + Number(rows[(rowD + columns[d]) | 0] > cuts[d])) | 0;
    }
    sums[i] += values[a];
    sums[i + 1] += values[b];
    sums[i + 2] += values[c];
    sums[i + 3] += values[d];
  }
}

/** The expected path length from `node`: at a missing value, both ways, weighted as in training. */
function walkGappy(tree: Walkable, rows: Float64Array, offset: number, node: number): number {
  const { children, cuts, columns, values } = tree;
  for (let child = children[node]; child !== node; child = children[node]) {
    const value = rows[offset + columns[node]];
    if (Number.isNaN(value)) {
      const left = walkGappy(tree, rows, offset, child);
      return left + values[node] * (walkGappy(tree, rows, offset, child + 1) - left);
    }
    node = child + Number(value > cuts[node]);
  }
  return values[node];
}

/** Adds the path length of `count` rows through oblique splits, a level at a time for all rows. */
function walkOblique(
  tree: Walkable,
  rows: Float64Array,
  width: number,
  count: number,
  sums: Float64Array,
  nodes: Int32Array,
): void {
  const { children, cuts, columns, weights, centres, values, depth } = tree;
  const terms = (columns.length / children.length) | 0;
  nodes.fill(0, 0, count);
  for (let level = 0; level < depth; level++) {
    for (let i = 0, offset = 0; i < count; i++, offset += width) {
      const node = nodes[i];
      let key = 0;
      for (let t = node * terms, end = t + terms; t < end; t++) {
        const value = rows[offset + columns[t]];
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
      for (let i = 0; i < count; i++) block[i * width + j] = values[chosen[i]];
    }
    sums.fill(0);
    for (const tree of walkables) {
      if (terms > 1) walkOblique(tree, block, width, count, sums, nodes);
      else if (!gappy) walkAxis(tree, block, width, count, sums);
      else for (let i = 0; i < count; i++) sums[i] += walkGappy(tree, block, i * width, 0);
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
