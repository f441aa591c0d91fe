import { createRandom, type Random } from '@hm/core';
import { rowsByCompleteness, type Points } from '../joint/points.js';
import { averagePathLength, depthLimit, nodeDepths, type Tree } from './tree.js';

/** Rows go through each tree in blocks, stored column by column, so that both stay in the cache. */
const enum Block {
  Rows = 256,
}

/** A link holds a node's first child above its column. An enum's values are written into the loops. */
const enum Link {
  Shift = 15,
  Column = 0x7fff,
}

/** A tree laid out for walking. A leaf leads to itself, so every walk can take the same steps. */
interface Walkable {
  /** For each node, its {@link Link}. */
  readonly links: Int32Array;
  readonly cuts: Float64Array;
  /** For oblique splits, `terms` for each node: where the column starts in a block, and so on. */
  readonly offsets: Int32Array;
  readonly weights: Float64Array;
  readonly centres: Float64Array;
  /** For a leaf, its path length. */
  readonly values: Float64Array;
  readonly depth: number;
}

function layOut(tree: Tree, terms: number): Walkable {
  const { sizes, splits } = tree;
  const nodes = sizes.length;
  const depths = nodeDepths(tree);
  const links = new Int32Array(nodes);
  const cuts = new Float64Array(nodes).fill(Infinity);
  const offsets = new Int32Array(terms > 1 ? nodes * terms : 0);
  const weights = new Float64Array(offsets.length);
  const centres = new Float64Array(weights.length);
  const values = new Float64Array(nodes);
  for (let node = 0, k = 0; node < nodes; node++) {
    if (k === splits.length || splits[k] !== node) {
      links[node] = node << Link.Shift;
      values[node] = depths[node] + averagePathLength(sizes[node]);
      continue;
    }
    links[node] = ((2 * k + 1) << Link.Shift) | tree.columns[k * terms];
    cuts[node] = tree.cuts[k];
    for (let t = 0; t < terms && terms > 1; t++) {
      offsets[node * terms + t] = tree.columns[k * terms + t] * Block.Rows;
      weights[node * terms + t] = tree.weights[k * terms + t];
      centres[node * terms + t] = tree.centres[k * terms + t];
    }
    k++;
  }
  return { links, cuts, offsets, weights, centres, values, depth: depthLimit(sizes[0]) };
}

/**
 * The tree for rows with gaps. At each axis split a missing value goes one way, drawn with the shares
 * of the training rows, so that over the forest it counts as a typical value. Where that is the second
 * child, the split reads a copy of its column, `width` further on, in which missing is +∞.
 */
function withWaysForGaps(walkable: Walkable, tree: Tree, width: number, random: Random): Walkable {
  const links = walkable.links.slice();
  tree.splits.forEach((node, k) => {
    if (random.uniform() * tree.sizes[node] < tree.sizes[2 * k + 2]) links[node] += width;
  });
  const { cuts, offsets, weights, centres, values, depth } = walkable;
  return { links, cuts, offsets, weights, centres, values, depth };
}

/** The node that a row goes to from an axis split. `| 0` spares a sum its overflow check. */
function descend(link: number, cut: number, block: Float64Array, row: number): number {
  const value = block[((link & Link.Column) * Block.Rows + row) | 0];
  return ((link >>> Link.Shift) + Number(value > cut)) | 0;
}

/** Adds the path length of `count` rows, eight independent rows at once, in steps that never branch. */
// prettier-ignore
function walkAxis(tree: Walkable, block: Float64Array, count: number, sums: Float64Array): void {
  const { links, cuts, values, depth } = tree;
  const first = links[0] >>> Link.Shift, rootCut = cuts[0];
  const rootOffset = (links[0] & Link.Column) * Block.Rows;
  for (let i = 0; i < count; i = (i + 8) | 0) {
    const root = (rootOffset + i) | 0;
    let a = (first + Number(block[root] > rootCut)) | 0;
    let b = (first + Number(block[(root + 1) | 0] > rootCut)) | 0;
    let c = (first + Number(block[(root + 2) | 0] > rootCut)) | 0;
    let d = (first + Number(block[(root + 3) | 0] > rootCut)) | 0;
    let e = (first + Number(block[(root + 4) | 0] > rootCut)) | 0;
    let f = (first + Number(block[(root + 5) | 0] > rootCut)) | 0;
    let g = (first + Number(block[(root + 6) | 0] > rootCut)) | 0;
    let h = (first + Number(block[(root + 7) | 0] > rootCut)) | 0;
    for (let level = 1; level < depth; level++) {
      a = descend(links[a], cuts[a], block, i);
      b = descend(links[b], cuts[b], block, i + 1);
      c = descend(links[c], cuts[c], block, i + 2);
      d = descend(links[d], cuts[d], block, i + 3);
      e = descend(links[e], cuts[e], block, i + 4);
      f = descend(links[f], cuts[f], block, i + 5);
      g = descend(links[g], cuts[g], block, i + 6);
      h = descend(links[h], cuts[h], block, i + 7);
    }
    sums[i] += values[a]; sums[(i + 1) | 0] += values[b];
    sums[(i + 2) | 0] += values[c]; sums[(i + 3) | 0] += values[d];
    sums[(i + 4) | 0] += values[e]; sums[(i + 5) | 0] += values[f];
    sums[(i + 6) | 0] += values[g]; sums[(i + 7) | 0] += values[h];
  }
}

/** {@link walkAxis} for a block's first row alone. */
function walkOne({ links, cuts, values, depth }: Walkable, block: Float64Array): number {
  let node = 0;
  for (let level = 0; level < depth; level++) node = descend(links[node], cuts[node], block, 0);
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
  const { links, cuts, offsets, weights, centres, values, depth } = tree;
  const terms = (offsets.length / links.length) | 0;
  nodes.fill(0, 0, count);
  for (let level = 0; level < depth; level++) {
    for (let i = 0; i < count; i++) {
      const node = nodes[i];
      let key = 0;
      for (let t = node * terms, end = t + terms; t < end; t++) {
        const value = block[offsets[t] + i];
        if (!Number.isNaN(value)) key += weights[t] * (value - centres[t]);
      }
      nodes[i] = (links[node] >>> Link.Shift) + Number(key > cuts[node]);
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
  let forGaps: Walkable[] | undefined;
  const block = new Float64Array(2 * Block.Rows * width);
  const sums = new Float64Array(Block.Rows);
  const nodes = new Int32Array(Block.Rows);

  function prepareGaps(count: number): Walkable[] {
    for (let j = 0; j < width; j++) {
      for (let at = j * Block.Rows, end = at + count; at < end; at++) {
        block[at + width * Block.Rows] = Number.isNaN(block[at]) ? Infinity : block[at];
      }
    }
    if (forGaps) return forGaps;
    const random = createRandom(0);
    return (forGaps = trees.map((tree, t) => withWaysForGaps(walkables[t], tree, width, random)));
  }

  function measure(
    { columns }: Points,
    chosen: Int32Array,
    gappy: boolean,
    lengths: Float64Array,
  ): void {
    const count = chosen.length;
    for (let j = 0; j < width; j++) {
      const values = columns[j];
      for (let i = 0; i < count; i++) block[j * Block.Rows + i] = values[chosen[i]];
    }
    sums.fill(0, 0, count);
    for (const tree of gappy && terms === 1 ? prepareGaps(count) : walkables) {
      if (terms > 1) walkOblique(tree, block, count, sums, nodes);
      else if (count > 1) walkAxis(tree, block, count, sums);
      else sums[0] += walkOne(tree, block);
    }
    for (let i = 0; i < count; i++) lengths[chosen[i]] = sums[i] / walkables.length;
  }

  return (points) => {
    const lengths = new Float64Array(points.rows).fill(NaN);
    const { complete, partial } = rowsByCompleteness(points);
    for (const rows of [complete, partial]) {
      for (let from = 0; from < rows.length; from += Block.Rows) {
        measure(points, rows.subarray(from, from + Block.Rows), rows === partial, lengths);
      }
    }
    return lengths;
  };
}
