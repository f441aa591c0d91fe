import { depthOf, goesRight, isSplit, type Split, type TreeNode } from '../model/tree.js';
import { gaussLegendre, type Quadrature } from './quadrature.js';

/** Rows are explained in blocks of this many. */
export const BLOCK = 128;

/** Quadrature points are handled three at a time, which is exact up to depth 6 in one pass. */
const POINTS = 3;
const VECTOR = BLOCK * POINTS;

/** A row's state at a split: it goes left or right, or left the path at an earlier split of this feature. */
const LEFT = 0;
const RIGHT = 1;
const STRAYED = 2;

/** For one state: three points each of the left and right ratios, then of the left and right slopes. */
const ENTRY = 4 * POINTS;
const TABLE = 3 * ENTRY;

/** The share of a split's training weight that went left. */
export function leftShare({ left, right }: Split): number {
  const total = left.cover + right.cover;
  return total > 0 ? left.cover / total : 0.5;
}

/**
 * Path-dependent TreeSHAP (Lundberg et al. 2020) for a block of rows, by quadrature.
 *
 * Let each feature be known with probability t. On the path to a leaf, a feature then contributes
 * the factor z + (o − z)·t, where z is the share of training weight that follows the path at its
 * splits and o is 1 if the row does, else 0. A Shapley value is the integral over t of the
 * derivative of the expected output by that feature's probability. The integrand is a polynomial of
 * degree below the depth, so a few Gauss–Legendre points give it exactly.
 *
 * Each edge multiplies the factor by a ratio. Going down, `above` is the product of the ratios so
 * far; coming up, `below` is the subtree's sum of leaf values times ratios. A split adds
 * above × slope × below to its feature, the slope being the derivative of the ratio.
 */
export class TreeShap {
  /** The block's inputs, a column of `BLOCK` for each feature. */
  readonly inputs: Float64Array;
  rows = 0;
  /** By level. `#below` has two vectors a level, for the left and the right child. */
  #above = new Float64Array(0);
  #below = new Float64Array(0);
  #states = new Uint8Array(0);
  #tables = new Float64Array(0);
  /** By feature: its z on the present path, and where the path last split on it (2 × level + side). */
  readonly #shares: Float64Array;
  readonly #lastEdges: Int32Array;
  readonly #rules: (Quadrature | undefined)[] = [];
  #rule: Quadrature = { points: [], weights: [] };
  #firstPoint = 0;
  #fixedFeature = -1;
  #fixedKnown = 0;
  #scale = 1;

  constructor(features: number) {
    this.inputs = new Float64Array(features * BLOCK);
    this.#shares = new Float64Array(features).fill(1);
    this.#lastEdges = new Int32Array(features).fill(-1);
  }

  /** Adds a tree's values to `sums`, which holds a column of `BLOCK` for each feature. */
  add(root: TreeNode, sums: Float64Array): void {
    this.#run(root, sums, -1, 0, 1);
  }

  /** Adds every other feature's interaction with `feature`: half the change that knowing it makes. */
  addInteractions(root: TreeNode, feature: number, sums: Float64Array): void {
    this.#run(root, sums, feature, 1, 0.5);
    this.#run(root, sums, feature, 0, -0.5);
  }

  #run(root: TreeNode, sums: Float64Array, feature: number, known: number, scale: number): void {
    if (!isSplit(root)) return;
    const depth = depthOf(root);
    if (this.#states.length < depth * BLOCK) {
      this.#above = new Float64Array(depth * VECTOR).fill(1, 0, VECTOR);
      this.#below = new Float64Array(2 * (depth + 1) * VECTOR);
      this.#states = new Uint8Array(depth * BLOCK);
      this.#tables = new Float64Array(depth * TABLE);
    }
    const passes = Math.ceil(Math.min(depth, this.#shares.length) / (2 * POINTS));
    this.#rule = this.#rules[passes] ??= gaussLegendre(passes * POINTS);
    this.#fixedFeature = feature;
    this.#fixedKnown = known;
    this.#scale = scale;
    for (let pass = 0; pass < passes; pass++) {
      this.#firstPoint = pass * POINTS;
      this.#visit(root, 0, LEFT, sums);
    }
  }

  #visit(split: Split, level: number, side: number, sums: Float64Array): void {
    const { feature, left, right } = split;
    const share = this.#shares[feature];
    const lastEdge = this.#lastEdges[feature];
    const toLeft = leftShare(split);
    this.#findStates(split, level, lastEdge);
    this.#fillTable(split, level, share, toLeft);
    if (!isSplit(left) && !isSplit(right)) {
      this.#ascendFromLeaves(level, side, feature, sums);
      return;
    }
    for (let childSide = LEFT; childSide <= RIGHT; childSide++) {
      const child = childSide === LEFT ? left : right;
      if (isSplit(child)) {
        this.#shares[feature] = share * (childSide === LEFT ? toLeft : 1 - toLeft);
        this.#lastEdges[feature] = 2 * level + childSide;
        this.#descend(level, childSide);
        this.#visit(child, level + 1, childSide, sums);
      } else {
        const from = (2 * (level + 1) + childSide) * VECTOR;
        this.#below.fill(child.value, from, from + POINTS * this.rows);
      }
    }
    this.#shares[feature] = share;
    this.#lastEdges[feature] = lastEdge;
    this.#ascend(level, side, feature, sums);
  }

  #findStates(split: Split, level: number, lastEdge: number): void {
    const { rows, inputs } = this;
    const states = this.#states;
    const at = level * BLOCK;
    const column = split.feature * BLOCK;
    const { threshold } = split;
    if (split.categories) {
      for (let i = 0; i < rows; i++) states[at + i] = +goesRight(split, inputs[column + i]);
    } else if (split.missingLeft) {
      for (let i = 0; i < rows; i++) states[at + i] = +(inputs[column + i] >= threshold);
    } else {
      for (let i = 0; i < rows; i++) states[at + i] = 1 - +(inputs[column + i] < threshold);
    }
    if (lastEdge < 0) return;
    const earlier = (lastEdge >> 1) * BLOCK;
    for (let i = 0; i < rows; i++) {
      const strayed = +(states[earlier + i] !== (lastEdge & 1));
      states[at + i] = (states[at + i] & (strayed - 1)) | (strayed * STRAYED);
    }
  }

  #fillTable({ feature, left, right }: Split, level: number, share: number, toLeft: number): void {
    const tables = this.#tables;
    const isFixed = feature === this.#fixedFeature;
    const overLeaves = !isSplit(left) && !isSplit(right);
    for (let point = 0; point < POINTS; point++) {
      const t = isFixed ? this.#fixedKnown : this.#rule.points[this.#firstPoint + point];
      const weight = isFixed ? 0 : this.#scale * this.#rule.weights[this.#firstPoint + point];
      // The ratio is `known` × (1 if the row takes the edge) + (1 − known) × the edge's share.
      const inverse = t === 0 ? 0 : 1 / (share + (1 - share) * t);
      const known = t * inverse;
      const rate = weight * share * inverse * inverse;
      for (let state = LEFT; state <= STRAYED; state++) {
        const at = level * TABLE + state * ENTRY + point;
        const gap = state === STRAYED ? 0 : (state === LEFT ? 1 : 0) - toLeft;
        // A row that strayed has no weight where its feature is known for certain.
        const leftRatio = toLeft + known * gap;
        const slope = rate * gap;
        if (overLeaves) {
          tables[at] = right.value + leftRatio * (left.value - right.value);
          tables[at + 2 * POINTS] = slope * (left.value - right.value);
        } else {
          tables[at] = leftRatio;
          tables[at + POINTS] = 1 - leftRatio;
          tables[at + 2 * POINTS] = slope;
        }
      }
    }
  }

  #descend(level: number, side: number): void {
    const above = this.#above;
    const states = this.#states;
    const tables = this.#tables;
    const table = level * TABLE + side * POINTS;
    const end = level * BLOCK + this.rows;
    for (let i = level * BLOCK; i < end; i++) {
      const entry = (table + states[i] * ENTRY) | 0;
      const at = (i * POINTS) | 0;
      above[(at + VECTOR) | 0] = above[at] * tables[entry];
      above[(at + VECTOR + 1) | 0] = above[(at + 1) | 0] * tables[(entry + 1) | 0];
      above[(at + VECTOR + 2) | 0] = above[(at + 2) | 0] * tables[(entry + 2) | 0];
    }
  }

  #ascend(level: number, side: number, feature: number, sums: Float64Array): void {
    const { rows } = this;
    const above = this.#above;
    const below = this.#below;
    const states = this.#states;
    const tables = this.#tables;
    for (let i = 0; i < rows; i++) {
      const entry = level * TABLE + states[level * BLOCK + i] * ENTRY;
      const from = level * VECTOR + i * POINTS;
      const to = from + (level + side) * VECTOR;
      const left = from + (level + 2) * VECTOR;
      const right0 = below[left + VECTOR];
      const right1 = below[left + VECTOR + 1];
      const right2 = below[left + VECTOR + 2];
      const gap0 = below[left] - right0;
      const gap1 = below[left + 1] - right1;
      const gap2 = below[left + 2] - right2;
      below[to] = right0 + tables[entry] * gap0;
      below[to + 1] = right1 + tables[entry + 1] * gap1;
      below[to + 2] = right2 + tables[entry + 2] * gap2;
      sums[feature * BLOCK + i] +=
        above[from] * tables[entry + 6] * gap0 +
        above[from + 1] * tables[entry + 7] * gap1 +
        above[from + 2] * tables[entry + 8] * gap2;
    }
  }

  /** {@link #ascend} where both children are leaves, whose values the table already holds. */
  #ascendFromLeaves(level: number, side: number, feature: number, sums: Float64Array): void {
    const { rows } = this;
    const above = this.#above;
    const below = this.#below;
    const states = this.#states;
    const tables = this.#tables;
    for (let i = 0; i < rows; i++) {
      const entry = level * TABLE + states[level * BLOCK + i] * ENTRY;
      const from = level * VECTOR + i * POINTS;
      const to = from + (level + side) * VECTOR;
      below[to] = tables[entry];
      below[to + 1] = tables[entry + 1];
      below[to + 2] = tables[entry + 2];
      sums[feature * BLOCK + i] +=
        above[from] * tables[entry + 6] +
        above[from + 1] * tables[entry + 7] +
        above[from + 2] * tables[entry + 8];
    }
  }
}
