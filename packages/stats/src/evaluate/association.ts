import { dot, IndexSorter, type Random } from '@hm/core';
import { ranks } from '../numeric/pairs.js';
import { twoSidedTail } from '../numeric/significance.js';

/** How two series go together. */
export interface Association {
  /** Spearman's rank correlation, or 0 where a series is constant. */
  correlation: number;
  /** The chance of one as strong, either way, between unrelated series that wander as these do. */
  pValue: number;
}

/** Whether marked rows follow one another more often than chance would have it. */
export interface Clustering {
  /** How many large errors directly follow another, and how many would in a random order. */
  adjacent: number;
  expected: number;
  longestRun: number;
  /** The chance of as many in a random order. */
  pValue: number;
}

const PERMUTATIONS = 499;

/** Ranks about their mean. Ties share theirs. */
function centredRanks(values: Float64Array): Float64Array {
  const middle = (values.length - 1) / 2;
  return ranks(values, new IndexSorter()).map((rank) => rank - middle);
}

/** Σ aᵢ bᵢ₊ₛ, wrapping round. */
function shiftedProduct(a: Float64Array, b: Float64Array, shift: number): number {
  const turn = a.length - shift;
  return dot(a, b, 0, shift, turn) + dot(a, b, turn, 0, shift);
}

/**
 * Tests against one series rotated in time, which keeps each one's own autocorrelation. Beyond every
 * rotation, the p-value goes on falling as the normal tail of their spread does.
 */
export function associationOf(first: Float64Array, second: Float64Array): Association {
  const [a, b] = [first, second].map(centredRanks);
  const norm = Math.sqrt(shiftedProduct(a, a, 0) * shiftedProduct(b, b, 0));
  if (norm === 0) return { correlation: 0, pValue: 1 };
  const observed = shiftedProduct(a, b, 0);
  const shifts = Math.min(a.length, PERMUTATIONS + 1);
  let asStrong = 0;
  let squares = 0;
  for (let k = 0; k < shifts; k++) {
    const product = shiftedProduct(a, b, Math.floor((k * a.length) / shifts));
    if (Math.abs(product) >= Math.abs(observed)) asStrong++;
    squares += product * product;
  }
  const tail = asStrong > 1 ? 1 : twoSidedTail(observed / Math.sqrt(squares / shifts));
  return { correlation: observed / norm, pValue: Math.min(asStrong / shifts, tail) };
}

/** Marks `count` of the rows at random, and counts the marks that directly follow another. */
function adjacentByChance(rows: number, count: number, random: Random): number {
  const marked = new Uint8Array(rows + 2);
  let adjacent = 0;
  for (let left = count; left > 0;) {
    const row = 1 + random.below(rows);
    if (marked[row]) continue;
    marked[row] = 1;
    adjacent += marked[row - 1] + marked[row + 1];
    left--;
  }
  return adjacent;
}

/** Wald and Wolfowitz's runs test on marks of 0 or 1, by permutation. */
export function clusteringOf(marks: readonly number[], random: Random): Clustering {
  let [count, adjacent, run, longestRun] = [0, 0, 0, 0];
  for (const mark of marks) {
    count += mark;
    run = mark * (run + 1);
    if (run > 1) adjacent++;
    longestRun = Math.max(longestRun, run);
  }
  let asMany = 1;
  for (let k = 0; k < PERMUTATIONS; k++) {
    if (adjacentByChance(marks.length, count, random) >= adjacent) asMany++;
  }
  const expected = (count * Math.max(0, count - 1)) / marks.length;
  return { adjacent, expected, longestRun, pValue: asMany / (PERMUTATIONS + 1) };
}
