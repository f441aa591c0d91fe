import { HmError } from '@hm/core';
import { thinned } from '../thinned.js';
import { EigenvalueDecomposition } from 'ml-matrix';
import { factor, paddedWidth, squareOf, type Factor } from './gaussian.js';
import { isDiagonal, type CovarianceType } from './options.js';

/** What keeps a covariance from becoming singular, in the units that EM works in. */
export interface Floor {
  /** Each column's spread, or more where its readings are coarse. */
  readonly spreads: readonly number[];
  /** The least variance in any direction, once the columns are divided by their spreads. */
  readonly least: number;
  /** Added to each column's variance. */
  readonly added: readonly number[];
}

/** Fewer values than this are the states of a switch, and more are fine enough to count as continuous. */
const COARSE_VALUES = { fewest: 4, most: 32 };

/**
 * For a column of coarse readings, the standard deviation at which a component's peak density is one
 * over their step. A narrower one would gain by sitting on a single reading. 0 for other columns.
 */
export function roundingSpread(column: Float64Array): number {
  const seen = new Set<number>();
  for (const value of thinned(column, 1000)) {
    if (!Number.isNaN(value) && seen.add(value).size > COARSE_VALUES.most) return 0;
  }
  if (seen.size < COARSE_VALUES.fewest || seen.size > column.length / 2) return 0;
  const sorted = Float64Array.from(seen).sort();
  const step = Math.min(...sorted.subarray(1).map((value, k) => value - sorted[k]));
  return step / Math.sqrt(2 * Math.PI);
}

/** A covariance that can be used. */
interface Floored {
  readonly factored: Factor;
  readonly covariance: number[][];
  /** Whether the floor, and not the data, sets its variance in some direction. */
  readonly collapsed: boolean;
}

function unusable(): HmError {
  return new HmError(
    'invalid-value',
    "A component's covariance is too large or too small to compute with. Remove extreme values first, or rescale the columns.",
  );
}

/** Σⱼ variances[j] × (Σ⁻¹)ⱼⱼ: at least 1 if Σ is under these variances in any direction. */
function tightness({ whitener }: Factor, variances: readonly number[]): number {
  const stride = paddedWidth(variances.length);
  let sum = 0;
  for (let m = 0; m < variances.length; m++) {
    for (let j = 0; j <= m; j++) sum += variances[j] * whitener[m * stride + j] ** 2;
  }
  return sum;
}

/** Raises the eigenvalues of the covariance, in these units, to `least`. `undefined` if none is lower. */
function raiseEigenvalues(
  covariance: number[][],
  units: readonly number[],
  least: number,
): number[][] | undefined {
  const width = units.length;
  const scaled = squareOf(width, (j, l) => covariance[j][l] / (units[j] * units[l]));
  if (!scaled.flat().every(Number.isFinite)) throw unusable();
  const eigen = new EigenvalueDecomposition(scaled, { assumeSymmetric: true });
  const lifts = eigen.realEigenvalues.map((value) => Math.max(0, least - value));
  if (lifts.every((lift) => lift === 0)) return undefined;
  const vectors = eigen.eigenvectorMatrix.to2DArray();
  return squareOf(width, (j, l) => {
    const lift = lifts.reduce((sum, by, m) => sum + by * (vectors[j][m] * vectors[l][m]), 0);
    return covariance[j][l] + lift * (units[j] * units[l]);
  });
}

/** The nearest covariance of the same type that is not under the floor. `undefined` if it is not. */
function raise(
  covariance: number[][],
  type: CovarianceType,
  { spreads, least }: Floor,
): number[][] | undefined {
  // Beside a variance this many times the spread's, a smaller floor would be lost in rounding.
  const units = spreads.map((spread, j) =>
    Math.max(spread, Math.sqrt((1e-13 / least) * Math.max(0, covariance[j][j]))),
  );
  if (!isDiagonal(type)) return raiseEigenvalues(covariance, units, least);
  const floors = spreads.map(
    (spread) => least * (type === 'spherical' ? Math.min(...spreads) : spread) ** 2,
  );
  if (floors.every((floor, j) => covariance[j][j] >= floor)) return undefined;
  return squareOf(spreads.length, (j, l) => (j === l ? Math.max(covariance[j][j], floors[j]) : 0));
}

/** Applies the floor to an estimated covariance. One that is clear of a relative floor is unchanged. */
export function applyFloor(estimate: number[][], type: CovarianceType, floor: Floor): Floored {
  const { spreads, least, added } = floor;
  const covariance = squareOf(spreads.length, (j, l) => estimate[j][l] + (j === l ? added[j] : 0));
  const factored = factor(covariance);
  const floors = spreads.map((spread, j) =>
    Math.max(least * spread ** 2, 1e-13 * covariance[j][j]),
  );
  const raised =
    factored && tightness(factored, floors) < 1 ? undefined : raise(covariance, type, floor);
  const result = raised ? factor(raised) : factored;
  if (!result) throw unusable();
  const collapsed = raised !== undefined || tightness(result, added) > 0.5;
  return { factored: result, covariance: raised ?? covariance, collapsed };
}
