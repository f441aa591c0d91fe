/** An autoregression of order 1, of variance 1. */
export function drifting(random, rows, memory = 0.95) {
  let level = random.normal();
  return new Float64Array(rows).map(
    () => (level = memory * level + Math.sqrt(1 - memory ** 2) * random.normal()),
  );
}

export function cumulative(values) {
  let sum = 0;
  return values.map((value) => (sum += value));
}

export const noisy = (random, values, sd) => values.map((value) => value + sd * random.normal());

export const gappy = (random, values, share, filler = NaN) =>
  values.map((value) => (random.uniform() < share ? filler : value));

export const delayed = (values, lag) => values.map((_, i) => values[Math.max(0, i - lag)]);

export const columnsOf = (count, make) =>
  Object.fromEntries(Array.from({ length: count }, (_, j) => [`c${j}`, make(j)]));

export const names = (entries) => entries.map(({ name }) => name);

/** Pearson's correlation over the rows where both have a value, the slow way. */
export function pearson(a, b) {
  const rows = [...a.keys()].filter((i) => !Number.isNaN(a[i] + b[i]));
  const sum = (term) => rows.reduce((all, i) => all + term(i), 0);
  const [meanA, meanB] = [a, b].map((values) => sum((i) => values[i]) / rows.length);
  const product = sum((i) => (a[i] - meanA) * (b[i] - meanB));
  return product / Math.sqrt(sum((i) => (a[i] - meanA) ** 2) * sum((i) => (b[i] - meanB) ** 2));
}
