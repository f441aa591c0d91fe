import { simulateCasts } from './simulated.js';

const { wind, coke, silicon } = simulateCasts();

export const x = { wind, coke };
export const y = silicon;
export const laterX = { wind: [5100], coke: [385] };
