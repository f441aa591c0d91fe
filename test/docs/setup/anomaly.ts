import { simulateCasts } from './simulated.js';

const { around } = simulateCasts();

export const history = around(1500, 5);
export const today = around(1500, 5);
export const [si, mn, ti] = [around(0.5, 0.1), around(0.3, 0.02), around(0.04, 0.005)];
export const newCasts = [{ si: 0.5, mn: 0.3, ti: 0.2 }];
