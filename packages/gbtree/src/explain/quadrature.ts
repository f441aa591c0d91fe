/** Points in (0, 1) and their weights. */
export interface Quadrature {
  readonly points: readonly number[];
  readonly weights: readonly number[];
}

/** The Gauss–Legendre rule on [0, 1], which is exact for polynomials of degree below `2 × count`. */
export function gaussLegendre(count: number): Quadrature {
  const points: number[] = [];
  const weights: number[] = [];
  for (let i = 0; i < count; i++) {
    let root = Math.cos((Math.PI * (i + 0.75)) / (count + 0.5));
    let slope = 1;
    // Newton's method on the Legendre polynomial, which converges in four steps from this start.
    for (let step = 0; step < 6; step++) {
      let [value, previous] = [1, 0];
      for (let n = 1; n <= count; n++) {
        [value, previous] = [((2 * n - 1) * root * value - (n - 1) * previous) / n, value];
      }
      slope = (count * (root * value - previous)) / (root * root - 1);
      root -= value / slope;
    }
    points.push((1 - root) / 2);
    weights.push(1 / ((1 - root * root) * slope * slope));
  }
  return { points, weights };
}
