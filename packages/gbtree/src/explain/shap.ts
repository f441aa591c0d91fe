import { HmError, type FeatureTable } from '@hm/core';
import { isSplit, type Ensemble, type TreeNode } from '../model/tree.js';
import { BLOCK, leftShare, treeShap, type ShapBlock } from './tree-shap.js';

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

/** Rows whose interaction matrices are filled together take about this many values, to stay in the cache. */
const PAIR_VALUES = 262_144;

/**
 * The first block that a thread explains is short. V8 compiles a loop that is long on its first
 * call before it has seen the code around it, and then keeps a version that is half as fast.
 */
let isCold = true;

/** Returns the SHAP values, and adds to `pairs` what {@link ShapBlock} describes. */
function explain(ensemble: Ensemble, table: FeatureTable, pairs?: Float64Array): Float64Array {
  const features = table.columns.length;
  const side = features + 1;
  const roots = rootsByOutput(ensemble);
  const stride = roots.length * side;
  const result = allocate(table.rows, stride);
  const biases = roots.map((trees, output) =>
    trees.reduce((sum, root) => sum + expectedValue(root), ensemble.intercepts[output]),
  );
  const inputs = new Float64Array(features * BLOCK);
  const sums = new Float64Array(features * BLOCK);
  const step = pairs ? Math.min(BLOCK, Math.max(32, Math.floor(PAIR_VALUES / side ** 2))) : BLOCK;
  const addTree = treeShap();
  for (let first = 0, rows = 0; first < table.rows; first += rows) {
    rows = Math.min(isCold ? 2 : step, table.rows - first);
    isCold = false;
    table.columns.forEach((column, feature) => {
      inputs.set(column.subarray(first, first + rows), feature * BLOCK);
    });
    roots.forEach((trees, output) => {
      const at = first * stride + output * side;
      const matrices = pairs && { values: pairs.subarray(at * side), side, stride: stride * side };
      const block: ShapBlock = { rows, inputs, sums: sums.fill(0), pairs: matrices };
      for (const root of trees) addTree(root, block);
      for (let i = 0; i < rows; i++) {
        for (let j = 0; j < features; j++) result[at + i * stride + j] = sums[j * BLOCK + i];
        result[at + i * stride + features] = biases[output];
      }
    });
  }
  return result;
}

export function shapValues(ensemble: Ensemble, table: FeatureTable): Float64Array {
  return explain(ensemble, table);
}

export function shapInteractions(ensemble: Ensemble, table: FeatureTable): Float64Array {
  const side = table.columns.length + 1;
  const pairs = allocate(table.rows, ensemble.intercepts.length * side * side);
  explain(ensemble, table, pairs).forEach((value, line) => {
    const i = line % side;
    const matrix = (line - i) * side;
    let shared = 0;
    for (let j = 0; j < side; j++) {
      const here = matrix + i * side + j;
      const mirrored = matrix + j * side + i;
      if (j > i) pairs[here] = pairs[mirrored] = (pairs[here] + pairs[mirrored]) / 2;
      shared += pairs[here];
    }
    // The diagonal holds what is left of each SHAP value after its interactions.
    pairs[matrix + i * side + i] = value - shared;
  });
  return pairs;
}
