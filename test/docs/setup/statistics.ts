import { simulateCasts } from './simulated.js';

const { around, ...casts } = simulateCasts();
const later = simulateCasts(50, 1);

export const { wind, coke, silicon } = casts;
export const temperature = silicon.map((value) => 1400 + 100 * value);
export const x = { wind, coke };
export const y = temperature;
export const trainingRows = x;
export const row = { wind: 5000, coke: 380 };
export const nextRows = [row, row];
export const recentRows = { wind: later.wind, coke: later.coke };
export const recentTargets = later.silicon.map((value) => 1400 + 100 * value);

export const [errors, baselineErrors, validationErrors] = [0.02, 0.05, 0.02].map((sd) =>
  around(0, sd),
);
export const [forecast, predicted, baseline, lower, upper, labResult] = [
  0.5, 0.5, 0.44, 0.46, 0.54, 0.47,
];

export type Settings = { rate: number };
export type Data = { best: number };
export const data: Data = { best: 0.1 };
export const errorOnFold = ({ rate }: Settings, fold: number, { best } = data): number =>
  Math.abs(rate - best) + fold;
