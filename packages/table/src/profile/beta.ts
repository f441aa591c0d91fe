import {
  check,
  firstAbove,
  firstFrom,
  HmError,
  momentsOf,
  readOptions,
  readSample,
  sortedValues,
  type Target,
} from '@hm/core';
import { digamma, incompleteBeta, logBeta, trigamma } from './special.js';

export interface BetaOptions {
  /** The lower end of the distribution. Default: 0. */
  min?: number;
  /** The upper end. Default: 1. */
  max?: number;
}

/** A beta distribution from `min` to `max`, and how well it fits. */
export interface BetaFit {
  readonly a: number;
  readonly b: number;
  readonly min: number;
  readonly max: number;
  /** The values fitted. */
  readonly count: number;
  /** Values exactly at `min` or `max`, such as false zeros. A beta gives them no probability, so they are left out. */
  readonly excluded: number;
  readonly logLikelihood: number;
  /** The Kolmogorov–Smirnov distance between the values and the fit. */
  readonly ks: number;
  pdf(x: number): number;
  cdf(x: number): number;
  /** The value below which a share `p` lies. */
  quantile(p: number): number;
}

/** Newton's method from the moment estimates. The log-likelihood is concave in (a, b). */
function maximiseLikelihood(shares: Float64Array, logs: number, logRests: number): number[] {
  const { mean, sd } = momentsOf(shares);
  const size = Math.max(0.01, (mean * (1 - mean)) / sd ** 2 - 1);
  let a = mean * size;
  let b = (1 - mean) * size;
  for (let round = 0; round < 200; round++) {
    const slopeA = logs - digamma(a) + digamma(a + b);
    const slopeB = logRests - digamma(b) + digamma(a + b);
    const cross = trigamma(a + b);
    const curveA = trigamma(a) - cross;
    const curveB = trigamma(b) - cross;
    const determinant = curveA * curveB - cross * cross;
    if (!(determinant > 0)) break;
    const stepA = (curveB * slopeA + cross * slopeB) / determinant;
    const stepB = (curveA * slopeB + cross * slopeA) / determinant;
    // No step takes more than half of either shape, so both stay positive.
    const damping = Math.max(1, (-2 * stepA) / a, (-2 * stepB) / b);
    a += stepA / damping;
    b += stepB / damping;
    if (Math.abs(stepA / a) + Math.abs(stepB / b) < 1e-12) break;
  }
  return [a, b];
}

/**
 * The widest gap between a distribution and the steps of rising values. Both rise, so a stretch whose
 * ends leave no room for a wider one is passed over.
 */
function widestGap(sorted: Float64Array, cdf: (share: number) => number): number {
  const count = sorted.length;
  let widest = 0;
  const search = (from: number, to: number, low: number, high: number): void => {
    if (from >= to || Math.max(high - from / count, to / count - low) <= widest) return;
    const middle = (from + to) >> 1;
    const below = cdf(sorted[middle]);
    widest = Math.max(widest, below - middle / count, (middle + 1) / count - below);
    search(from, middle, low, below);
    search(middle + 1, to, below, high);
  };
  search(0, count, 0, 1);
  return widest;
}

function invert(cdf: (share: number) => number, p: number): number {
  if (p === 0 || p === 1) return p;
  let low = 0;
  let high = 1;
  for (let middle = 0.5; middle > low && middle < high; middle = (low + high) / 2) {
    if (cdf(middle) < p) low = middle;
    else high = middle;
  }
  return high;
}

/**
 * Fits a beta distribution by maximum likelihood, as `scipy.stats.beta.fit` does with fixed ends:
 * the silicon paper's model of a fraction such as titanium content. Missing values are skipped.
 *
 * @example
 * const fit = fitBeta(casts.column('Ti').values);
 * fit.excluded; // the false zeros
 * fit.quantile(0.001); // a lower limit for true readings
 */
export function fitBeta(values: Target, options: BetaOptions = {}): BetaFit {
  const { min = 0, max = 1 } = readOptions<BetaOptions>('fitBeta', options, {
    min: check.number(),
    max: check.number(),
  });
  const sample = sortedValues(readSample(values, 'A beta fit'));
  const [least, greatest] = [sample[0], sample[sample.length - 1]];
  if (least < min || greatest > max) {
    throw new HmError(
      'invalid-value',
      `The values run from ${least} to ${greatest}, beyond the beta's ends, ${min} and ${max}. Set min and max.`,
    );
  }
  const scale = max - min;
  const shareOf = (value: number): number => (value - min) / scale;
  const all = sample.map(shareOf);
  const shares = all.subarray(firstAbove(all, 0, 0, all.length), firstFrom(all, 1, 0, all.length));
  const count = shares.length;
  if (!(shares[0] < shares[count - 1])) {
    throw new HmError(
      'invalid-value',
      `A beta fit needs two different values between ${min} and ${max}.`,
    );
  }
  const logs = shares.reduce((sum, share) => sum + Math.log(share), 0) / count;
  const logRests = shares.reduce((sum, share) => sum + Math.log1p(-share), 0) / count;
  const [a, b] = maximiseLikelihood(shares, logs, logRests);
  const logB = logBeta(a, b);
  const logPdf = (log: number, logRest: number): number =>
    (a - 1) * log + (b - 1) * logRest - logB - Math.log(scale);
  const cdf = (share: number): number => incompleteBeta(share, a, b, logB);
  return {
    a,
    b,
    min,
    max,
    count,
    excluded: sample.length - count,
    logLikelihood: count * logPdf(logs, logRests),
    ks: widestGap(shares, cdf),
    pdf: (x) =>
      x < min || x > max ? 0 : Math.exp(logPdf(Math.log(shareOf(x)), Math.log1p(-shareOf(x)))),
    cdf: (x) => (Number.isNaN(x) ? NaN : cdf(shareOf(x))),
    quantile(p) {
      check.validate('invalid-option', 'quantile', () => check.number({ min: 0, max: 1 })(p, 'p'));
      return min + scale * invert(cdf, p);
    },
  };
}
