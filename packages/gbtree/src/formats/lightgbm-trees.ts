import { check } from '@hm/core';
import { ABOVE_ALL, nextUp } from '../float32.js';
import { assembleTree, numberList, type FileNode } from '../model/assemble.js';
import { CODE_LIMIT, type TreeNode } from '../model/tree.js';
import { numeric, unsupported } from './file.js';

/** The `key=value` lines of the header or of a tree. */
export type Fields = ReadonlyMap<string, string>;

/** The bits of `decision_type`. */
const CATEGORICAL = 1;
const DEFAULT_LEFT = 2;
const MISSING_KIND = 12;
const ZERO_IS_MISSING = 4;
const NAN_IS_MISSING = 8;

/** LightGBM reads any value no larger than this as 0. */
const ZERO = 1.0000000180025095e-35;

/** The threshold `t` for which `x < t` is LightGBM's `x ≤ bound`. */
function thresholdOf(bound: number): number {
  if (bound >= -ZERO && bound < 0) return -ZERO;
  return Math.min(nextUp(bound >= 0 ? Math.max(bound, ZERO) : bound), ABOVE_ALL);
}

function setBits(words: readonly number[]): number[] {
  const codes: number[] = [];
  words.forEach((word, i) => {
    for (let bit = 0; bit < 32; bit++) if ((word >>> bit) & 1) codes.push(32 * i + bit);
  });
  return codes;
}

/** One tree, its leaves multiplied by `scale`. Splits are numbered first, then leaves. */
export function readLightgbmTree(
  fields: Fields,
  features: number,
  scale: number,
  path: string,
): TreeNode {
  if ((fields.get('is_linear') ?? '0') !== '0')
    throw unsupported('LightGBM', 'linear trees (linear_tree)');
  const count = (key: string, min: number) =>
    check.integer({ min })(numeric(fields.get(key)), `${path}: ${key}`);
  const list = (key: string, length?: number): number[] => {
    const words = fields.get(key)?.split(' ').filter(Boolean) ?? [];
    const values = words.map((word) =>
      /^-?inf$/.test(word) ? (word === 'inf' ? ABOVE_ALL : -ABOVE_ALL) : numeric(word),
    );
    return Array.from(numberList(length)(values, `${path}: ${key}`));
  };
  const splits = count('num_leaves', 1) - 1;
  const values = list('leaf_value', splits + 1).map((value) => value * scale + 0);
  if (splits === 0) return { value: values[0], cover: 1 };
  const leafCounts = list('leaf_count', splits + 1);
  const [splitFeatures, gains, bounds, kinds, lefts, rights, counts] = [
    'split_feature',
    'split_gain',
    'threshold',
    'decision_type',
    'left_child',
    'right_child',
    'internal_count',
  ].map((key) => list(key, splits));
  const sets = count('num_cat', 0);
  const setEnds = list('cat_boundaries', sets > 0 ? sets + 1 : 0);
  const setWords = list('cat_threshold');
  let wordsLeft = setWords.length;
  const child = (index: number) => {
    check.integer({ min: ~splits, below: splits })(index, `each child in ${path}`);
    return index < 0 ? splits + ~index : index;
  };

  return assembleTree(2 * splits + 1, features, path, (id): FileNode => {
    if (id >= splits) return { value: values[id - splits], cover: leafCounts[id - splits] };
    const [left, right] = [child(lefts[id]), child(rights[id])];
    const common = { feature: splitFeatures[id], gain: gains[id], cover: counts[id] };
    if (kinds[id] & CATEGORICAL) {
      const set = check.integer({ min: 0, below: sets })(bounds[id], `${path}: threshold[${id}]`);
      const from = check.integer({ min: 0 })(setEnds[set], `${path}: cat_boundaries`);
      const max = Math.min(setWords.length, from + wordsLeft, from + CODE_LIMIT / 32);
      const to = check.integer({ min: from, max })(setEnds[set + 1], `${path}: cat_boundaries`);
      wordsLeft -= to - from;
      // LightGBM sends the listed codes left and we send them right, so the children change places.
      const categories = setBits(setWords.slice(from, to));
      return { ...common, threshold: 0, categories, missingLeft: true, left: right, right: left };
    }
    const missing = kinds[id] & MISSING_KIND;
    const threshold = thresholdOf(bounds[id]);
    const zeroLeft = 0 < threshold;
    const defaultLeft = (kinds[id] & DEFAULT_LEFT) !== 0;
    if (missing === ZERO_IS_MISSING && defaultLeft !== zeroLeft) {
      throw unsupported('LightGBM', 'zero as a missing value (zero_as_missing)');
    }
    // Where training saw no missing values, LightGBM reads one as 0.
    const missingLeft = missing === NAN_IS_MISSING ? defaultLeft : zeroLeft;
    return { ...common, threshold, categories: undefined, missingLeft, left, right };
  });
}
