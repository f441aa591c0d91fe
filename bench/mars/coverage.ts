// How often 90% intervals hold new rows, on simulated data. The package's tests assert on these.
import { createRandom, type Random } from '@hm/core';
import { fitMars } from '@hm/mars';
import { median } from '../harness.js';

/** The noise of a row, by an input from 0 to 1 that the mean ignores. */
export const NOISES: Record<string, (u: number, random: Random) => number> = {
  'grows steadily, twentyfold': (u, random) => (0.1 + 2 * u) * random.normal(),
  'skewed, and grows sixfold': (u, random) => (0.2 + u) * (-Math.log(1 - random.uniform()) - 1),
  'steps up tenfold': (u, random) => (u > 0.5 ? 2 : 0.2) * random.normal(),
};

/** The intervals' coverage and mean width in the quiet and the noisy half of 6,000 new rows. */
export function coverageOf(noise: string, rows: number, seed: number) {
  const random = createRandom(seed);
  const [training, fresh] = [rows, 6000].map((length) => {
    const x = Array.from({ length }, () => [0, 1, 2].map(() => random.uniform()));
    return { x, y: x.map(([u, a, b]) => 5 * Math.abs(a - 0.4) + 2 * b + NOISES[noise](u, random)) };
  });
  const model = fitMars(training.x, training.y, { intervals: true });
  const { lower, upper } = model.predictInterval(fresh.x);
  return [false, true].map((isNoisy) => {
    const half = [...fresh.y.keys()].filter((i) => fresh.x[i][0] > 0.5 === isNoisy);
    const mean = (value: (row: number) => number): number =>
      half.reduce((sum, i) => sum + value(i), 0) / half.length;
    return {
      coverage: mean((i) => +(lower[i] <= fresh.y[i] && fresh.y[i] <= upper[i])),
      width: mean((i) => upper[i] - lower[i]),
    };
  });
}

export function coverageTable(): Record<string, string>[] {
  return [2000, 300].flatMap((rows) =>
    Object.keys(NOISES).map((noise) => {
      const runs = Array.from({ length: 30 }, (_, seed) => coverageOf(noise, rows, seed + 1));
      const [quiet, noisy] = [0, 1].map((half) => {
        const all = runs.map((run) => 100 * run[half].coverage);
        const [middle, low, high] = [median(all), Math.min(...all), Math.max(...all)].map(
          Math.round,
        );
        return `${middle}% (${low} to ${high})`;
      });
      return {
        noise,
        rows: rows.toLocaleString('en-US'),
        'quiet half': quiet,
        'noisy half': noisy,
      };
    }),
  );
}
