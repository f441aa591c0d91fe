import { simulateCasts } from './simulated.js';

const { coke, silicon, around } = simulateCasts();
const TC1 = around(450, 10);

export const x: Record<string, number[]> & Record<`TC${1 | 2 | 3}`, number[]> = {
  'Coke rate': coke,
  TC1,
  TC2: around(0, 1).map((noise, i) => TC1[i] + noise),
  TC3: around(430, 10),
};
export const y = silicon;
export const row = { TC1: 450, TC2: 451, TC3: 430 };
