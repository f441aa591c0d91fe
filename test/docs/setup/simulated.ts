// Simulated data that the set-ups share.
import { createRandom } from '@hm/core';

/** Casts whose silicon follows the wind and the coke. */
export function simulateCasts(rows = 400, seed = 0) {
  const random = createRandom(seed);
  const draw = (value: (row: number) => number) => Array.from({ length: rows }, (_, i) => value(i));
  const wind = draw(() => 5000 + 200 * random.normal());
  const coke = draw(() => 380 + 10 * random.normal());
  const taphole = wind.map((_, i): string => (i % 2 ? 'north' : 'south'));
  const silicon = draw((i) => coke[i] / 200 - wind[i] / 3600 + 0.02 * random.normal());
  const around = (mean: number, sd: number) => draw(() => mean + sd * random.normal());
  return { wind, coke, taphole, silicon, around };
}
