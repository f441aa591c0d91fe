import { check, HmError } from '@hm/core';
import { DEPTH_LIMIT, type Leaf, type Split, type TreeNode } from './tree.js';

/** A node as a file holds it: a leaf, or a split with the numbers of its children. */
export type FileNode = Leaf | (Omit<Split, 'left' | 'right'> & { left: number; right: number });

/**
 * Builds a tree from a file's numbered nodes, from node 0. A child out of range, a node with two
 * parents (as in a cycle) and an unknown feature fail as checks do.
 */
export function assembleTree(
  size: number,
  features: number,
  path: string,
  read: (id: number) => FileNode,
): TreeNode {
  const seen = new Uint8Array(size);
  const build = (id: number, depth: number): TreeNode => {
    if (seen[id] !== 0) {
      const expected = seen[id] ? 'a node with no other parent' : `one of its ${size} nodes`;
      check.refuse(`each child in ${path}`, expected, id);
    }
    seen[id] = 1;
    const node = read(id);
    if (!(node.cover >= 0)) check.refuse(`each cover in ${path}`, 'at least 0', node.cover);
    if (!('left' in node)) return node;
    if (depth === DEPTH_LIMIT) {
      throw new HmError('limit-exceeded', `${path} is more than ${DEPTH_LIMIT} splits deep.`);
    }
    const { feature, threshold, categories, missingLeft, gain, cover } = node;
    if (!(Number.isInteger(feature) && feature >= 0 && feature < features)) {
      check.refuse(`each feature in ${path}`, `one of the model's ${features}`, feature);
    }
    const left = build(node.left, depth + 1);
    const right = build(node.right, depth + 1);
    return { feature, threshold, categories, missingLeft, gain, cover, left, right };
  };
  return build(0, 0);
}

/** A list of finite numbers, passed on without a copy. Models hold too many to name each in advance. */
export function numberList(length?: number): check.Check<ArrayLike<number>> {
  return (value, path) => {
    const list = check.list<number>()(value, path);
    if (length !== undefined && list.length !== length) {
      check.refuse(`the length of ${path}`, String(length), list.length);
    }
    for (let i = 0; i < list.length; i++) {
      if (!Number.isFinite(list[i])) check.refuse(`${path}[${i}]`, 'a number', list[i]);
    }
    return list;
  };
}

/** Category codes, checked, rising and each once. */
export function codeList(limit: number): check.Check<number[]> {
  const codes = check.array(check.integer({ min: 0, below: limit }));
  return (value, path) => [...new Set(codes(value, path))].sort((a, b) => a - b);
}
