import { check, type Check } from '@hm/core';

/**
 * An isolation tree, level by level: the children of the k-th split are nodes 2k + 1 and 2k + 2.
 * A row goes to the second when its value, or for an oblique split Σ weight × (value − centre),
 * is above the cut.
 */
export interface Tree {
  /** For each node, the training rows that reached it. */
  readonly sizes: number[];
  /** The nodes that are split, in rising order. */
  readonly splits: number[];
  /** One a split. */
  readonly cuts: number[];
  /** The same number for each split. Axis splits have one column, and no weights or centres. */
  readonly columns: number[];
  readonly weights: number[];
  readonly centres: number[];
}

/** A node's first child and its column share one 32-bit number when a tree is walked. */
export const MAX_SAMPLE_SIZE = 65_536;
export const MAX_COLUMNS = 16_384;

/** The mean depth at which a random tree isolates one of `size` rows: c(n) of Liu and others, 2008. */
export function averagePathLength(size: number): number {
  if (size <= 2) return size - 1;
  return 2 * (Math.log(size - 1) + 0.5772156649015329) - (2 * (size - 1)) / size;
}

/** No tree is grown past the depth of a balanced one: outliers are isolated before it. */
export function depthLimit(sampleSize: number): number {
  return 32 - Math.clz32(sampleSize - 1);
}

export function nodeDepths({ sizes, splits }: Pick<Tree, 'sizes' | 'splits'>): Int32Array {
  const depths = new Int32Array(sizes.length);
  splits.forEach((node, k) => (depths[2 * k + 1] = depths[2 * k + 2] = depths[node] + 1));
  return depths;
}

/** Checks a saved tree over `width` columns. `terms` is the columns of an oblique split, or 1. */
export function treeCheck(width: number, terms: number): Check<Tree> {
  return (value, path) => {
    const tree = check.object<Tree>({
      sizes: check.array(check.integer({ min: 1, max: MAX_SAMPLE_SIZE })),
      splits: check.array(check.integer()),
      cuts: check.array(check.number()),
      columns: check.array(check.integer({ min: 0, below: width })),
      weights: check.array(check.number()),
      centres: check.array(check.number()),
    })(value, path);
    const { sizes, splits } = tree;
    const count = splits.length;
    const oblique = terms > 1 ? count * terms : 0;
    const lengths = {
      sizes: 2 * count + 1,
      cuts: count,
      columns: count * terms,
      weights: oblique,
      centres: oblique,
    };
    for (const [key, length] of Object.entries(lengths)) {
      check.oneOf(length)(tree[key as keyof Tree].length, `the length of ${path}.${key}`);
    }
    splits.forEach((node, k) => {
      // A node comes before its children, so no path loops.
      const after = k === 0 ? -1 : splits[k - 1];
      check.integer({ above: after, max: 2 * k })(node, `${path}.splits[${k}]`);
      check.oneOf(sizes[2 * k + 1] + sizes[2 * k + 2])(sizes[node], `${path}.sizes[${node}]`);
    });
    const depth = nodeDepths(tree)[2 * count];
    check.integer({ max: depthLimit(sizes[0]) })(depth, `the depth of ${path}`);
    return tree;
  };
}
