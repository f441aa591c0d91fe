/**
 * Makes exp(−x) for x ≥ 0, to within rounding of 1, and several times faster than `Math.exp`: a table
 * gives the nearest 32nd, and Taylor's series the rest, whose next term is under 5e-17.
 */
export function createExpOfMinus(): (x: number) => number {
  // exp(−j / 32), as far as it matters beside 1.
  const table = Float64Array.from({ length: 1281 }, (_, j) => Math.exp(-j / 32));
  return (x) => {
    if (!(x < 40)) return 0;
    const j = (x * 32 + 0.5) | 0;
    const r = j * (1 / 32) - x;
    const square = r * r;
    const high = 1 / 24 + r * (1 / 120) + square * (1 / 720);
    return table[j] * (1 + r + square * (1 / 2 + r * (1 / 6) + square * high));
  };
}
