import { HmError, type FeatureTable } from '@hm/core';
import { isSplit, levelOrder, type Ensemble, type TreeNode } from '../model/tree.js';
import { BLOCK, leftShare, TreeShap } from './tree-shap.js';

const RESULT_LIMIT = 268_435_456;

function expectedValue(node: TreeNode): number {
  if (!isSplit(node)) return node.value;
  const share = leftShare(node);
  return share * expectedValue(node.left) + (1 - share) * expectedValue(node.right);
}

function rootsByOutput({ intercepts, rounds }: Ensemble): TreeNode[][] {
  const roots = intercepts.map((): TreeNode[] => []);
  for (const { output, root } of rounds.flat()) {
    if (isSplit(root) && root.cover === 0) {
      throw new HmError(
        'unsupported',
        'SHAP needs the training weight of each node, which the file of this model does not hold.',
      );
    }
    roots[output].push(root);
  }
  return roots;
}

function allocate(rows: number, width: number): Float64Array {
  if (rows * width <= RESULT_LIMIT) return new Float64Array(rows * width);
  throw new HmError(
    'limit-exceeded',
    `${rows} rows of ${width} SHAP values would take more than 2 GB. Explain fewer rows at a time.`,
  );
}

/** Loads each block of rows in turn, and calls `explain` with its first row. */
function forEachBlock(table: FeatureTable, explain: (shap: TreeShap, first: number) => void): void {
  const shap = new TreeShap(table.columns.length);
  for (let first = 0; first < table.rows; first += BLOCK) {
    shap.rows = Math.min(BLOCK, table.rows - first);
    table.columns.forEach((column, feature) => {
      shap.inputs.set(column.subarray(first, first + shap.rows), feature * BLOCK);
    });
    explain(shap, first);
  }
}

/** Moves a block's columns of `sums` to rows of `result` that lie `stride` apart, and clears them. */
function drain(sums: Float64Array, rows: number, result: Float64Array, at: number, stride: number) {
  for (let feature = 0; feature * BLOCK < sums.length; feature++) {
    for (let i = 0; i < rows; i++) result[at + i * stride + feature] = sums[feature * BLOCK + i];
  }
  sums.fill(0);
}

export function shapValues(ensemble: Ensemble, table: FeatureTable): Float64Array {
  const features = table.columns.length;
  const roots = rootsByOutput(ensemble);
  const stride = roots.length * (features + 1);
  const result = allocate(table.rows, stride);
  const sums = new Float64Array(features * BLOCK);
  forEachBlock(table, (shap, first) => {
    roots.forEach((trees, output) => {
      for (const root of trees) shap.add(root, sums);
      drain(sums, shap.rows, result, first * stride + output * (features + 1), stride);
    });
  });
  roots.forEach((trees, output) => {
    const bias = trees.reduce(
      (sum, root) => sum + expectedValue(root),
      ensemble.intercepts[output],
    );
    for (let at = output * (features + 1) + features; at < result.length; at += stride) {
      result[at] = bias;
    }
  });
  return result;
}

/** For each feature, the trees that split on it. */
function treesByFeature(trees: readonly TreeNode[], features: number): TreeNode[][] {
  const users = Array.from({ length: features }, (): TreeNode[] => []);
  for (const root of trees) {
    for (const { feature } of levelOrder(root).filter(isSplit)) {
      if (users[feature].at(-1) !== root) users[feature].push(root);
    }
  }
  return users;
}

export function shapInteractions(ensemble: Ensemble, table: FeatureTable): Float64Array {
  const features = table.columns.length;
  const side = features + 1;
  const stride = ensemble.intercepts.length * side * side;
  const result = allocate(table.rows, stride);
  const users = rootsByOutput(ensemble).map((trees) => treesByFeature(trees, features));
  const sums = new Float64Array(features * BLOCK);
  forEachBlock(table, (shap, first) => {
    users.forEach((byFeature, output) => {
      byFeature.forEach((trees, feature) => {
        for (const root of trees) shap.addInteractions(root, feature, sums);
        drain(sums, shap.rows, result, first * stride + (output * side + feature) * side, stride);
      });
    });
  });
  // The diagonal holds what is left of each SHAP value after its interactions.
  shapValues(ensemble, table).forEach((value, line) => {
    let shared = 0;
    for (let j = 0; j < features; j++) shared += result[line * side + j];
    result[line * side + (line % side)] = value - shared;
  });
  return result;
}
