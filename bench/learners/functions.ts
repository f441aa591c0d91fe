/** Standard test functions, each shifted to a least value of 0. `optuna_peer.py` has the same. */
export interface TestFunction {
  ranges: [min: number, max: number][];
  value(x: number[]): number;
}

const sum = (values: number[]): number => values.reduce((a, b) => a + b);
const cube = (size: number, min: number, max: number): [number, number][] =>
  Array.from({ length: size }, () => [min, max]);

export const HARTMANN = {
  heights: [1, 1.2, 3, 3.2],
  widths: [
    [10, 3, 17, 3.5, 1.7, 8],
    [0.05, 10, 17, 0.1, 8, 14],
    [3, 3.5, 1.7, 10, 17, 8],
    [17, 8, 0.05, 10, 0.1, 14],
  ],
  centres: [
    [0.1312, 0.1696, 0.5569, 0.0124, 0.8283, 0.5886],
    [0.2329, 0.4135, 0.8307, 0.3736, 0.1004, 0.9991],
    [0.2348, 0.1451, 0.3522, 0.2883, 0.3047, 0.665],
    [0.4047, 0.8828, 0.8732, 0.5743, 0.1091, 0.0381],
  ],
};

export const FUNCTIONS: Record<string, TestFunction> = {
  Branin: {
    ranges: [
      [-5, 10],
      [0, 15],
    ],
    value: ([a, b]) =>
      (b - (5.1 * a * a) / (4 * Math.PI ** 2) + (5 * a) / Math.PI - 6) ** 2 +
      10 * (1 - 1 / (8 * Math.PI)) * Math.cos(a) +
      10 -
      0.397887,
  },
  Hartmann: {
    ranges: cube(6, 0, 1),
    value: (x) =>
      3.32237 -
      sum(
        HARTMANN.heights.map(
          (height, k) =>
            height *
            Math.exp(
              -sum(x.map((v, j) => HARTMANN.widths[k][j] * (v - HARTMANN.centres[k][j]) ** 2)),
            ),
        ),
      ),
  },
  Rosenbrock: {
    ranges: cube(4, -2, 2),
    value: (x) => sum(x.slice(1).map((v, j) => 100 * (v - x[j] ** 2) ** 2 + (1 - x[j]) ** 2)),
  },
  Ackley: {
    ranges: cube(5, -10, 30),
    value: (x) =>
      20 +
      Math.E -
      20 * Math.exp(-0.2 * Math.sqrt(sum(x.map((v) => v * v)) / x.length)) -
      Math.exp(sum(x.map((v) => Math.cos(2 * Math.PI * v))) / x.length),
  },
  'Styblinski–Tang': {
    ranges: cube(4, -5, 5),
    value: (x) => sum(x.map((v) => (v ** 4 - 16 * v * v + 5 * v) / 2 + 39.16617)),
  },
  Sphere: { ranges: cube(10, -3, 7), value: (x) => sum(x.map((v) => v * v)) },
  Rastrigin: {
    ranges: cube(3, -4, 6),
    value: (x) => sum(x.map((v) => v * v + 10 - 10 * Math.cos(2 * Math.PI * v))),
  },
  Griewank: {
    ranges: cube(8, -400, 800),
    value: (x) =>
      1 +
      sum(x.map((v) => v * v)) / 4000 -
      x.reduce((p, v, j) => p * Math.cos(v / Math.sqrt(j + 1)), 1),
  },
  Camel: {
    ranges: [
      [-3, 3],
      [-2, 2],
    ],
    value: ([a, b]) =>
      (4 - 2.1 * a * a + a ** 4 / 3) * a * a + a * b + (4 * b * b - 4) * b * b + 1.031629,
  },
  'Dixon–Price': {
    ranges: cube(5, -10, 10),
    value: (x) =>
      (x[0] - 1) ** 2 + sum(x.slice(1).map((v, j) => (j + 2) * (2 * v * v - x[j]) ** 2)),
  },
  Schwefel: {
    ranges: cube(3, -500, 500),
    value: (x) => sum(x.map((v) => 418.9829 - v * Math.sin(Math.sqrt(Math.abs(v))))),
  },
};
