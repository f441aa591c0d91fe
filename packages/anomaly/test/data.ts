import { createRandom } from '@hm/core';

export const count = (flags) => flags.reduce((sum, flag) => sum + Number(flag > 0), 0);
export const flagged = (flags) => [...flags.keys()].filter((i) => flags[i]);
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** `length` values from `draw(random, index)`. */
export function series(length, draw, seed = 1) {
  const random = createRandom(seed);
  return Array.from({ length }, (_, i) => draw(random, i));
}

export const noise = (length, seed) => series(length, (random) => 100 + random.normal(), seed);

/** Simulated hot metal chemistry: titanium follows silicon, and the others are on their own scales. */
export function chemistry(rows, seed) {
  return series(
    rows,
    (random) => {
      const si = 0.5 + 0.1 * random.normal();
      const ti = 0.06 * si + 0.001 * random.normal();
      return { si, ti, mn: 0.3 + 0.02 * random.normal(), temp: 1480 + 15 * random.normal() };
    },
    seed,
  );
}

export const ORDINARY = { si: 0.5, ti: 0.03, mn: 0.3, temp: 1480 };

/** Rows in `clusters` groups, `apart` standard deviations from one to the next. */
export function clustered({ rows, width, clusters, apart = 6, missing = 0, seed = 1 }) {
  return series(
    rows,
    (random) => {
      const [k, common] = [random.below(clusters), random.normal()];
      return Array.from({ length: width }, (_, j) => {
        const value = apart * k * (j % 2 ? -1 : 1) + 0.6 * common + 0.8 * random.normal();
        return random.uniform() < missing ? NaN : value;
      });
    },
    seed,
  );
}
