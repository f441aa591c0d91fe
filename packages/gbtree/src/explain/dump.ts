import type { Schema } from '@hm/core';
import { ABOVE_ALL, float32Edge, shortFloat32 } from '../float32.js';
import { isSplit, type Split, type TreeNode } from '../model/tree.js';

const brief = (value: number): number => Number(value.toPrecision(6));

/** The condition under which a row goes left. */
function condition({ feature, threshold, categories, missingLeft }: Split, schema: Schema): string {
  const { name, levels } = schema[feature];
  const label = /^[\p{L}_][\p{L}\d_.]*$/u.test(name) ? name : JSON.stringify(name);
  const orMissing = missingLeft ? ' or missing' : '';
  if (categories) {
    const listed = categories.map((code) => JSON.stringify(levels?.[code] ?? code));
    return `${label} not in {${listed.join(', ')}}${orMissing}`;
  }
  if (threshold === ABOVE_ALL) return `${label} is present${orMissing}`;
  const isRounded = float32Edge(threshold) === threshold && Math.abs(threshold) < 1e7;
  const shown = isRounded ? shortFloat32(threshold) : Number(threshold.toPrecision(15));
  return `${label} < ${shown}${orMissing}`;
}

export function dumpTree(root: TreeNode, schema: Schema): string {
  const lines: string[] = [];
  const write = (node: TreeNode, indent: string): void => {
    const cover = `cover ${brief(node.cover)}`;
    if (!isSplit(node)) {
      lines.push(`${indent}${brief(node.value)}  (${cover})`);
      return;
    }
    lines.push(`${indent}if ${condition(node, schema)}  (gain ${brief(node.gain)}, ${cover})`);
    write(node.left, `${indent}  `);
    lines.push(`${indent}else`);
    write(node.right, `${indent}  `);
  };
  write(root, '');
  return lines.join('\n');
}
