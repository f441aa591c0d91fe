import { dot } from '@hm/core';
import { downdate, rowStart, timesVector } from './packed.js';

/** What a filter believes of its weights after the latest row that it took in. */
export interface Belief {
  time: number;
  readonly mean: Float64Array;
  /** Row-major, and below the diagonal only: row i holds i + 1 entries. */
  readonly covariance: Float64Array;
}

/** How a filter's weights move, and how far it trusts a row. */
export interface Dynamics {
  /** The last weights are the drifts. Each forgets itself over its own time. */
  readonly driftTimes: readonly number[];
  /** The others forget this share of what is known of them with each row. */
  readonly forgetting: number;
  /** An error beyond this many of its standard deviations pulls no harder, as under Huber's loss. */
  readonly threshold: number;
}

/** Weights that are independent and standard normal. */
export function priorBelief(size: number, time: number): Belief {
  const covariance = new Float64Array(rowStart(size));
  for (let i = 0; i < size; i++) covariance[rowStart(i) + i] = 1;
  return { time, mean: new Float64Array(size), covariance };
}

/** How much of a drift is left at a time, before or after that of the belief. */
const kept = (belief: Belief, time: number, driftTime: number): number =>
  Math.exp(-Math.abs(belief.time - time) / driftTime);

/** The expected product of the weights and a row's basis. */
export function expected(
  belief: Belief,
  { driftTimes }: Dynamics,
  basis: Float64Array,
  time: number,
): number {
  const { mean } = belief;
  const first = mean.length - driftTimes.length;
  let sum = dot(mean, basis, 0, 0, first);
  driftTimes.forEach(
    (each, d) => (sum += mean[first + d] * basis[first + d] * kept(belief, time, each)),
  );
  return sum;
}

function moveTo(belief: Belief, { driftTimes }: Dynamics, time: number): void {
  const { mean, covariance } = belief;
  driftTimes.forEach((each, d) => {
    const i = mean.length - driftTimes.length + d;
    const share = kept(belief, time, each);
    mean[i] *= share;
    for (let k = 0; k <= i; k++) covariance[rowStart(i) + k] *= share;
    for (let k = i; k < mean.length; k++) covariance[rowStart(k) + i] *= share;
    covariance[rowStart(i) + i] += 1 - share * share;
  });
  belief.time = time;
}

/** One step of the Kalman filter: conditions a belief, in place, on a row whose noise has this variance. */
export function condition(
  belief: Belief,
  dynamics: Dynamics,
  {
    basis,
    time,
    target,
    noise,
  }: { basis: Float64Array; time: number; target: number; noise: number },
): void {
  moveTo(belief, dynamics, time);
  const { mean, covariance } = belief;
  const size = mean.length;
  const gain = timesVector(covariance, basis, size);
  const error = target - dot(mean, basis, 0, 0, size);
  const usual = dot(gain, basis, 0, 0, size) + noise;
  const variance = usual * Math.max(1, Math.abs(error) / (dynamics.threshold * Math.sqrt(usual)));
  for (let i = 0; i < size; i++) mean[i] += (gain[i] / variance) * error;
  const remembered = 1 - dynamics.forgetting;
  downdate(covariance, gain, remembered, remembered / variance);
  for (let i = 0; i < size; i++) covariance[rowStart(i) + i] += dynamics.forgetting;
}
