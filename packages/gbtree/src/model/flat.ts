import { HmError } from '@hm/core';
import { depthOf, isSplit, levelOrder, type Tree } from './tree.js';

const SET_WORD_LIMIT = 16_777_216;

/** The most margins in a block of rows. */
export const MAX_SUMS = 65_536;

/**
 * Trees as flat arrays, in which a step down is `right − (input < threshold)`, with no branch to
 * mispredict. A leaf steps to itself.
 *
 * Inputs are copied to slots. `NaN < threshold` is false, so a missing value goes right; a split
 * that sends it left reads a second slot of its feature, in which it is −∞.
 */
export interface FlatTrees {
  /** By slot: twice its feature, plus 1 where missing goes left. */
  readonly sources: readonly number[];
  /** The slots that categorical splits read. */
  readonly codedSlots: ReadonlySet<number>;
  /** By tree. `starts` has one more entry, for the end. */
  readonly starts: Int32Array;
  readonly depths: Int32Array;
  readonly outputs: Int32Array;
  readonly hasCategories: Uint8Array;
  /** By node. `rights` count from the tree's first node, and the left child is the one before. */
  readonly slots: Int32Array;
  readonly rights: Int32Array;
  /** By node: +∞ at a categorical split, which also goes right where its set has the code. */
  readonly thresholds: Float64Array;
  /** By node: `NaN` at a split. */
  readonly values: Float64Array;
  /** By node: where its set starts. All but categorical splits have the empty one at 0. */
  readonly setStarts: Int32Array;
  /** For each set: how many bits it has, then the bits. Bit c + 1 stands for code c. */
  readonly sets: Int32Array;
}

/** A value as it stands in a slot. */
export function slotValue(value: number, source: number): number {
  return source & 1 && Number.isNaN(value) ? -Infinity : value;
}

/** The bit that stands for a value in a set. No set has bit 0. */
export function bitOf(value: number): number {
  return value >= 0 && value < 1e9 ? (value | 0) + 1 : 0;
}

/** 1 if the set at `start` has `bit`, else 0. */
export function inSet(sets: Int32Array, start: number, bit: number): number {
  const held = bit & ((bit - sets[start]) >> 31);
  return (sets[(start + 1 + (held >> 5)) | 0] >> held) & 1;
}

function appendSet(sets: number[], codes: readonly number[]): number {
  const start = sets.length;
  const words = (bitOf(codes.at(-1) ?? 0) >> 5) + 1;
  if (start + words > SET_WORD_LIMIT) {
    throw new HmError(
      'limit-exceeded',
      "The model's category sets need more than 64 MB. Number the categories from 0 and train it again.",
    );
  }
  sets.push(32 * words);
  for (let word = 0; word < words; word++) sets.push(0);
  for (const code of codes) sets[start + 1 + (bitOf(code) >> 5)] |= 1 << bitOf(code);
  return start;
}

export function flatten(trees: readonly Tree[]): FlatTrees {
  const nodesByTree = trees.map(({ root }) => levelOrder(root));
  const size = nodesByTree.reduce((total, nodes) => total + nodes.length, 0);
  const flat = {
    sources: [] as number[],
    codedSlots: new Set<number>(),
    starts: new Int32Array(trees.length + 1),
    depths: Int32Array.from(trees, ({ root }) => depthOf(root)),
    outputs: Int32Array.from(trees, ({ output }) => output),
    hasCategories: new Uint8Array(trees.length),
    slots: new Int32Array(size),
    rights: new Int32Array(size),
    thresholds: new Float64Array(size),
    values: new Float64Array(size).fill(NaN),
    setStarts: new Int32Array(size),
  };
  const slotsBySource: (number | undefined)[] = [];
  const sets = [0, 0];
  let at = 0;
  nodesByTree.forEach((nodes, tree) => {
    let lastChild = 0;
    for (const node of nodes) {
      if (isSplit(node)) {
        const source = 2 * node.feature + Number(node.missingLeft);
        flat.slots[at] = slotsBySource[source] ??= flat.sources.push(source) - 1;
        flat.rights[at] = lastChild += 2;
        flat.thresholds[at] = node.categories ? Infinity : node.threshold;
        if (node.categories) {
          flat.setStarts[at] = appendSet(sets, node.categories);
          flat.codedSlots.add(flat.slots[at]);
          flat.hasCategories[tree] = 1;
        }
      } else {
        flat.rights[at] = at - flat.starts[tree];
        flat.thresholds[at] = -Infinity;
        flat.values[at] = node.value;
      }
      at++;
    }
    flat.starts[tree + 1] = at;
  });
  return { ...flat, sets: Int32Array.from(sets) };
}
