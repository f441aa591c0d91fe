/** The chance that a standard normal lies further than `z` from 0, to about 13 digits in any tail. */
export function twoSidedTail(z: number): number {
  const size = Math.abs(z);
  const doubleDensity = Math.sqrt(2 / Math.PI) * Math.exp((-size * size) / 2);
  if (size < 3) {
    let sum = 0;
    for (let k = 1, term = size; term > 1e-17; term *= (size * size) / (k += 2)) sum += term;
    return 1 - doubleDensity * sum;
  }
  // Laplace's continued fraction for Mills' ratio.
  let fraction = size;
  for (let k = 50; k > 0; k--) fraction = size + k / fraction;
  return doubleDensity / fraction;
}

/** Šidák's p-value for the best of `tests`. It holds for normal statistics however they correlate. */
export function sidakAdjusted(pValue: number, tests: number): number {
  return -Math.expm1(tests * Math.log1p(-pValue));
}

/** Benjamini and Hochberg's adjusted p-values, for p-values in rising order. */
export function falseDiscoveryRates(rising: readonly number[]): number[] {
  const rates = rising.map((pValue, i) => (pValue * rising.length) / (i + 1));
  for (let i = rates.length - 2; i >= 0; i--) rates[i] = Math.min(rates[i], rates[i + 1]);
  return rates;
}

/** The value that a standard normal lies below with this chance, by bisection. */
export function normalQuantile(chance: number): number {
  const tail = 2 * Math.min(chance, 1 - chance);
  let [low, high] = [0, 40];
  for (let step = 0; step < 60; step++) {
    const middle = (low + high) / 2;
    if (twoSidedTail(middle) > tail) low = middle;
    else high = middle;
  }
  return chance < 0.5 ? -low : low;
}
