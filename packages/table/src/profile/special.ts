/** The Bernoulli numbers B₂ to B₁₂, for Stirling's series and its derivatives. */
const BERNOULLI = [1 / 6, -1 / 30, 1 / 42, -1 / 30, 5 / 66, -691 / 2730];

/** From here up the series are exact to a double. Below, Γ(x + 1) = xΓ(x) moves x up. */
const LARGE = 15;

const series = (term: (order: number) => number): number =>
  BERNOULLI.reduce((sum, bernoulli, i) => sum + bernoulli * term(2 * i + 2), 0);

function logGamma(x: number): number {
  if (x < LARGE) return logGamma(x + 1) - Math.log(x);
  const stirling = (x - 0.5) * Math.log(x) - x + 0.5 * Math.log(2 * Math.PI);
  return stirling + series((k) => x ** (1 - k) / (k * (k - 1)));
}

/** The derivative of log Γ. */
export function digamma(x: number): number {
  if (x < LARGE) return digamma(x + 1) - 1 / x;
  return Math.log(x) - 0.5 / x - series((k) => x ** -k / k);
}

/** The second derivative of log Γ. */
export function trigamma(x: number): number {
  if (x < LARGE) return trigamma(x + 1) + 1 / (x * x);
  return 1 / x + 0.5 / (x * x) + series((k) => x ** (-k - 1));
}

export const logBeta = (a: number, b: number): number =>
  logGamma(a) + logGamma(b) - logGamma(a + b);

/** The regularised incomplete beta function, by its continued fraction and Lentz's method. */
export function incompleteBeta(x: number, a: number, b: number, logB = logBeta(a, b)): number {
  if (x <= 0 || x >= 1) return Number(x >= 1);
  // The fraction converges quickly only left of the mean; symmetry covers the right.
  const mirrored = x > (a + 1) / (a + b + 2);
  if (mirrored) [x, a, b] = [1 - x, b, a];
  let fraction = 1;
  let upper = 1;
  let lower = 0;
  for (let step = 1; step < 100_000; step++) {
    const m = step >> 1;
    const product = step % 2 ? -(a + m) * (a + b + m) : m * (b - m);
    const term = (product * x) / ((a + step - 1) * (a + step));
    lower = 1 / (1 + term * lower || 1e-300);
    upper = 1 + term / upper || 1e-300;
    fraction *= upper * lower;
    if (Math.abs(upper * lower - 1) < 1e-15) break;
  }
  const tail = Math.exp(a * Math.log(x) + b * Math.log1p(-x) - logB) / (a * fraction);
  return mirrored ? 1 - tail : tail;
}
