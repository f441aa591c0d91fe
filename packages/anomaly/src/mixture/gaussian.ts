import { choleskyStep, dot } from '@hm/core';

/** One component of a mixture, in standardised units. */
export interface Component {
  readonly weight: number;
  readonly mean: number[];
  readonly covariance: number[][];
}

/** The kernels work on four columns at a time, so rows and matrices are padded with zeros. */
export function paddedWidth(width: number): number {
  return (width + 3) & ~3;
}

/** A covariance Σ, factored. */
export interface Factor {
  /** The lower triangular W with WᵀW = Σ⁻¹, row by row at the padded width. */
  readonly whitener: Float64Array;
  readonly logDeterminant: number;
}

/** A component, ready to be evaluated. */
export interface Gaussian extends Component, Factor {
  /** The mean, at the padded width. */
  readonly centre: Float64Array;
}

export function gaussianOf({ weight, mean, covariance }: Component, factored: Factor): Gaussian {
  const { whitener, logDeterminant } = factored;
  const centre = new Float64Array(paddedWidth(mean.length));
  centre.set(mean);
  return { weight, mean, covariance, whitener, logDeterminant, centre };
}

/** Factors a covariance. `undefined` unless it is symmetric and positive definite. */
export function factor(covariance: number[][]): Factor | undefined {
  const width = covariance.length;
  const stride = paddedWidth(width);
  const whitener = new Float64Array(stride * stride);
  const lower = new Float64Array(width * width);
  /** W by columns, so that both factors of each product lie in order. */
  const columns = new Float64Array(width * width);
  let logDeterminant = 0;
  for (let j = 0, at = 0; j < width; j++, at += width) {
    for (let l = 0; l <= j; l++) {
      if (covariance[j][l] !== covariance[l][j]) return undefined;
      lower[at + l] = covariance[j][l];
    }
    const pivot = Math.sqrt(lower[at + j] - choleskyStep(lower, width, j));
    lower[at + j] = pivot;
    logDeterminant += 2 * Math.log(pivot);
    for (let l = 0; l <= j; l++) {
      const sum = Number(l === j) - dot(lower, columns, at + l, l * width + l, j - l);
      whitener[j * stride + l] = columns[l * width + j] = sum / pivot;
    }
  }
  const usable = Number.isFinite(logDeterminant) && whitener.every(Number.isFinite);
  return usable ? { whitener, logDeterminant } : undefined;
}

/** Σ⁻¹, row by row with no padding. */
export function precisionOf({ whitener }: Factor, width: number): Float64Array {
  const stride = paddedWidth(width);
  const precision = new Float64Array(width * width);
  for (let j = 0; j < width; j++) {
    for (let l = 0; l <= j; l++) {
      let sum = 0;
      for (let m = j; m < width; m++) sum += whitener[m * stride + j] * whitener[m * stride + l];
      precision[j * width + l] = precision[l * width + j] = sum;
    }
  }
  return precision;
}

export const LOG_TWO_PI = 1.8378770664093453;

/** The log of a component's weighted density at its mean. */
export function logPeak({ weight, mean, logDeterminant }: Gaussian): number {
  return Math.log(weight) - 0.5 * (mean.length * LOG_TWO_PI + logDeterminant);
}

/** A square matrix from a function of row and column. */
export function squareOf(width: number, at: (j: number, l: number) => number): number[][] {
  const rows: number[][] = [];
  for (let j = 0; j < width; j++) {
    const row: number[] = [];
    for (let l = 0; l < width; l++) row.push(at(j, l));
    rows.push(row);
  }
  return rows;
}
