import {
  DEPTH_LIMIT,
  depthOf,
  goesRight,
  isSplit,
  type Split,
  type TreeNode,
} from '../model/tree.js';
import { once } from '../once.js';
import { gaussLegendre, type Quadrature } from './quadrature.js';

/** Rows are explained in blocks of this many. */
export const BLOCK = 256;

/** A block of rows, and where their values are added. */
export interface ShapBlock {
  readonly rows: number;
  /** A column of `BLOCK` for each feature. */
  readonly inputs: Float64Array;
  readonly sums: Float64Array;
  /** If wanted: for each row, `stride` apart, a matrix whose entries (i, j) and (j, i) sum to twice their interaction. */
  readonly pairs?: {
    readonly values: Float64Array;
    readonly side: number;
    readonly stride: number;
  };
}

/** The share of a split's training weight that went left. */
export function leftShare({ left, right }: Split): number {
  const total = left.cover + right.cover;
  return total > 0 ? left.cover / total : 0.5;
}

/**
 * Path-dependent TreeSHAP (Lundberg et al. 2020), by quadrature. Gives a function that adds one
 * tree's values to a block.
 *
 * Let each feature be known with probability t. On the path to a leaf, a feature then contributes
 * the factor z + (o − z)·t, where z is the share of training weight that follows the path at its
 * splits and o is 1 if the row does, else 0. A Shapley value is the integral over t of the
 * derivative of the expected output by that feature's probability, and an interaction is half the
 * integral of the derivative by two. These are polynomials of degree below the depth, so a few
 * Gauss–Legendre points give them exactly. A pass takes three points, which is enough for depth 6.
 *
 * Each edge multiplies its feature's factor by a ratio. Going down, `above` is the product of the
 * ratios so far; coming up, `below` is the subtree's sum of leaf values times ratios. A split adds
 * above × slope × (below on the left − below on the right), the slope being the left ratio's derivative.
 */
export const treeShap = /* @__PURE__ */ once(() => {
  /** A row's state at a split: it goes left or right, or left the path at an earlier split of this feature. */
  const LEFT = 0;
  const RIGHT = 1;
  const STRAYED = 2;
  const ROWS = BLOCK;
  /** Three points for each row. */
  const VECTOR = 3 * ROWS;

  // All by level. `below` has two vectors a level, for the left and the right child.
  const above = new Float64Array(DEPTH_LIMIT * VECTOR).fill(1, 0, VECTOR);
  const below = new Float64Array(2 * (DEPTH_LIMIT + 1) * VECTOR);
  const states = new Uint8Array(DEPTH_LIMIT * ROWS);
  /** By level × 16 + state × 4 + point: the left edge's ratio, and its slope times the point's weight. */
  const ratios = new Float64Array(DEPTH_LIMIT * 16);
  const slopes = new Float64Array(DEPTH_LIMIT * 16);
  /** Likewise, for the edge that the path takes: the derivative of its ratio's logarithm. */
  const logSlopes = new Float64Array(DEPTH_LIMIT * 16);
  /** The present path: each split's feature, the side taken, and the feature's z after it. */
  const features = new Int32Array(DEPTH_LIMIT);
  const sides = new Uint8Array(DEPTH_LIMIT);
  const shares = new Float64Array(DEPTH_LIMIT);
  /** What the last split added to its feature, by row and point. */
  const terms = new Float64Array(VECTOR);
  /** By code, for the low ones: 1 if the present split sends it right. */
  const listed = new Uint8Array(4096);
  const points = new Float64Array(3);
  const weights = new Float64Array(3);
  const rules: (Quadrature | undefined)[] = [];
  /** For the nested loops to take as local constants: see {@link once}. */
  const held = { above, below, states, ratios, slopes, logSlopes, terms };

  function findCategoryStates(
    split: Split,
    codes: readonly number[],
    at: number,
    rows: number,
    inputs: Float64Array,
  ): void {
    const column = split.feature * ROWS;
    const missingSide = +!split.missingLeft;
    for (const code of codes) if (code < listed.length) listed[code] = 1;
    for (let i = 0; i < rows; i++) {
      const value = inputs[column + i];
      // NaN | 0 is 0, so a missing value reads the table too, and is then set right without a branch.
      const isMissing = +Number.isNaN(value);
      states[at + i] =
        value < 0 || value >= listed.length
          ? +goesRight(split, value)
          : (listed[value | 0] & ~isMissing) | (missingSide & isMissing);
    }
    for (const code of codes) if (code < listed.length) listed[code] = 0;
  }

  function findStates(split: Split, level: number, earlier: number, { rows, inputs }: ShapBlock) {
    const { states } = held;
    const at = level * ROWS;
    const column = split.feature * ROWS;
    const { threshold } = split;
    if (split.categories) {
      findCategoryStates(split, split.categories, at, rows, inputs);
    } else if (split.missingLeft) {
      for (let i = 0; i < rows; i++) states[at + i] = +(inputs[column + i] >= threshold);
    } else {
      for (let i = 0; i < rows; i++) states[at + i] = 1 - +(inputs[column + i] < threshold);
    }
    if (earlier < 0) return;
    const side = sides[earlier];
    for (let i = 0; i < rows; i++) {
      const strayed = +(states[earlier * ROWS + i] !== side);
      states[at + i] = (states[at + i] & (strayed - 1)) | (strayed * STRAYED);
    }
  }

  function fillTables(level: number, share: number, toLeft: number): void {
    const { ratios, slopes } = held;
    for (let point = 0; point < 3; point++) {
      const inverse = 1 / (share + (1 - share) * points[point]);
      for (let state = LEFT; state <= STRAYED; state++) {
        const gap = state === STRAYED ? 0 : +(state === LEFT) - toLeft;
        const entry = level * 16 + state * 4 + point;
        ratios[entry] = toLeft + points[point] * inverse * gap;
        slopes[entry] = weights[point] * share * inverse * inverse * gap;
      }
    }
  }

  function fillLogSlopes(level: number, side: number): void {
    for (let state = LEFT; state <= STRAYED; state++) {
      for (let point = 0; point < 3; point++) {
        const entry = level * 16 + state * 4 + point;
        const signedRatio = ratios[entry] - side;
        logSlopes[entry] = signedRatio === 0 ? 0 : slopes[entry] / weights[point] / signedRatio;
      }
    }
  }

  // Masking levels and counts shows the compiler that no index can overflow.

  function descend(level: number, side: number, rows: number): void {
    const { above, states, ratios } = held;
    level &= 1023;
    for (let i = 0; i < (rows & 1023); i++) {
      const entry = level * 16 + states[level * ROWS + i] * 4;
      const at = level * VECTOR + 3 * i;
      above[at + VECTOR] = above[at] * Math.abs(ratios[entry] - side);
      above[at + VECTOR + 1] = above[at + 1] * Math.abs(ratios[entry + 1] - side);
      above[at + VECTOR + 2] = above[at + 2] * Math.abs(ratios[entry + 2] - side);
    }
  }

  /** The step from one row's `below` to the next. A leaf's is its value for all rows, written once. */
  function placeChild(child: TreeNode, at: number): number {
    if (isSplit(child)) return 3;
    below[at] = below[at + 1] = below[at + 2] = child.value;
    return 0;
  }

  function ascend({ feature, left, right }: Split, level: number, { rows, sums }: ShapBlock): void {
    const { above, below, states, ratios, slopes, terms } = held;
    level &= 1023;
    const side = level > 0 ? sides[level - 1] : LEFT;
    const column = (feature * ROWS) | 0;
    const leftStart = 2 * (level + 1) * VECTOR;
    const rightStart = leftStart + VECTOR;
    const leftStep = placeChild(left, leftStart) & 3;
    const rightStep = placeChild(right, rightStart) & 3;
    for (let i = 0; i < (rows & 1023); i++) {
      const entry = level * 16 + states[level * ROWS + i] * 4;
      const from = level * VECTOR + 3 * i;
      const right0 = below[rightStart + rightStep * i];
      const right1 = below[rightStart + rightStep * i + 1];
      const right2 = below[rightStart + rightStep * i + 2];
      const gap0 = below[leftStart + leftStep * i] - right0;
      const gap1 = below[leftStart + leftStep * i + 1] - right1;
      const gap2 = below[leftStart + leftStep * i + 2] - right2;
      const to = (2 * level + side) * VECTOR + 3 * i;
      below[to] = right0 + ratios[entry] * gap0;
      below[to + 1] = right1 + ratios[entry + 1] * gap1;
      below[to + 2] = right2 + ratios[entry + 2] * gap2;
      sums[(column + i) | 0] +=
        (terms[3 * i] = above[from] * slopes[entry] * gap0) +
        (terms[3 * i + 1] = above[from + 1] * slopes[entry + 1] * gap1) +
        (terms[3 * i + 2] = above[from + 2] * slopes[entry + 2] * gap2);
    }
  }

  /** Differentiates the last split's terms by the feature of the split at `level`, further up. */
  function addPair(level: number, rows: number, values: Float64Array, at: number, stride: number) {
    const { states, logSlopes, terms } = held;
    level &= 1023;
    for (let i = 0; i < (rows & 1023); i++, at = (at + stride) | 0) {
      const entry = level * 16 + states[level * ROWS + i] * 4;
      values[at] +=
        terms[3 * i] * logSlopes[entry] +
        terms[3 * i + 1] * logSlopes[entry + 1] +
        terms[3 * i + 2] * logSlopes[entry + 2];
    }
  }

  /** Goes down one side of the split at `level`, where its feature's z becomes `share`. */
  function follow(child: Split, level: number, side: number, share: number, block: ShapBlock) {
    sides[level] = side;
    shares[level] = share;
    if (block.pairs) fillLogSlopes(level, side);
    descend(level, side, block.rows);
    visit(child, level + 1, block);
  }

  function visit(split: Split, level: number, block: ShapBlock): void {
    const { feature, left, right } = split;
    const { rows, pairs } = block;
    const earlier = level > 0 ? features.lastIndexOf(feature, level - 1) : -1;
    const share = earlier < 0 ? 1 : shares[earlier];
    const toLeft = leftShare(split);
    features[level] = feature;
    findStates(split, level, earlier, block);
    fillTables(level, share, toLeft);
    if (isSplit(left)) follow(left, level, LEFT, share * toLeft, block);
    if (isSplit(right)) follow(right, level, RIGHT, share * (1 - toLeft), block);
    ascend(split, level, block);
    if (!pairs) return;
    for (let up = 0; up < level; up++) {
      if (features[up] === feature) continue;
      addPair(up, rows, pairs.values, features[up] * pairs.side + feature, pairs.stride);
    }
  }

  return (root: TreeNode, block: ShapBlock): void => {
    if (!isSplit(root)) return;
    const passes = Math.ceil(Math.min(depthOf(root), block.inputs.length / ROWS) / 6);
    const rule = (rules[passes] ??= gaussLegendre(3 * passes));
    for (let pass = 0; pass < passes; pass++) {
      points.set(rule.points.slice(3 * pass, 3 * pass + 3));
      weights.set(rule.weights.slice(3 * pass, 3 * pass + 3));
      visit(root, 0, block);
    }
  };
});
