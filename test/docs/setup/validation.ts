import { simulateCasts } from './simulated.js';

const [casts, later] = [simulateCasts(), simulateCasts(50, 1)];

export const [rows, laterRows] = [casts, later].map(({ wind, coke }) =>
  Array.from(wind, (_, i) => ({ wind: wind[i], coke: coke[i] })),
);
export const { silicon } = casts;
export const laterSilicon = later.silicon;
export const campaigns = rows.map((_, i) => Math.floor(i / 20));

const middle = silicon.toSorted((a, b) => a - b)[rows.length >> 1];
export const grades = Array.from(silicon, (value) => (value > middle ? 'high' : 'low'));
