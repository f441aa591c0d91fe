/**
 * Generalised cross-validation: the mean squared error, raised for the model's size and knots
 * (Díaz et al. 2020, eq. 5 and 6). Infinite where the rows cannot pay for the terms.
 */
export function gcv(rss: number, rows: number, terms: number, penalty: number): number {
  const complexity = terms + (penalty * (terms - 1)) / 2;
  return complexity >= rows ? Infinity : rss / (rows * (1 - complexity / rows) ** 2);
}
