import { firstFrom, type Schema } from '@hm/core';
import type { Link } from './links.js';

/** No tree has more splits than this on a path, so walking one cannot exhaust the stack. */
export const DEPTH_LIMIT = 512;

/** No model has more outputs than this. */
export const OUTPUT_LIMIT = 4096;

/** Category codes are below this, as in XGBoost. */
export const CODE_LIMIT = 16_777_216;

export interface Leaf {
  /** What the leaf adds to the margin. */
  readonly value: number;
  /** The weight of the training rows that came here. SHAP weighs branches by it. */
  readonly cover: number;
}

export interface Split {
  readonly feature: number;
  /** Values below it go left. Unused where there are `categories`. */
  readonly threshold: number;
  /** The codes that go right, rising. All others go left. */
  readonly categories: readonly number[] | undefined;
  readonly missingLeft: boolean;
  readonly gain: number;
  readonly cover: number;
  readonly left: TreeNode;
  readonly right: TreeNode;
}

export type TreeNode = Leaf | Split;

export interface Tree {
  /** The output that the tree adds to. */
  readonly output: number;
  readonly root: TreeNode;
  /** Whether it repeats the splits of the tree before, as the parts of a vector-leaf tree do. */
  readonly repeats?: boolean;
}

/** All that a model knows, as plain data. */
export interface Ensemble {
  readonly schema: Schema;
  /** XGBoost's name for the objective, or `custom`. */
  readonly objective: string;
  /** The objective's own numbers: quantile levels, the Huber slope or the Tweedie power. */
  readonly objectiveParameters: readonly number[];
  readonly link: Link;
  /** Margins are multiplied by this before the link. */
  readonly linkScale: number;
  /** Whether a margin is rounded to float32 after each tree, as XGBoost does. */
  readonly float32: boolean;
  /** The features whose levels XGBoost knew as integers. */
  readonly integerLevels: readonly number[];
  /** The margin of each output before the first tree. */
  readonly intercepts: readonly number[];
  readonly rounds: readonly (readonly Tree[])[];
}

/** Trees take missing values and categories. */
export const INPUT_RULES = { missing: true, categories: true };

export function isSplit(node: TreeNode): node is Split {
  return 'left' in node;
}

/** A tree's nodes, level by level. The children of the k-th split are nodes 2k + 1 and 2k + 2. */
export function levelOrder(root: TreeNode): TreeNode[] {
  const nodes = [root];
  for (const node of nodes) if (isSplit(node)) nodes.push(node.left, node.right);
  return nodes;
}

/** The most splits on a path from `node` to a leaf. */
export function depthOf(node: TreeNode): number {
  return isSplit(node) ? 1 + Math.max(depthOf(node.left), depthOf(node.right)) : 0;
}

function includes(codes: readonly number[], code: number): boolean {
  const at = firstFrom(codes, code, 0, codes.length);
  return at < codes.length && codes[at] === code;
}

/** The rule of a split. */
export function goesRight(split: Split, value: number): boolean {
  if (Number.isNaN(value)) return !split.missingLeft;
  return split.categories
    ? includes(split.categories, Math.floor(value))
    : value >= split.threshold;
}
