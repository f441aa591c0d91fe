/** What holds leaf weights back. */
export interface Penalty {
  readonly lambda: number;
  readonly alpha: number;
  /** The least and the greatest weight, from `maxDeltaStep` and monotone constraints. */
  readonly lower: number;
  readonly upper: number;
}

function shrink(gradient: number, alpha: number): number {
  return alpha === 0 ? gradient : Math.sign(gradient) * Math.max(Math.abs(gradient) - alpha, 0);
}

/** The weight that minimises the penalised second-order loss of rows with these sums. */
export function bestWeight(gradient: number, hessian: number, penalty: Penalty): number {
  const free = hessian > 0 ? -shrink(gradient, penalty.alpha) / (hessian + penalty.lambda) : 0;
  return Math.min(Math.max(free, penalty.lower), penalty.upper);
}

/** Twice the fall in that loss when the rows get `weight`. It is at most gradient² / (hessian + lambda). */
export function scoreAt(weight: number, gradient: number, hessian: number, penalty: Penalty) {
  const curvature = (hessian + penalty.lambda) * weight * weight;
  return -(2 * gradient * weight + curvature + 2 * penalty.alpha * Math.abs(weight));
}
