/** The median absolute value of a standard normal variable. */
export const NORMAL_MAD = 0.6744897501960817;

/** Holds a value within ± `limit`. Of a residual, this is the slope of Huber's loss. */
export const clip = (value: number, limit: number): number =>
  Math.max(-limit, Math.min(limit, value));

/**
 * The fit plus each clipped residual over the share of rows that is not clipped. Least squares on
 * these is a Newton step for Huber's loss, with the right variance for cross-validation (Huber,
 * Robust Statistics, 1981, section 7.10).
 */
export function pseudoObservations(
  y: Float64Array,
  fitted: Float64Array,
  cutoff: number,
  insideShare: number,
): Float64Array {
  return fitted.map((value, i) => value + clip(y[i] - value, cutoff) / insideShare);
}
