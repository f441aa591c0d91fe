import { createRandom, type Random } from '@hm/core';
import { paperSettings, type MarsSettings } from '@hm/mars';
import { simulateRoute } from '../../examples/torpedo-route.js';

export interface Data {
  x: Record<string, Float64Array>;
  y: Float64Array;
  weights?: Float64Array;
}

/** On a moving window the last `steps` rows are forecast, and the time is that of one. */
export interface Rolling {
  window: number;
  lags: number;
  steps: number;
  refitEvery?: number;
}

export interface Case {
  id: string;
  work: string;
  data: () => Data;
  settings: MarsSettings;
  /** How many times earth is timed. We are timed more often. */
  runs: number;
  rolling?: Rolling;
  /** What each side gets in place of the columns. Neither is timed. */
  ourInput?: (x: Data['x']) => object;
  earthInput?: (x: Data['x']) => Data['x'];
}

/** Friedman's first test function (1991, eq. 56) with unit noise. Inputs after the fifth are noise. */
export function friedman(
  rows: number,
  inputs: number,
  draw = (random: Random) => random.uniform(),
): Data {
  const random = createRandom(rows + inputs);
  const x = Array.from({ length: inputs }, () =>
    Float64Array.from({ length: rows }, () => draw(random)),
  );
  const y = x[0].map(
    (first, i) =>
      10 * Math.sin(Math.PI * first * x[1][i]) +
      20 * (x[2][i] - 0.5) ** 2 +
      10 * x[3][i] +
      5 * x[4][i] +
      random.normal(),
  );
  return { x: Object.fromEntries(x.map((values, j) => [`x${j}`, values])), y };
}

function route(): Data {
  const { x, temperature } = simulateRoute(2204);
  return { x, y: temperature };
}

export const full = (maxDegree: number, maxTerms: number): MarsSettings => ({
  maxDegree,
  maxTerms,
  threshold: 0,
});

const { window, lags, ...paperFit } = paperSettings;

export const CASES: Case[] = [
  {
    id: 'small',
    work: '2,000 × 9, degree 1, 21 terms',
    data: () => friedman(2000, 9),
    settings: full(1, 21),
    runs: 21,
  },
  {
    id: 'medium',
    work: '10,000 × 10, degree 2, 41 terms',
    data: () => friedman(10_000, 10),
    settings: full(2, 41),
    runs: 5,
  },
  {
    id: 'large',
    work: '100,000 × 20, degree 1, 41 terms',
    data: () => friedman(100_000, 20),
    settings: full(1, 41),
    runs: 1,
  },
  {
    id: 'window',
    work: 'a moving-window step, w = 2,000, L = 4',
    data: route,
    settings: paperFit,
    runs: 1,
    rolling: { window, lags, steps: 200 },
  },
  { id: 'tiny', work: '200 × 5, defaults', data: () => friedman(200, 5), settings: {}, runs: 51 },
  {
    id: 'defaults',
    work: '5,000 × 12, defaults',
    data: () => friedman(5000, 12),
    settings: {},
    runs: 11,
  },
  {
    id: 'tied',
    work: '20,000 × 10 of 12 values each, degree 2',
    data: () => friedman(20_000, 10, (random) => random.below(12) / 11),
    settings: { maxDegree: 2 },
    runs: 3,
  },
  {
    id: 'skewed',
    work: '20,000 × 10, skewed, degree 2',
    data: () => friedman(20_000, 10, (random) => random.uniform() ** 6),
    settings: { maxDegree: 2 },
    runs: 3,
  },
  {
    id: 'wide',
    work: '1,800 × 200, degree 1, 61 terms',
    data: () => friedman(1800, 200),
    settings: full(1, 61),
    runs: 3,
  },
  {
    id: 'deep',
    work: '5,000 × 10, degree 4, 101 terms',
    data: () => friedman(5000, 10),
    settings: full(4, 101),
    runs: 1,
  },
  {
    id: 'weighted',
    work: '2,000 × 9, weighted, 21 terms',
    data() {
      const { x, y } = friedman(2000, 9);
      return { x, y, weights: y.map((_, i) => 1 + (i % 3)) };
    },
    settings: full(1, 21),
    runs: 1,
  },
];

/** The three sizes again, with normal inputs of the same mean and variance. */
export const NORMAL: Case[] = (
  [
    [2000, 9],
    [10_000, 10],
    [100_000, 20],
  ] as const
).map(([rows, inputs], k) => ({
  ...CASES[k],
  id: `${CASES[k].id}-normal`,
  work: `normal inputs, ${CASES[k].work}`,
  data: () => friedman(rows, inputs, (random) => 0.5 + random.normal() / Math.sqrt(12)),
}));
