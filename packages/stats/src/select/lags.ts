import {
  check,
  clip,
  HmError,
  readOptions,
  readVector,
  type Features,
  type Target,
} from '@hm/core';
import { project } from '../numeric/algebra.js';
import { pairFit } from '../numeric/pairs.js';
import { sidakAdjusted, falseDiscoveryRates, twoSidedTail } from '../numeric/significance.js';
import { readCandidates } from './columns.js';
import { Whitener } from './whiten.js';

export interface LagOptions {
  /** The shortest lag to try, in rows. Default: 0. */
  minLag?: number;
  /** The longest, up to 10,000. Default: 12, or `minLag` if that is more. */
  maxLag?: number;
  /** The share of false discoveries to allow among the significant columns. Default: 0.05. */
  alpha?: number;
}

/** How one input bears on the target. */
export interface ColumnLag {
  name: string;
  /** The input in row `i − lag` says most about the target in row `i`. */
  lag: number;
  /** For each lag tried, the correlation of the two series, each without what its own past predicts. */
  curve: number[];
  /** The plain correlation at `lag`. */
  correlation: number;
  /** The size of the curve at `lag`, in standard errors. */
  score: number;
  /** The chance that an unrelated input scores as much at its best lag. */
  pValue: number;
  /** The same, adjusted for the number of columns (Benjamini and Hochberg). */
  qValue: number;
  /** Whether `qValue` is at most `alpha`. */
  significant: boolean;
}

export interface LagSearch {
  /** The lags that were tried: the places of each `curve`. */
  lags: number[];
  /** Every numeric column, from the highest score to the lowest. */
  columns: ColumnLag[];
}

/** Autoregressive orders. The test needs only one white series, and the target is whitened only once. */
const INPUT_ORDER = 3;
const TARGET_ORDER = 10;

/** A lag with fewer pairs of values is not judged. */
const MIN_PAIRS = 8;

/**
 * The sum of the products at one lag over its standard error. The error comes from the products
 * themselves, so it holds when both series are volatile at once, and it is widened where batch
 * sums show that they are still autocorrelated.
 */
function scoreAt(input: Float64Array, target: Float64Array, lag: number): number {
  const length = target.length - lag;
  const batches = Math.ceil(length ** (2 / 3));
  let sum = 0;
  let squares = 0;
  let batchSquares = 0;
  for (let batch = 1, i = 0; batch <= batches; batch++) {
    let batchSum = 0;
    for (const end = Math.floor((batch * length) / batches); i < end; i++) {
      const product = input[i] * target[i + lag];
      batchSum += product;
      squares += product * product;
    }
    sum += batchSum;
    batchSquares += batchSum * batchSum;
  }
  const widening = (batchSquares - (sum * sum) / batches) / (squares - (sum * sum) / length);
  return Math.abs(sum) / Math.sqrt(squares * (widening > 1 ? widening : 1)) || 0;
}

/** Searches one input after another against a target. */
function searcher(y: Float64Array, lags: readonly number[]) {
  const rows = y.length;
  const [input, target] = [new Whitener(rows), new Whitener(rows)];
  const targetVaries = target.whiten(y, TARGET_ORDER);
  const known = new Uint8Array(rows + lags[lags.length - 1]).fill(1, 0, rows);
  for (const row of target.gaps) known[row] = 0;
  const knownFrom = lags.map((lag) => known.subarray(lag).reduce((sum, one) => sum + one, 0));
  const padded = new Float64Array(known.length);
  padded.set(target.innovations);
  const shifted = lags.map((lag) => padded.subarray(lag, lag + rows));

  return (values: Float64Array): Pick<ColumnLag, 'lag' | 'curve' | 'correlation' | 'score'> => {
    const varies = targetVaries && input.whiten(values, INPUT_ORDER);
    const sums = varies && project(shifted, input.innovations);
    let [best, strongest] = [lags[0], 0];
    const curve = lags.map((lag, place) => {
      if (!sums) return 0;
      let pairs = knownFrom[place];
      for (const row of input.gaps) pairs -= known[row + lag];
      if (pairs < MIN_PAIRS) return 0;
      const sum = sums[place];
      if ((sum * sum) / pairs > strongest) [best, strongest] = [lag, (sum * sum) / pairs];
      return clip(sum / pairs, 1);
    });
    return {
      lag: best,
      curve,
      correlation: pairFit(y, values, best).correlation || 0,
      score: strongest > 0 ? scoreAt(input.innovations, target.innovations, best) : 0,
    };
  };
}

/**
 * Finds the lag at which each input bears on the target, and tests it. Rows are in time order.
 * Both series are prewhitened (Haugh, 1976), so that slow drifts do not pass for a relation.
 *
 * Prewhitening uses an autoregression of order 3 for an input and 10 for the target. The standard error
 * allows for stretches where both are loud and for autocorrelation that is left, and `pValue` has
 * Šidák's correction for the number of lags.
 *
 * @example
 * const drivers = findLags(x, y, { maxLag: 8 }).columns.filter((column) => column.significant);
 */
export function findLags(x: Features, y: Target, options: LagOptions = {}): LagSearch {
  const lagCheck = check.integer({ min: 0, max: 10_000 });
  const {
    minLag = 0,
    maxLag = Math.max(12, minLag),
    alpha = 0.05,
  } = readOptions<LagOptions>('findLags', options, {
    minLag: lagCheck,
    maxLag: lagCheck,
    alpha: check.number({ above: 0, below: 1 }),
  });
  if (minLag > maxLag) {
    throw new HmError(
      'invalid-option',
      `Options of findLags: minLag is ${minLag}, but must be at most maxLag, which is ${maxLag}.`,
    );
  }
  const { columns, rows } = readCandidates(x);
  const lags = Array.from({ length: maxLag - minLag + 1 }, (_, i) => minLag + i);
  const search = searcher(readVector(y, 'y', { rows, missing: true }), lags);
  const found = columns
    .map(({ name, values }) => ({ name, ...search(values) }))
    .sort((a, b) => b.score - a.score);
  const pValues = found.map(({ score }) => sidakAdjusted(twoSidedTail(score), lags.length));
  const qValues = falseDiscoveryRates(pValues);
  return {
    lags,
    columns: found.map((column, j) => ({
      ...column,
      pValue: pValues[j],
      qValue: qValues[j],
      significant: qValues[j] <= alpha,
    })),
  };
}
