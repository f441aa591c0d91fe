import { check } from '@hm/core';
import { float32Edge } from '../float32.js';
import { assembleTree, codeList, numberList } from '../model/assemble.js';
import { CODE_LIMIT, type TreeNode } from '../model/tree.js';
import type { Section } from './xgboost-document.js';

/** By node: the codes that go right. */
function readCategories(tree: Section): Map<number, number[]> {
  const nodes = tree.read('categories_nodes', numberList(), []);
  const starts = tree.read('categories_segments', numberList(nodes.length), []);
  const sizes = tree.read('categories_sizes', numberList(nodes.length), []);
  const codes = Array.from(tree.read('categories', numberList(), []));
  const byNode = new Map<number, number[]>();
  for (let i = 0, end = 0; i < nodes.length; i++) {
    const start = check.integer({ min: end })(starts[i], `${tree.path}.categories_segments[${i}]`);
    const bounds = { min: 0, max: codes.length - start };
    end = start + check.integer(bounds)(sizes[i], `${tree.path}.categories_sizes[${i}]`);
    byNode.set(nodes[i], codeList(CODE_LIMIT)(codes.slice(start, end), `${tree.path}.categories`));
  }
  return byNode;
}

/** One tree, or one for each output where its leaves are vectors. Leaves are multiplied by `weight`. */
export function readXgboostTree(
  tree: Section,
  features: number,
  outputs: number,
  weight: number,
): TreeNode[] {
  const { path } = tree;
  const parameters = tree.section('tree_param');
  const size = parameters.count('num_nodes', { min: 1 });
  const width = parameters.count('size_leaf_vector', { min: 0 }, 1) || 1;
  check.oneOf(1, outputs)(width, `${parameters.path}.size_leaf_vector`);
  const left = tree.read('left_children', numberList(size));
  const right = tree.read('right_children', numberList(size));
  const splitFeatures = tree.read('split_indices', numberList(size));
  const conditions = tree.read('split_conditions', check.list());
  const defaults = tree.read('default_left', check.list());
  const kinds = tree.read('split_type', numberList(size), []);
  const gains = tree.read('loss_changes', check.list<number>(), []);
  const covers = tree.read('sum_hessian', numberList(size), []);
  const categories = readCategories(tree);
  const isIndexed = width > 1 && tree.has('leaf_weights');
  const leafKey = width === 1 ? 'split_conditions' : isIndexed ? 'leaf_weights' : 'base_weights';
  const leaves = tree.read(leafKey, check.list());
  const [finite, flag, kind] = [check.number(), check.oneOf(0, 1, false, true), check.oneOf(0, 1)];

  return Array.from({ length: width }, (_, output) => {
    let leavesLeft = leaves.length / width;
    return assembleTree(size, features, path, (id) => {
      const cover = id < covers.length ? Math.fround(covers[id]) : 0;
      if (left[id] === -1) {
        if (--leavesLeft < 0)
          check.refuse(`the length of ${path}.${leafKey}`, 'greater', leaves.length);
        const stored = finite(
          leaves[(isIndexed ? right[id] : id) * width + output],
          `${path}.${leafKey}`,
        );
        const value = Math.fround(Math.fround(stored) * weight) + 0;
        return { value: finite(value, `${path}.${leafKey}`), cover };
      }
      const codes = kind(kinds[id] ?? 0, `${path}.split_type`)
        ? (categories.get(id) ?? null)
        : undefined;
      if (codes === null) check.refuse(`${path}.categories_nodes`, `a list with node ${id}`, []);
      const condition = codes ? 0 : conditions[id];
      if (typeof condition !== 'number' || Number.isNaN(condition)) {
        check.refuse(`${path}.split_conditions[${id}]`, 'a number', condition);
      }
      return {
        feature: splitFeatures[id],
        threshold: codes ? 0 : float32Edge(condition),
        categories: codes,
        missingLeft: Boolean(flag(defaults[id], `${path}.default_left`)),
        gain: Number.isFinite(gains[id]) ? gains[id] : 0,
        cover,
        left: left[id],
        right: right[id],
      };
    });
  });
}
