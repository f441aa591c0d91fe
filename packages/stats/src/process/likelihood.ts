import { dot } from '@hm/core';
import { cholesky } from '../numeric/cholesky.js';
import { closenessOf, cycleAt, productOf, type Points, type ProcessSettings } from './kernel.js';

/** Some rows whose likelihood is taken together. */
export interface Run {
  readonly points: Points;
  readonly target: Float64Array;
  readonly times?: Float64Array;
}

/** The inverse of LLᵀ, by way of the inverse of L, whose transpose is built so that every sum runs along rows. */
function inverseOf(lower: Float64Array, size: number): Float64Array {
  const upper = new Float64Array(size * size);
  for (let j = 0; j < size; j++) {
    upper[j * size + j] = 1 / lower[j * size + j];
    for (let i = j + 1; i < size; i++) {
      upper[j * size + i] =
        -dot(lower, upper, i * size + j, j * size + j, i - j) / lower[i * size + i];
    }
  }
  const inverse = new Float64Array(size * size);
  for (let i = 0; i < size; i++) {
    for (let k = 0; k <= i; k++) {
      const entry = dot(upper, upper, i * size + i, k * size + i, size - i);
      inverse[i * size + k] = inverse[k * size + i] = entry;
    }
  }
  return inverse;
}

/** The covariance of each pair of rows, below the diagonal and on it, and the parts that it is the sum of. */
export function covarianceOf({ points, times }: Run, settings: ProcessSettings) {
  const { linear, smooth, noise, drifts, cycle } = settings;
  const size = points.count;
  const matrix = (): Float64Array => new Float64Array(size * size);
  const [total, linears, smooths, cycles] = [matrix(), matrix(), matrix(), matrix()];
  const driftParts = drifts.map(matrix);
  for (let i = 0; i < size; i++) {
    for (let k = 0, at = i * size; k <= i; k++, at++) {
      const product = productOf(points, i, points, k);
      let sum = (linears[at] = linear * linear * product);
      sum += smooths[at] = smooth * smooth * closenessOf(points, i, points, k, product);
      const gap = times ? Math.abs(times[i] - times[k]) : 0;
      if (cycle) sum += cycles[at] = cycle.size * cycle.size * cycleAt(gap, cycle.period);
      for (let d = 0; d < drifts.length; d++) {
        sum += driftParts[d][at] =
          drifts[d].size * drifts[d].size * Math.exp(-gap / drifts[d].time);
      }
      total[at] = sum + (i === k ? noise * noise : 0);
    }
  }
  return { total, linears, smooths, cycles, driftParts };
}

/**
 * The log marginal likelihood, without its constant, and its gradient by the logarithm of each setting,
 * laid out as the settings are. With W = ααᵀ − K⁻¹, the gradient by θ is ½ tr(W ∂K/∂θ)
 * (Rasmussen and Williams 2006, eq. 5.9).
 */
export function likelihoodOf(
  run: Run,
  settings: ProcessSettings,
): { value: number; gradient: ProcessSettings } {
  const { points, target, times } = run;
  const { count: size, width, values } = points;
  const { total, linears, smooths, cycles, driftParts } = covarianceOf(run, settings);
  const lower = cholesky(total, size, () => 0);
  const inverse = inverseOf(lower, size);
  const alpha = target.map((_, i) => dot(inverse, target, i * size, 0, size));
  let value = -dot(alpha, target, 0, 0, size) / 2;
  let [linear, smooth, noise, cycle] = [0, 0, 0, 0];
  const drifts = settings.drifts.map(() => ({ size: 0, time: 0 }));
  // Relevance acts through zᵢzₖ in both kernels, and through zᵢ² in the smooth one.
  const pairs = new Float64Array(size * size);
  const singles = new Float64Array(size);
  for (let i = 0; i < size; i++) {
    value -= Math.log(lower[i * size + i]);
    for (let k = 0, at = i * size; k <= i; k++, at++) {
      const weight = (alpha[i] * alpha[k] - inverse[at]) * (i === k ? 1 : 2);
      const bent = weight * smooths[at];
      linear += weight * linears[at];
      smooth += bent;
      cycle += weight * cycles[at];
      if (i === k) noise += weight * settings.noise ** 2;
      const gap = times ? Math.abs(times[i] - times[k]) : 0;
      for (let d = 0; d < drifts.length; d++) {
        drifts[d].size += weight * driftParts[d][at];
        drifts[d].time += (weight * driftParts[d][at] * gap) / (2 * settings.drifts[d].time);
      }
      pairs[at] = weight * settings.linear ** 2 + bent;
      singles[i] += bent / 2;
      singles[k] += bent / 2;
    }
  }
  const column = new Float64Array(size);
  const relevance = settings.relevance.map((_, j) => {
    let sum = 0;
    for (let i = 0; i < size; i++) column[i] = values[i * width + j];
    for (let i = 0; i < size; i++) {
      sum += column[i] * (dot(pairs, column, i * size, 0, i + 1) - singles[i] * column[i]);
    }
    return sum;
  });
  const cycled = settings.cycle && { size: cycle, period: 0 };
  return { value, gradient: { relevance, linear, smooth, noise, drifts, cycle: cycled } };
}
