import { rowsWhere } from '../fit/sample.js';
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
  /** The code of the level that most rows have, and the rows that have another. */
  readonly commonest: number;
  readonly otherRows: Int32Array;
}

export function categoryOf(
  index: number,
  values: Float64Array,
  levels: number,
  arena: Arena,
): { category: Category; domain: Domain } {
  const codes = arena.integers(values.length);
  const counts = new Int32Array(levels + 1);
  for (let i = 0; i < codes.length; i++) {
    codes[i] = Number.isNaN(values[i]) ? levels : values[i];
    counts[codes[i]]++;
  }
  let typical = 0;
  for (let code = 1; code < levels; code++) if (counts[code] > counts[typical]) typical = code;
  const otherRows = rowsWhere(codes.length, (row) => codes[row] !== typical);
  const hasMissing = counts[levels] > 0;
  return {
    category: { index, codes, levels, hasMissing, isGap: false, commonest: typical, otherRows },
    domain: { min: 0, max: levels - 1, typical, hasMissing },
  };
}

/** Where a numeric input is missing, as a category. */
export function gapsOf(index: number, values: Float64Array, arena: Arena): Category {
  const codes = arena.integers(values.length);
  for (let i = 0; i < codes.length; i++) codes[i] = +Number.isNaN(values[i]);
  const otherRows = rowsWhere(codes.length, (row) => codes[row] === 1);
  return { index, codes, levels: 1, hasMissing: true, isGap: true, commonest: 0, otherRows };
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
