import { dot } from '@hm/core';
import { cholesky, solveForward } from '../numeric/cholesky.js';
import { blockOf, multiply, multiplyRows, view } from '../numeric/multiply.js';
import { closenessOf, cycleAt, viewOf, type Points, type ProcessSettings } from './kernel.js';

/** Some rows whose likelihood is taken together. */
export interface Run {
  readonly points: Points;
  readonly target: Float64Array;
  readonly times?: Float64Array;
}

/** Gives the square matrix of a name, the same one each time, so that the steps of a search allocate none. */
export type Room = (name: string) => Float64Array;

export function roomFor(size: number): Room {
  const matrices: Partial<Record<string, Float64Array>> = {};
  return (name) => (matrices[name] ??= new Float64Array(size * size));
}

// Each matrix below is symmetric, and holds only what lies on its diagonal and below it.

/** Writes a drift's correlations. Where times rise, a row's are those of the row before, times one decay. */
function writeDrift(times: Float64Array, driftTime: number, matrix: Float64Array): Float64Array {
  const size = times.length;
  for (let i = 0, rises = true; i < size; i++) {
    rises &&= i === 0 || times[i] >= times[i - 1];
    const decay = i > 0 ? Math.exp((times[i - 1] - times[i]) / driftTime) : 0;
    for (let k = 0, at = i * size; k < i; k++, at++) {
      matrix[at] = rises
        ? matrix[at - size] * decay
        : Math.exp(-Math.abs(times[i] - times[k]) / driftTime);
    }
    matrix[i * size + i] = 1;
  }
  return matrix;
}

function writeCycle(times: Float64Array, period: number, matrix: Float64Array): Float64Array {
  const angles = times.map((time) => (2 * Math.PI * (time - times[0])) / period);
  const [cosines, sines] = [angles.map(Math.cos), angles.map(Math.sin)];
  for (let i = 0; i < times.length; i++) {
    for (let k = 0, at = i * times.length; k <= i; k++, at++) {
      matrix[at] = cycleAt(cosines[i] * cosines[k] + sines[i] * sines[k]);
    }
  }
  return matrix;
}

function writeCloseness(points: Points, products: Float64Array, matrix: Float64Array) {
  for (let i = 0; i < points.count; i++) {
    for (let k = 0, at = i * points.count; k <= i; k++, at++) {
      matrix[at] = closenessOf(points, i, points, k, products[at]);
    }
  }
  return matrix;
}

/** Adds `factor` × `part` to `sum`. */
function addPart(sum: Float64Array, part: Float64Array, factor: number, size: number): void {
  for (let i = 0; i < size; i++) {
    for (let at = i * size; at <= i * size + i; at++) sum[at] += factor * part[at];
  }
}

function sumOfProducts(a: Float64Array, b: Float64Array, size: number): number {
  let sum = 0;
  for (let i = 0; i < size; i++) sum += dot(a, b, i * size, i * size, i + 1);
  return sum;
}

/** The covariance of each pair of rows, and the correlations of the parts that it is the sum of. */
export function covarianceOf(
  { points, times = new Float64Array(points.count) }: Run,
  { linear, smooth, noise, drifts, cycle }: ProcessSettings,
  room = roomFor(points.count),
) {
  const size = points.count;
  const products = room('products');
  multiplyRows(viewOf(points), products);
  const closeness = writeCloseness(points, products, room('closeness'));
  const cycles = cycle && writeCycle(times, cycle.period, room('cycle'));
  const decays = drifts.map(({ time }, d) => writeDrift(times, time, room(`drift ${d}`)));
  const total = room('total').fill(0);
  addPart(total, products, linear ** 2, size);
  addPart(total, closeness, smooth ** 2, size);
  if (cycles) addPart(total, cycles, cycle.size ** 2, size);
  decays.forEach((decay, d) => {
    addPart(total, decay, drifts[d].size ** 2, size);
  });
  for (let i = 0; i < size; i++) total[i * size + i] += noise ** 2;
  return { total, products, closeness, cycles, decays };
}

/** With α = K⁻¹y: the log likelihood, and W = ααᵀ − K⁻¹, in which a pair of rows counts twice. */
function weigh(total: Float64Array, target: Float64Array, room: Room) {
  const size = target.length;
  const lower = cholesky(total, size, () => 0, total);
  // With U = L⁻ᵀ, K⁻¹ = UUᵀ.
  const upper = room('upper').fill(0);
  for (let i = 0; i < size; i++) upper[i * size + i] = 1;
  solveForward(view(lower, size, size), view(upper, size, size), true);
  const white = target.slice();
  solveForward(view(lower, size, size), view(white, 1, size));
  const alpha = target.map((_, i) => dot(upper, white, i * size + i, i, size - i));
  const weights = room('weights');
  multiplyRows(view(upper, size, size), weights, true);
  let value = -dot(white, white) / 2;
  for (let i = 0; i < size; i++) {
    value -= Math.log(lower[i * size + i]);
    for (let k = 0, at = i * size; k <= i; k++, at++) {
      weights[at] = (alpha[i] * alpha[k] - weights[at]) * (i === k ? 1 : 2);
    }
  }
  return { value, weights };
}

/** Σ W × a drift's correlation × the gap in time. */
function sumByGap(weights: Float64Array, decay: Float64Array, times: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < times.length; i++) {
    for (let k = 0, at = i * times.length; k < i; k++, at++) {
      sum += weights[at] * decay[at] * Math.abs(times[i] - times[k]);
    }
  }
  return sum;
}

/** Relevance acts through zᵢzₖ in both kernels, and through zᵢ² in the smooth one. */
function byRelevance(
  points: Points,
  { linear, smooth }: ProcessSettings,
  [weights, closeness, pairs]: Float64Array[],
): number[] {
  const { count: size, width, values } = points;
  const singles = new Float64Array(size);
  for (let i = 0; i < size; i++) {
    for (let k = 0, at = i * size; k <= i; k++, at++) {
      const bent = weights[at] * smooth * smooth * closeness[at];
      pairs[at] = weights[at] * linear * linear + bent;
      singles[i] += bent / 2;
      singles[k] += bent / 2;
    }
  }
  const sums = new Float64Array(width);
  const pulls = new Float64Array(4 * width);
  for (let first = 0; first < size; first += 4) {
    const end = Math.min(first + 4, size);
    const rows = blockOf(view(pairs, size, size), first, 0, end - first, end);
    multiply(rows, view(values, end, width), pulls);
    for (let i = first, at = 0; i < end; i++) {
      for (let j = 0; j < width; j++, at++) {
        const value = values[i * width + j];
        sums[j] += value * (pulls[at] - singles[i] * value);
      }
    }
  }
  return [...sums];
}

/**
 * The log marginal likelihood, without its constant, and its gradient by the logarithm of each setting,
 * laid out as the settings are. The gradient by θ is ½ tr(W ∂K/∂θ) (Rasmussen and Williams 2006, eq. 5.9).
 */
export function likelihoodOf(
  run: Run,
  settings: ProcessSettings,
  room = roomFor(run.points.count),
): { value: number; gradient: ProcessSettings } {
  const { points, target, times = new Float64Array(points.count) } = run;
  const { total, products, closeness, cycles, decays } = covarianceOf(run, settings, room);
  const { value, weights } = weigh(total, target, room);
  const bySize = (size: number, part: Float64Array): number =>
    size ** 2 * sumOfProducts(weights, part, points.count);
  const trace = target.reduce((sum, _, i) => sum + weights[i * points.count + i], 0);
  const gradient = {
    relevance: byRelevance(points, settings, [weights, closeness, room('pairs')]),
    linear: bySize(settings.linear, products),
    smooth: bySize(settings.smooth, closeness),
    noise: settings.noise ** 2 * trace,
    drifts: settings.drifts.map(({ size, time }, d) => ({
      size: bySize(size, decays[d]),
      time: (size ** 2 * sumByGap(weights, decays[d], times)) / (2 * time),
    })),
    cycle: settings.cycle && cycles && { size: bySize(settings.cycle.size, cycles), period: 0 },
  };
  return { value, gradient };
}
