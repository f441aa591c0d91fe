/** Weights come in steps of 1 / PICKS. */
const PICKS = 20;

function absoluteError(
  actual: Float64Array,
  sum: Float64Array,
  added: Float64Array,
  count: number,
): number {
  let error = 0;
  for (let i = 0; i < actual.length; i++)
    error += Math.abs((sum[i] + added[i]) / count - actual[i]);
  return error;
}

/**
 * Weights for forecasts, by ensemble selection (Caruana et al., ICML 2004): the forecast that most
 * lowers the mean absolute error of the average joins it, again and again. With one pick, the best alone.
 */
export function blendWeights(
  actual: Float64Array,
  forecasts: readonly Float64Array[],
  picks = PICKS,
): number[] {
  const sum = new Float64Array(actual.length);
  const counts = forecasts.map(() => 0);
  let best = { error: Infinity, weights: counts };
  for (let count = 1; count <= picks; count++) {
    const errors = forecasts.map((forecast) => absoluteError(actual, sum, forecast, count));
    const error = Math.min(...errors);
    const chosen = errors.indexOf(error);
    counts[chosen]++;
    forecasts[chosen].forEach((value, i) => (sum[i] += value));
    if (error < best.error * (1 - 1e-9))
      best = { error, weights: counts.map((each) => each / count) };
  }
  return best.weights;
}
