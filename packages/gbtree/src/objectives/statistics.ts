import { IndexSorter } from '@hm/core';

/** The weighted mean of `term(row)`. */
export function meanOf(
  rows: number,
  weights: Float64Array | undefined,
  term: (row: number) => number,
): number {
  let sum = 0;
  let total = 0;
  for (let row = 0; row < rows; row++) {
    const weight = weights ? weights[row] : 1;
    if (weight > 0) sum += weight * term(row);
    total += weight;
  }
  return sum / total;
}

/** The weighted mean, and the weighted mean distance from it. */
export function meanAndSpread(values: Float64Array, weights?: Float64Array): [number, number] {
  let sum = 0;
  let total = 0;
  for (let row = 0; row < values.length; row++) {
    const weight = weights ? weights[row] : 1;
    sum += weight * values[row];
    total += weight;
  }
  const mean = sum / total;
  let distance = 0;
  for (let row = 0; row < values.length; row++) {
    distance += (weights ? weights[row] : 1) * Math.abs(values[row] - mean);
  }
  return [mean, distance / total];
}

/**
 * The mean, unless wild values drag it far outside all the others: then the mean of those others.
 * Boosting would spend its rounds, and the margins their digits, on the way back from there.
 */
export function tameMean(values: Float64Array, weights: Float64Array | undefined): number {
  const [mean, spread] = meanAndSpread(values, weights);
  const isWild = (value: number) => Math.abs(value - mean) > 3 * spread;
  if (!values.some(isWild)) return mean;
  const [rest, restSpread] = meanAndSpread(
    values,
    values.map((value, row) => (isWild(value) ? 0 : (weights?.[row] ?? 1))),
  );
  return restSpread > 0 && Math.abs(mean - rest) > 100 * restSpread ? rest : mean;
}

/** Quantiles as XGBoost takes them: at rank `level × (n + 1)`, or with weights, where they pass `level`. */
export function quantilesOf(
  values: Float64Array,
  weights: Float64Array | undefined,
  levels: readonly number[],
): number[] {
  const order = new IndexSorter().argsort(values);
  const last = values.length - 1;
  return levels.map((level) => {
    if (!weights) {
      const rank = Math.min(Math.max(level * (last + 2) - 1, 0), last);
      const below = values[order[Math.floor(rank)]];
      return below + (rank % 1) * (values[order[Math.ceil(rank)]] - below);
    }
    let needed = level * weights.reduce((sum, weight) => sum + weight);
    let place = 0;
    while (place < last && (needed -= weights[order[place]]) > 0) place++;
    return values[order[place]];
  });
}
