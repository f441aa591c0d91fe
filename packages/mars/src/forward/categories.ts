import type { Domain, StoredFactor } from '../model/types.js';
import type { Arena } from './arena.js';

/** An input that is split into subsets of its levels. */
export interface Category {
  /** Its position among the user's columns. */
  readonly index: number;
  /** Each row's level. A missing value has the code `levels`. */
  readonly codes: Int32Array;
  readonly levels: number;
  readonly hasMissing: boolean;
  /** Whether it only says where a numeric input is missing. All present values are then level 0. */
  readonly isGap: boolean;
  /** The code that most rows have. */
  readonly commonest: number;
  /** The rows that have another, code by code, and where each code's start. */
  readonly otherRows: Int32Array;
  readonly starts: Int32Array;
  /** The same for categories that group the rows alike, and seldom for others. */
  readonly fingerprint: number;
}

/** The category with these codes, and how many rows have each. */
function grouped(index: number, codes: Int32Array, levels: number, isGap: boolean, arena: Arena) {
  const counts = new Int32Array(levels + 1);
  let fingerprint = 0;
  for (let i = 0; i < codes.length; i++) {
    fingerprint = (Math.imul(fingerprint, 31) + counts[codes[i]]++) & 0x3fffffff;
  }
  const commonest = counts.reduce((best, count, code) => (count > counts[best] ? code : best), 0);
  const starts = new Int32Array(levels + 2);
  counts.forEach(
    (count, code) => (starts[code + 1] = starts[code] + (code === commonest ? 0 : count)),
  );
  const otherRows = arena.integers(starts[levels + 1]);
  const next = starts.slice();
  for (let i = 0; i < codes.length; i++)
    if (codes[i] !== commonest) otherRows[next[codes[i]]++] = i;
  const hasMissing = counts[levels] > 0;
  const category: Category = {
    index,
    codes,
    levels,
    hasMissing,
    isGap,
    commonest,
    otherRows,
    starts,
    fingerprint,
  };
  return { category, counts };
}

export function categoryOf(
  index: number,
  values: Float64Array,
  levels: number,
  arena: Arena,
): { category: Category; domain: Domain } {
  const codes = arena.integers(values.length);
  for (let i = 0; i < codes.length; i++) codes[i] = Number.isNaN(values[i]) ? levels : values[i];
  const { category, counts } = grouped(index, codes, levels, false, arena);
  let typical = 0;
  for (let code = 1; code < levels; code++) if (counts[code] > counts[typical]) typical = code;
  return {
    category,
    domain: { min: 0, max: levels - 1, typical, hasMissing: category.hasMissing },
  };
}

/** Where a numeric input is missing, as a category. */
export function gapsOf(index: number, values: Float64Array, arena: Arena): Category {
  const codes = arena.integers(values.length);
  for (let i = 0; i < codes.length; i++) codes[i] = +Number.isNaN(values[i]);
  return grouped(index, codes, 1, true, arena).category;
}

/** Whether two categories group the rows alike, whatever their levels are called. */
export function isSameSplit(a: Category, b: Category): boolean {
  if (a.levels !== b.levels || a.isGap !== b.isGap) return false;
  const partners = new Int32Array(a.levels + 1).fill(-1);
  partners[a.levels] = b.levels;
  return a.codes.every((code, i) => {
    if (partners[code] < 0 && b.codes[i] < b.levels) partners[code] = b.codes[i];
    return partners[code] === b.codes[i];
  });
}

/**
 * The factor that is 1 at the codes where `members` is. Where training had no gap, an unknown level
 * gets `share`, the part of the parent's weight that those codes have: the average over the levels.
 */
export function subsetFactor(category: Category, members: Uint8Array, share: number): StoredFactor {
  const { index, levels, hasMissing, isGap } = category;
  if (isGap) return { index, kind: members[levels] ? 'missing' : 'present' };
  const codes = Array.from({ length: levels }, (_, code) => code).filter((code) => members[code]);
  return { index, kind: 'in', codes, otherwise: hasMissing ? members[levels] : share };
}
